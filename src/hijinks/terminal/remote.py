"""A seat at a table on a server."""

import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from pydantic import TypeAdapter
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from hijinks.engine import Chance, Line
from hijinks.errors import Forbidden, Refusal
from hijinks.tables.entry import SeenEntry
from hijinks.tables.summary import ChoiceSummary, Summary
from hijinks.terminal.connection import Outlook

_LINK = re.compile(
    r"(?P<address>https?://[\w.:\[\]-]+)/(?:join/(?P<invite>\w+)|t/(?P<table>[\w-]+)#token=(?P<token>[\w-]+))/?",
    re.ASCII,
)
_TRIES = 4
_SECONDS_BETWEEN_TRIES = 0.5


def _request(url: str, token: str = "", body: object = None, tries: int = _TRIES) -> str:
    headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    try:
        # A table is usually on the home network, where a proxy would not find it.
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return str(response.read().decode())
    except HTTPError as error:
        kind = Forbidden if error.code == HTTPStatus.UNAUTHORIZED else Refusal
        with suppress(ValueError, KeyError):
            raise kind(json.load(error)["detail"]) from None
        raise Refusal(f"The server answered {error.code}. Is that a Hijinks link?") from None
    except (OSError, HTTPException) as error:
        if tries == 1:
            raise Refusal(f"The table cannot be reached: {getattr(error, 'reason', error)}.") from None
        time.sleep(_SECONDS_BETWEEN_TRIES)
        return _request(url, token, body, tries - 1)


@dataclass
class RemoteConnection:
    address: str
    table: str
    token: str

    def summary(self) -> Summary:
        return Summary.model_validate(self._api(""))

    def play(self, line: str) -> None:
        self._api("/moves", {"command": line, "key": secrets.token_hex(8)})

    def odds(self, line: str) -> Outlook:
        reply = self._api("/odds", {"command": line})
        chances = [Chance(each["label"], Fraction(each["value"])) for each in reply["chances"]]
        return Outlook(chances, reply["note"], reply["suggestion"] or "")

    def choices(self, line: str, parameter: str) -> list[ChoiceSummary]:
        return list(map(ChoiceSummary.model_validate, self._api("/choices", {"command": line, "parameter": parameter})))

    def log_after(self, seq: int) -> list[SeenEntry]:
        return self._log(f"after={seq}")

    def log_before(self, seq: int) -> list[SeenEntry]:
        return self._log(f"before={seq}")

    def recap(self) -> str:
        return _request(f"{self.address}/api/tables/{self.table}/recap", self.token)

    def is_revoked(self) -> bool:
        try:
            self.summary()
        except Forbidden:
            return True
        return False

    def on_news(self, hear: Callable[[], None], lose: Callable[[Refusal], None]) -> None:
        """`lose` is told why, once, whenever the table goes out of reach."""
        Thread(target=self._listen, args=[hear, lose], daemon=True).start()

    def _listen(self, hear: Callable[[], None], lose: Callable[[Refusal], None]) -> None:
        url = f"ws{self.address.removeprefix('http')}/api/tables/{self.table}/socket"
        is_lost = False
        while True:
            with (
                suppress(OSError, WebSocketException, Refusal),
                connect(url, additional_headers={"authorization": f"Bearer {self.token}"}, proxy=None) as socket,
            ):
                for _ in socket:
                    hear()
                    is_lost = False
            if not is_lost:
                try:
                    hear()
                except Refusal as refusal:
                    lose(refusal)
                    is_lost = True
            time.sleep(2 * _SECONDS_BETWEEN_TRIES)

    def _log(self, query: str) -> list[SeenEntry]:
        return [
            SeenEntry(
                each["seq"],
                each["at"],
                None,
                "",
                list(map(Line.model_validate, each["lines"])),
                each["undone"],
                each["amends"],
            )
            for each in self._api(f"/log?{query}")["entries"]
        ]

    def _api(self, path: str, body: object = None) -> Any:
        return json.loads(_request(f"{self.address}/api/tables/{self.table}{path}", self.token, body))


def take_seat(link: str, name: str, ask_name: Callable[[], str], remembered: Path) -> RemoteConnection:
    if not (parts := _LINK.fullmatch(link.strip())):
        raise Refusal(
            "Give the table's invite link, like http://192.168.1.20:8000/join/ABCDE23456, or your seat's link."
        )
    address = parts["address"]
    if parts["token"]:
        return RemoteConnection(address, parts["table"], parts["token"])
    table = json.loads(_request(f"{address}/api/invites", body={"token": parts["invite"]}))["id"]
    seats = _recall(remembered)
    tokens = seats.setdefault(f"{address}/{table}", {})
    name = name or next(iter(tokens), "") or ask_name()
    if name not in tokens or RemoteConnection(address, table, tokens[name]).is_revoked():
        joined = _request(
            f"{address}/api/tables/{table}/seats", body={"invite": parts["invite"], "name": name}, tries=1
        )
        tokens[name] = json.loads(joined)["token"]
        remembered.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        (draft := remembered.with_suffix(".new")).touch(mode=0o600)
        draft.write_text(json.dumps(seats), "utf-8")
        draft.replace(remembered)
    return RemoteConnection(address, table, tokens[name])


def _recall(remembered: Path) -> dict[str, dict[str, str]]:
    """By table and then by name, the tokens of the seats that were taken here."""
    try:
        return TypeAdapter(dict[str, dict[str, str]]).validate_json(remembered.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError, ValueError:
        raise Refusal(f"{remembered} cannot be read. Remove it, and join again or ask for your seat's link.") from None
