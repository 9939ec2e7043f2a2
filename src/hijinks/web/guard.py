"""What every request passes first: the checks on Host, Origin and size, and the headers on the way out."""

import re

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hijinks.web.limits import LARGEST_IMPORT, LARGEST_MESSAGE
from hijinks.web.settings import Settings

IMPORT_PATH = "/api/imports"

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        # Static files are no secret, and without its scripts a page could not show why it was refused.
        elif reason := objection(self.settings, Headers(scope=scope), any_origin=_is_static(scope)):
            await JSONResponse({"detail": reason}, 403)(scope, receive, _with_headers(scope, send))
        else:
            await self.app(scope, _limited(scope, receive), _with_headers(scope, send))


def objection(settings: Settings, headers: Headers, *, any_origin: bool = False) -> str | None:
    host, origin = headers.get("host", ""), headers.get("origin")
    if not settings.answers_to(host):
        return "This server does not answer to that name. Its host can start it with --public-url or --allow-host."
    if origin and not any_origin and not settings.is_own_origin(origin, host):
        return "Pages on other sites may not use this server. If this is its address, its host must give --public-url."
    return None


def _is_static(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/static/"))


def _limited(scope: Scope, receive: Receive) -> Receive:
    limit = LARGEST_IMPORT if scope["path"] == IMPORT_PATH else LARGEST_MESSAGE
    declared = Headers(scope=scope).get("content-length", "")
    size = 0

    async def limited() -> Message:
        nonlocal size
        if not (re.fullmatch("[0-9]{1,20}", declared) and int(declared) > limit):
            message = await receive()
            size += len(message.get("body", b""))
            if size <= limit:
                return message
        raise HTTPException(413, f"That is too large: the most is {limit // 1_000_000} MB.")

    return limited


def _with_headers(scope: Scope, send: Send) -> Send:
    keep = b"no-cache" if _is_static(scope) else b"no-store"

    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_HEADERS, (b"cache-control", keep)]
        await send(message)

    return with_headers
