"""A web site on loopback whose pages the test writes."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def page(body, status=200, **headers):
    """A handler that answers with `body`; underscores in the headers' names stand for hyphens."""

    def answer(request):
        request.send_response(status)
        for name, value in ({"Content_Type": "text/html"} | headers).items():
            request.send_header(name.replace("_", "-"), value)
        request.end_headers()
        request.wfile.write(body.encode() if isinstance(body, str) else body)

    return answer


@contextlib.contextmanager
def site(pages, host="127.0.0.1", port=0):
    """Serve `pages`, handlers by path. The server has `url`, `address` (host:port) and the paths `seen`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append(self.path)
            with contextlib.suppress(ConnectionError):
                pages.get(self.path.partition("?")[0], page("", 404))(self)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer((host, port), Handler) as server:
        server.seen, server.address = [], f"{host}:{server.server_port}"
        server.url = f"http://{server.address}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
