"""A Flask blueprint per subject. Each route reads its input, calls the library and formats the answer."""
