"""Static files, cached by content: each address carries a fingerprint of its file."""

import hashlib
from pathlib import Path, PurePath
from typing import Any

from flask import Flask, Response, request

# The Windows registry can map these to text/plain, which browsers then refuse to use.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def cache_by_content(app: Flask, folder: Path) -> None:
    fingerprints = {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:10]
        for path in folder.rglob("*")
        if path.is_file()
    }

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = fingerprints[values["filename"]]

    @app.after_request
    def describe_file(response: Response) -> Response:
        name = (request.view_args or {}).get("filename")
        if request.endpoint == "static" and name in fingerprints and response.status_code < 400:
            if mimetype := _TYPES.get(PurePath(name).suffix):
                response.mimetype = mimetype
            if request.args.get("v") == fingerprints[name] and not app.debug:
                response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
