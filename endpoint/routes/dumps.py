"""/dumps/: the RDF as files."""

import contextlib

import msgspec
from flask import Blueprint, Response, request, send_file
from werkzeug.wsgi import FileWrapper

from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import HTML, generation
from xlexica.endpoint.transport.problems import Overloaded, Refusal
from xlexica.endpoint.transport.transfer import BLOCK_BYTES
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump, Manifest
from xlexica.runtime.errors import LexicaError

blueprint = Blueprint("dumps", __name__)

GZIP = "application/gzip"


class Listing(msgspec.Struct):
    build: str
    files: list[Dump]


@blueprint.get("/dumps/")
@described({JSON: Listing} | texts(HTML))
def listing() -> Response:
    """The dump files, with their sizes and SHA-256 sums."""
    if exchange.negotiated(JSON, HTML) == HTML:
        return exchange.page()
    return exchange.conditional(exchange.json_reply(Listing(generation().id, generation().build.manifest.dumps)))


@blueprint.get("/dumps/SHA256SUMS")
@described(texts("text/plain"))
def checksums() -> Response:
    """The sums as `sha256sum --check` reads them."""
    lines = (f"{dump.sha256}  {dump.name}\n" for dump in generation().build.manifest.dumps)
    return exchange.reply("".join(lines), "text/plain")


@blueprint.get("/dumps/<name>")
@described({GZIP: bytes})
def download(name: str) -> Response:
    """One dump file. Range requests resume a download."""
    build = generation().build
    dump = next((dump for dump in build.manifest.dumps if dump.name == name), None)
    if dump and not is_in_place(build, dump):
        raise Overloaded("the build's folder is being replaced")
    path = (build.dumps / name).resolve() if dump else build.dumps
    # A build made by someone else may hold a symbolic link to any file of this machine.
    if not dump or path.parent != build.folder.resolve() / build.dumps.name or not path.is_file():
        raise Refusal(404, f"there is no dump {name!r}; /dumps/ lists them")
    request.environ["wsgi.file_wrapper"] = lambda file, _: FileWrapper(file, BLOCK_BYTES)
    with contextlib.ExitStack() as held:
        held.enter_context(exchange.service().downloads)
        response = send_file(path, GZIP, as_attachment=True, etag=dump.sha256)
        response.direct_passthrough = False  # or the functions to call on closing are skipped
        response.call_on_close(held.pop_all().close)
    return response


def is_in_place(build: Build, dump: Dump) -> bool:
    """Until the server has opened the folder that replaced its own, the path leads to the other build's file."""
    try:
        return dump in Manifest.read(build.folder).dumps
    except LexicaError:
        return False
