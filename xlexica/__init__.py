"""Cross-lingual lexica from Wikipedia dumps."""
