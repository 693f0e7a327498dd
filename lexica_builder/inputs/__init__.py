"""Readers of the files that a build is given."""
