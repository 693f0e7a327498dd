"""Which phrases count as the same, and finding them in a text."""
