"""How well a build links text: gold links, from held-out articles or the user's file, and their scores."""
