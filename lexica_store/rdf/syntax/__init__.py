"""SPARQL 1.1 queries, from text to `algebra`, by the grammar in section 19.8 of the recommendation.

Oxigraph decides what is valid, but does not show its algebra. This parser is on the path of small queries and of every
`xlexica query`, so it descends by hand: rdflib's takes longer to import, and to run, than most queries take to answer.
"""
