"""The lexica as RDF: IRIs, prefixes, and queries to the store."""
