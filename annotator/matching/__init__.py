"""The one matcher of names: from a name in any language to the entities that it may mean, whichever wiki has them.

`retrieval` finds names that sound somewhat like it, `alignment` compares them word by word under the `correspondences`
of its language, `evidence` sums that up for each entity, and `matcher` gives the odds, which `context` then moves.
"""
