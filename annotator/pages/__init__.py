"""Web pages: fetching them, finding their text, and giving them back with links."""
