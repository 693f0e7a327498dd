"""A build on disk: its directory of generations, and each generation's manifest, checksums and tables."""
