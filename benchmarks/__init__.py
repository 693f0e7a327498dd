"""Speed measurements. Run one with `python -m benchmarks.NAME --help`."""
