"""Dumps to tables, tables to the index and RDF."""
