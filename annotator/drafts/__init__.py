"""Links for a draft in wikitext: Wang, Li and Tang's concept annotation, put to an editor's use."""
