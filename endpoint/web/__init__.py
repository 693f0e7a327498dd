"""The web page: one HTML shell per view, filled in the browser from the public HTTP API."""

import base64
import hashlib

from flask import Blueprint, Response, render_template, request

blueprint = Blueprint("web", __name__, static_folder="static", static_url_path="/static", template_folder="templates")

# The first segment of a path -> its section of the menu, and the module in static/views/ that draws it.
VIEWS = {
    "": ("Annotate", "annotate"),
    "draft": ("Draft", "draft"),
    "explore": ("Explore", "explore"),
    "resource": ("Explore", "resource"),
    "sparql": ("SPARQL", "sparql"),
    "review": ("Predicted links", "review"),
    "data": ("Data", "data"),
    "dumps": ("Data", "downloads"),
    "exports": ("Data", "exports"),
    "ontology": ("Data", "vocabulary"),
    "api": ("Data", "reference"),
}
MENU = {
    "Annotate": "",
    "Draft": "draft",
    "Explore": "explore",
    "SPARQL": "sparql",
    "Predicted links": "review",
    "Data": "data",
}

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# The browser refuses to parse any string as HTML, so text cannot become markup even by mistake.
TEXT_ONLY = "require-trusted-types-for 'script'; trusted-types 'none'"
# YASGUI draws its icons and tooltips from strings, with these style attributes.
YASGUI_STYLES = "style-src-attr 'unsafe-hashes' " + " ".join(
    f"'sha256-{base64.b64encode(hashlib.sha256(style).digest()).decode()}'" for style in [b"text-decoration:underline"]
)


@blueprint.get("/")
@blueprint.get("/draft")
@blueprint.get("/explore")
@blueprint.get("/review")
@blueprint.get("/data")
@blueprint.get("/exports")
@blueprint.get("/api")
def page() -> Response:
    """The shell of the view at the requested path. Routes that also serve data call this for a browser."""
    return shell(*VIEWS[request.path.split("/")[1]])


def is_browsed() -> bool:
    """Whether a person has opened the address. Some programs accept HTML as well, but only browsers XHTML beside it."""
    accept = request.headers.get("Accept", "")
    is_page = request.blueprint in (None, "resources")
    return request.method == "GET" and "text/html" in accept and (is_page or "application/xhtml+xml" in accept)


def problem_page(detail: str) -> Response:
    return shell("Explore", "problem", detail)


def shell(section: str, view: str, problem: str = "") -> Response:
    facts = {"root": f"{request.script_root}/", "menu": MENU, "section": section, "view": view, "problem": problem}
    html = render_template("page.html", **facts)
    headers = {
        "Content-Security-Policy": f"{POLICY}; {YASGUI_STYLES if view == 'sparql' else TEXT_ONLY}",
        "Referrer-Policy": "no-referrer",
    }
    return Response(html, mimetype="text/html", headers=headers)
