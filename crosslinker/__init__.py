"""Find the missing links between two wikis (`wikis`) or any two RDF graphs (`graphs`), and publish them."""
