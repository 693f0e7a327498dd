"""A build as one file. Whoever unpacks it need not trust whoever packed it.

A pack holds only flat arrays, JSON and the user's own lists. Each is checked, and none is parsed by native code
beyond zstd. What cannot be checked is not shipped, but made again: Parquet files, the RDF dumps and the store.
"""
