"""From predicted links to published ones: the user's decisions, consistency, provenance and Wikidata commands."""
