"""The HTTP service: `server` runs `app`, which routes to `sparql` and `routes` on the current `generation`."""
