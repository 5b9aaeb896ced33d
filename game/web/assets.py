"""Static files, cached by content: each address carries a fingerprint of its file."""

import hashlib
from pathlib import Path, PurePath

from flask import Response, current_app, request

# A wheel holds the templates and static files in this package. A checkout has them at its top.
_HERE = Path(__file__).parent
FILES = _HERE if (_HERE / "templates").is_dir() else _HERE.parent.parent

# The Windows registry can map these to text/plain, which browsers then refuse to use.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FINGERPRINTS = {
    path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:10] for path in (FILES / "static").iterdir()
}


def static(name: str) -> str:
    return f"{request.script_root}/static/{name}?v={_FINGERPRINTS[name]}"


def describe_file(response: Response) -> Response:
    name = (request.view_args or {}).get("filename")
    if request.endpoint == "static" and name in _FINGERPRINTS and response.status_code < 400:
        # They only add to a first visit: the address names the file, and the ETag dates it.
        del response.headers["Content-Disposition"], response.headers["Last-Modified"]
        if mimetype := _TYPES.get(PurePath(name).suffix):
            response.mimetype = mimetype
        if request.args.get("v") == _FINGERPRINTS[name] and not current_app.debug:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
