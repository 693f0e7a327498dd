"""Aligning any two RDF graphs: reading -> neighbours and texts -> scoring -> matching, in rounds -> evidence."""
