"""Serves the page's files, with a policy that lets it load and reach nothing else."""

import hashlib
import html
import re
from collections.abc import Iterable
from functools import cache
from http import HTTPStatus
from pathlib import Path
from string import Template

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from voicegame.words import locales
from voicegame.words.folding import unvowelled
from voicegame.words.phrasebook import Phrasebook

FOLDER = Path(__file__).with_name("page")
# Spelled out, since Windows' own table can be wrong about scripts.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_PAGE_PATH = re.compile(r".*/(join/[^/]*/?)?")


def respond(request: Request) -> Response:
    """A proxy may put a folder before any path."""
    path = request.path.partition("?")[0]
    folder, _, name = path.rpartition("/")
    if folder.endswith("/page") and name in _files():
        return _response(request, _files()[name], TYPES[Path(name).suffix])
    language = best_language(",".join(request.headers.get_all("Accept-Language")).split(","))
    if _PAGE_PATH.fullmatch(path):
        return _response(request, _page(language), "text/html")
    apology = Phrasebook(language)("page-not-found").encode()
    return _response(request, apology, "text/plain", HTTPStatus.NOT_FOUND)


def best_language(wishes: Iterable[str]) -> str:
    """The first of a browser's tags that we have."""
    codes = (re.split("[-;]", wish.strip().lower())[0] for wish in wishes)
    return next((code for code in codes if code in locales.languages()), locales.DEFAULT_LANGUAGE)


@cache
def _files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in FOLDER.iterdir() if path.suffix in TYPES}


@cache
def _page(language: str) -> bytes:
    words, template = Phrasebook(language), Template((FOLDER / "index.html").read_text(encoding="utf-8"))
    keys = {"title": "page-title", "connecting": "connecting", "noscript": "page-noscript"}
    texts = {name: html.escape(unvowelled(words(key))) for name, key in keys.items()}
    return template.substitute(
        texts, language=language, direction=locales.language(language).direction
    ).encode()


def _response(request: Request, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> Response:
    tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
    if status == HTTPStatus.OK and tag in request.headers.get_all("If-None-Match"):
        status, body = HTTPStatus.NOT_MODIFIED, b""
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Vary": "Accept-Language",
        "ETag": tag,
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)
