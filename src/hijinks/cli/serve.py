"""`hijinks serve`."""

import logging
import os
import re
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import quote, urlsplit

import segno
import typer
from pydantic import HttpUrl, ValidationError

from hijinks.cli.storage import DatabaseOption, DataOption, open_store
from hijinks.cli.subcommand import subcommand
from hijinks.errors import Refusal
from hijinks.tables.access import Access
from hijinks.tables.hall import Hall
from hijinks.tables.store.database import LOCK_WAIT_SECONDS
from hijinks.web import running
from hijinks.web.app import Companion, create_app
from hijinks.web.settings import Settings, is_loopback

_SECONDS_TO_STOP = 2 * LOCK_WAIT_SECONDS


def serving_app(*companions: Companion, help: str) -> typer.Typer:
    """A command that runs the web table, with anything else that is to run beside it."""
    app = subcommand()

    @app.command(help=help)
    def serve(
        host: Annotated[
            str, typer.Option(envvar="HIJINKS_HOST", help="127.0.0.1 keeps it on this computer.")
        ] = "0.0.0.0",
        port: Annotated[int, typer.Option(envvar="HIJINKS_PORT", min=0, max=65535, help="0 picks a free one.")] = 8000,
        data: DataOption = None,
        database: DatabaseOption = None,
        public_url: Annotated[
            str | None,
            typer.Option(envvar="HIJINKS_PUBLIC_URL", help="The address that players use, if behind a proxy."),
        ] = None,
        allow_host: Annotated[
            list[str] | None, typer.Option(envvar="HIJINKS_ALLOW_HOST", help="A further name to answer to.")
        ] = None,
        trust_proxy: Annotated[
            list[str] | None,
            typer.Option(envvar="HIJINKS_TRUST_PROXY", help="The address or network of a proxy on another machine."),
        ] = None,
        community: Annotated[
            bool, typer.Option(envvar="HIJINKS_COMMUNITY", help="Let visitors create tables.")
        ] = False,
        browser: Annotated[
            bool, typer.Option(envvar="HIJINKS_BROWSER", help="Open the GM's page, when run in a terminal.")
        ] = True,
    ) -> None:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        logging.getLogger("hijinks").setLevel(logging.INFO)
        origin, proxies = public_url and _origin(public_url), [_network(each) for each in trust_proxy or ()]
        with running.listen(host, port) as listener, closing(open_store(data, database)) as store:
            store.check_writing()
            port, everywhere = listener.getsockname()[1], host in running.EVERYWHERE
            here = running.url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
            address = running.url_of(running.network_address(), port) if everywhere else here
            proxied = bool(origin or allow_host or proxies)
            settings = Settings(origin or address, allow_host or (), community, proxied)
            host_link = f"{here}/#host={quote(Access(store).host_key(), safe='')}"
            greeting = _greeting(host_link, open_browser=browser and sys.stdout.isatty())
            beside: Sequence[Companion] = [*companions, greeting, _stopping_in_time]
            running.run(create_app(store, settings, beside), listener, proxies)

    return app


def _origin(url: str) -> str:
    """Spelt as a browser will send it."""
    with suppress(ValidationError):
        if bare := re.fullmatch("(https?://[^/@]+)/", str(HttpUrl(url))):
            return bare[1]
    raise Refusal(f"--public-url takes an address with no path, like https://table.example.org, not “{url}”.")


def _network(typed: str) -> str:
    try:
        return str(ip_network(typed, strict=False))
    except ValueError:
        raise Refusal(f"--trust-proxy takes an IP address or a network, like 10.0.0.0/8, not “{typed}”.") from None


def _greeting(host_link: str, *, open_browser: bool) -> Companion:
    @asynccontextmanager
    async def greet(_: Hall, address: str) -> AsyncIterator[None]:
        print(f"Hijinks is at {address}\n")
        segno.make(address, micro=False).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
        if is_loopback(urlsplit(address).hostname or ""):
            print("\nOnly this computer can reach that address.")
        print(f"\nYour host link, to keep to yourself: {host_link}\nPress Ctrl+C to stop. Every move is already saved.")
        sys.stdout.flush()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[host_link], daemon=True).start()
        yield

    return greet


@asynccontextmanager
async def _stopping_in_time(*_: object) -> AsyncIterator[None]:
    """A database that has frozen would hold its threads, and so the process, for ever."""

    def give_up() -> None:
        logging.getLogger("hijinks").error("Stopped without waiting for the database. No acknowledged move is lost.")
        os._exit(1)

    yield
    timer = threading.Timer(_SECONDS_TO_STOP, give_up)
    timer.daemon = True
    timer.start()


app = serving_app(help="Open the web table, for players to join from their phones.")
