"""Annotating with no local build, through a SPARQL endpoint."""
