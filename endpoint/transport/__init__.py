"""HTTP apart from any route: the server, bodies in and out, admission, errors and metrics."""
