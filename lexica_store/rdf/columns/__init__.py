"""The default graph again, as Parquet files for DuckDB: a table for each predicate and kind of object.

An IRI is a 64-bit hash of its text, so that joins compare numbers, and a query's constants need no look-up. `iris`
has the texts, some more than once. Literals stand in the tables themselves. The layout holds any RDF 1.1.
"""
