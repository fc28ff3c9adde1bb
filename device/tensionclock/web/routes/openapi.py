"""The OpenAPI document, generated from the routes and their types."""

import asyncio
import inspect
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from aiohttp import web

from tensionclock.web.errors import ErrorBody
from tensionclock.web.pages import page
from tensionclock.web.routing import SOCKET, Call, Route
from tensionclock.web.server import RouteGroup

_PARAMETER = re.compile(r"\{(\w+)(?::[^}]*)?\}")
_BYTES: dict[str, Any] = {"application/octet-stream": {}}
_SCHEMES = {
    "gm": {"type": "http", "scheme": "bearer"},
    "seat": {
        "type": "apiKey",
        "in": "cookie",
        "name": "tensionclock_seat_PORT",
        "description": "Set by POST /api/seat. PORT is the port in the box's address.",
    },
}


def document(routes: Sequence[Route]) -> dict[str, Any]:
    from importlib.metadata import version

    routes = [route for route in routes if route.path.startswith("/api/")]
    named = (kind for route in routes for kind in (route.takes, route.answers))
    types = [ErrorBody, *dict.fromkeys(kind for kind in named if kind not in (None, bytes, SOCKET))]
    schemas, components = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )

    def content(kind: Any) -> dict[str, Any]:
        if kind is bytes:
            return {"content": _BYTES}
        if kind in (None, SOCKET):
            return {}
        return {"content": {"application/json": {"schema": schemas[types.index(kind)]}}}

    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        path = _PARAMETER.sub(r"{\1}", route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(route, path, content)
    return {
        "openapi": "3.1.0",
        "info": {"title": "tensionclock", "version": version("tensionclock")},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": _SCHEMES,
        },
    }


def _operation(route: Route, path: str, content: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
    about = " ".join((inspect.getdoc(route.handler) or "").split())
    operation: dict[str, Any] = {
        "operationId": "_".join(re.findall(r"[a-z]+", f"{route.method.lower()} {path[4:]}")),
        "summary": about,
        "security": [] if route.who == "anyone" else [{route.who: []}],
        "parameters": [
            *(_parameter(name, "path") | {"required": True} for name in _PARAMETER.findall(path)),
            *(_parameter(name, "query") for name in route.query),
            *(_parameter(name, "header") for name in route.headers),
        ],
        "responses": {
            "101" if route.answers is SOCKET else "200": {
                "description": "Done",
                **content(route.answers),
            },
            "default": {"description": "Refused; nothing has changed", **content(ErrorBody)},
        },
    }
    if route.takes:
        operation["requestBody"] = {"required": True, **content(route.takes)}
    return operation


def _parameter(name: str, where: str) -> dict[str, Any]:
    return {"name": name, "in": where, "schema": {"type": "string"}}


class OpenApiRoutes(RouteGroup):
    """The document that describes all the other routes."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self.routes = [
            Route("GET", "/api/openapi.json", "anyone", self.openapi),
            Route("GET", "/docs", "anyone", self.docs),
        ]
        self._encoded = cache(lambda: msgspec.json.encode(document([*routes, *self.routes])))

    async def openapi(self, call: Call) -> web.Response:
        """This document."""
        body = await asyncio.to_thread(self._encoded)
        return web.Response(body=body, content_type="application/json")

    async def docs(self, call: Call) -> web.Response:
        """The page that shows it."""
        body = await asyncio.to_thread(self._encoded)
        return await page("docs.html", {"/api/openapi.json": msgspec.Raw(body)})
