"""What each network reads. A feature is one assignment to a `row`, with its meaning beside it."""
