"""Turning refusals into replies: JSON for programs, a page for people."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from hijinks.errors import Forbidden, NotFound, Refusal, Stale, StorageError
from hijinks.text import printable
from hijinks.web.auth import Unknown
from hijinks.web.drawing.templates import page
from hijinks.web.limits import TooMany

log = logging.getLogger("hijinks")

_STATUS = {Unknown: 401, Forbidden: 403, NotFound: 404, Stale: 409, TooMany: 429, Refusal: 400, StorageError: 503}


def explain_failures(app: FastAPI) -> None:
    for kind in (Refusal, StorageError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> Response:
    status, reason = _status_and_reason(error)
    headers = getattr(error, "headers", None) or ({"WWW-Authenticate": "Bearer"} if status == 401 else {})
    if isinstance(error, StorageError):
        log.error("%s", error)
    if "text/html" in request.headers.get("accept", ""):
        response: Response = page("pages/failure.html", reason=printable(reason))
    else:
        response = JSONResponse({"detail": printable(reason)})
    response.status_code = status
    response.headers.update(headers)
    return response


def _status_and_reason(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, "There is nothing at that address." if error.status_code == 404 else error.detail
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc']))[:100]}: {fault['msg']}." for fault in error.errors()[:20])
        return 422, " ".join(faults)
    return next(status for kind, status in _STATUS.items() if isinstance(error, kind)), str(error)
