"""Finds names and says what kind of thing they name, whether or not the wiki knows them."""
