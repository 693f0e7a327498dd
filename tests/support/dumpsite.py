"""A stand-in for dumps.wikimedia.org on loopback, with both layouts and faults to order."""

import hashlib
import json
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TABLES = {
    "langlinkstable": "langlinks.sql.gz",
    "pagepropstable": "page_props.sql.gz",
    "redirecttable": "redirect.sql.gz",
    "namespaces": "siteinfo-namespaces.json.gz",
}


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}  # path: content
        self.faults = defaultdict(list)  # file name: what goes wrong with its next requests
        self.requests = []  # (path, headers, time)
        self.delay = 0
        self.waiting = self.most_waiting = 0
        self.lock = threading.Lock()

    def add_run(self, wiki, date, jobs, statuses=None, sums=("sha1", "md5")):
        """`jobs` maps a job to {end of a file's name: content}."""
        status = {}
        for job, files in jobs.items():
            status[job] = {"status": (statuses or {}).get(job, "done"), "updated": "", "files": {}}
            for ending, content in files.items():
                name = f"{wiki}-{date}-{ending}"
                path = f"/{wiki}/{date}/{name}"
                self.files[path] = content
                checksums = {algorithm: hashlib.new(algorithm, content).hexdigest() for algorithm in sums}
                status[job]["files"][name] = {"size": len(content), "url": path, **checksums}
        self.files[f"/{wiki}/{date}/dumpstatus.json"] = json.dumps({"version": "0.8", "jobs": status}).encode()

    def add_export(self, wiki, date, parts, finished=True):
        folder = f"/other/mediawiki_content_current/{wiki}/{date}/xml/bzip2/"
        named = {f"{wiki}-{date}-{pages}.xml.bz2": content for pages, content in parts.items()}
        self.files |= {folder + name: content for name, content in named.items()}
        if finished:
            sums = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in named.items())
            self.files[folder + "SHA256SUMS"] = sums.encode()

    def content(self, path):
        if not path.endswith("/"):
            return self.files.get(path)
        names = {name.removeprefix(path).partition("/")[0] for name in self.files if name.startswith(path)}
        links = "".join(f'<a href="{name}/">{name}/</a>\n' for name in ["..", *sorted(names), "latest"])
        return f"<html><body><pre>{links}</pre></body></html>".encode() if names else None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        with site.lock:
            site.requests.append((self.path, self.headers, time.monotonic()))
            faults = site.faults[self.path.rpartition("/")[2]]
            fault = faults.pop(0) if faults else None
            site.waiting += 1
            site.most_waiting = max(site.most_waiting, site.waiting)
        time.sleep(site.delay)
        with site.lock:
            site.waiting -= 1

        content = site.content(self.path)
        if content is None or isinstance(fault, tuple):
            return self.answer(*(fault or (404, {})))
        if fault == "damage":
            content = content[:-1] + bytes([content[-1] ^ 1])
        status, headers = 200, {"Content-Encoding": "gzip"} if self.path.endswith(".gz") else {}
        if "Range" in self.headers and fault != "ignore range":
            first, last = self.headers["Range"].removeprefix("bytes=").split("-")
            first, last = int(first), int(last or len(content) - 1)
            if first >= len(content):
                return self.answer(416, {})
            status, headers["Content-Range"] = 206, f"bytes {first}-{last}/{len(content)}"
            content = content[first : last + 1]
        return self.answer(status, headers, content, len(content) // 2 if fault == "drop" else None)

    def answer(self, status, headers, content=b"", cut=None):
        self.send_response(status)
        for name, value in {"Content-Length": str(len(content)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content[:cut])

    def log_message(self, *_):
        pass


@contextmanager
def dump_site():
    with Site() as site:
        thread = threading.Thread(target=site.serve_forever, args=[0.01])
        thread.start()
        try:
            yield site
        finally:
            site.shutdown()
            thread.join()
