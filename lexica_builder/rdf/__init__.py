"""The index as RDF: triples, the dump files that hold them, and the Oxigraph store."""
