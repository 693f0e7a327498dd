"""The SPARQL endpoint: `protocol` reads a request, `cache` may know the answer, else `pool` hands it to a `worker`."""
