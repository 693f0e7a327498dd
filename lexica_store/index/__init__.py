"""The memory-mapped index: a lexicon per language, the entities that join them, and look-ups in both."""
