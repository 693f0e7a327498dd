"""The OpenAPI document, made from the routes and from the types that they read and write."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any, TypeVar

import msgspec
from flask import Flask

from xlexica.endpoint.transport import problems

JSON, FORM = "application/json", "application/x-www-form-urlencoded"
VARIABLE = re.compile(r"<(?:\w+:)?(\w+)>")

View = TypeVar("View", bound=Callable[..., Any])


@dataclass
class Operation:
    """`replies` and `bodies` map media types to Python types; `parameters` come in the URL or as a posted form."""

    replies: dict[str, Any]
    parameters: type[msgspec.Struct] | None = None
    bodies: dict[str, Any] = field(default_factory=dict)
    posts_form: bool = True


def described(
    replies: dict[str, Any],
    parameters: type[msgspec.Struct] | None = None,
    bodies: dict[str, Any] | None = None,
    posts_form: bool = True,
) -> Callable[[View], View]:
    """List a view in the document, with its docstring as summary and description."""

    def attach(view: View) -> View:
        view.operation = Operation(replies, parameters, bodies or {}, posts_form)  # type: ignore[attr-defined]
        return view

    return attach


def texts(*media_types: str) -> dict[str, Any]:
    return dict.fromkeys(media_types, str)


class Schemas:
    """JSON schemas of Python types, with the named ones collected as components."""

    def __init__(self, operations: list[Operation]) -> None:
        used = [(each.parameters, *each.replies.values(), *each.bodies.values()) for each in operations]
        self.types = list(dict.fromkeys([problems.Problem, *(kind for kinds in used for kind in kinds if kind)]))
        self.schemas, self.components = msgspec.json.schema_components(
            self.types, ref_template="#/components/schemas/{name}"
        )

    def of(self, kind: Any) -> dict[str, Any]:
        return self.schemas[self.types.index(kind)]

    def content(self, types: dict[str, Any]) -> dict[str, Any]:
        return {media_type: {"schema": self.of(kind)} for media_type, kind in types.items()}

    def in_query(self, parameters: type[msgspec.Struct]) -> list[dict[str, Any]]:
        component = self.components[self.of(parameters)["$ref"].rpartition("/")[2]]
        return [
            {"name": name, "in": "query", "required": name in component["required"], "schema": schema}
            | ({"description": schema["description"]} if "description" in schema else {})
            for name, schema in component["properties"].items()
        ]


def failure(description: str, schemas: Schemas) -> dict[str, Any]:
    return {"description": description, "content": schemas.content({problems.MEDIA_TYPE: problems.Problem})}


def describe(view: Any, method: str, path_values: dict[str, dict[str, Any]], schemas: Schemas) -> dict[str, Any]:
    operation: Operation = view.operation
    summary, _, description = (inspect.getdoc(view) or "").partition("\n\n")
    entry: dict[str, Any] = {
        "summary": summary,
        "description": description,
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": schema} for name, schema in path_values.items()
        ],
        "responses": {
            "200": {"description": "The answer.", "content": schemas.content(operation.replies)},
            **{str(status): {"$ref": f"#/components/responses/{status}"} for status in problems.STATUSES},
            "default": failure("Any other error.", schemas),
        },
    }
    as_form = method == "POST" and operation.posts_form and operation.parameters
    if operation.parameters and not as_form:
        entry["parameters"] += schemas.in_query(operation.parameters)
    if method == "POST":
        bodies = operation.bodies | ({FORM: operation.parameters} if as_form else {})
        entry["requestBody"] = {"required": True, "content": schemas.content(bodies)}
    return entry


def document(app: Flask, root: str, languages: list[str]) -> dict[str, Any]:
    views: list[tuple[Any, Any]] = [(rule, app.view_functions[rule.endpoint]) for rule in app.url_map.iter_rules()]
    views = [(rule, view) for rule, view in views if hasattr(view, "operation")]
    schemas = Schemas([view.operation for _, view in views])
    paths: dict[str, dict[str, Any]] = {}
    for rule, view in views:
        path_values = {
            name: {"type": "string"} | ({"enum": languages} if name == "lang" else {})
            for name in VARIABLE.findall(rule.rule)
        }
        path = paths.setdefault(VARIABLE.sub(r"{\1}", rule.rule), {})
        for method in sorted(rule.methods & {"GET", "POST"}):
            path[method.lower()] = describe(view, method, path_values, schemas) | {
                "tags": [rule.endpoint.split(".")[0]]
            }
    return {
        "openapi": "3.1.0",
        "info": {"title": "xlexica", "version": version("xlexica"), "license": {"name": "Apache-2.0"}},
        "servers": [{"url": root or "/"}],
        "paths": paths,
        "components": {
            "schemas": schemas.components,
            "responses": {str(status): failure(words, schemas) for status, words in problems.STATUSES.items()},
        },
    }
