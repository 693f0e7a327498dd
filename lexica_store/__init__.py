"""What a build is: its folder, manifest, text keys, IRIs, index and tables."""
