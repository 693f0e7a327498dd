"""The lexica as files for other tools. Each export reads the index a batch of articles at a time, and needs no RDF."""
