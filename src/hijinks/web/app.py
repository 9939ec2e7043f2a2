"""The web application, put together."""

from asyncio import create_task, wait_for
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from threading import Thread

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from hijinks.errors import StorageError
from hijinks.tables.catalogue import game_folder, game_names
from hijinks.tables.hall import Hall
from hijinks.tables.store import Store
from hijinks.tables.store.database import LOCK_WAIT_SECONDS
from hijinks.web import api
from hijinks.web.collecting import collect_in_steps
from hijinks.web.drawing.templates import compile_ahead
from hijinks.web.failures import explain_failures
from hijinks.web.guard import Guard
from hijinks.web.live import sockets
from hijinks.web.live.audience import Audiences
from hijinks.web.live.wire import Doorkeeper
from hijinks.web.pages import builder, files, lobby, odds, paper, rehearsal, seats, story, table
from hijinks.web.server import Server, ThisServer
from hijinks.web.settings import Settings

Companion = Callable[[Hall, str], AbstractAsyncContextManager[object]]
"""Something that runs beside the server, given its hall and its address."""

_PAGES = (lobby, table, seats, builder, paper, story, files, odds, rehearsal)


def create_app(store: Store, settings: Settings, companions: Sequence[Companion] = ()) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Doorkeeper]]:
        async with Hall(store) as hall, AsyncExitStack() as stack:
            server = app.state.server = Server(hall, settings, Audiences(hall))
            stack.callback(server.workers.close)
            stack.callback(create_task(collect_in_steps(hall.lull)).cancel)
            for companion in companions:
                await stack.enter_async_context(companion(hall, settings.address))
            Thread(target=compile_ahead, daemon=True).start()
            yield {"doorkeeper": partial(sockets.conversation_for, server)}

    # The stock documentation pages load scripts from the internet.
    app = FastAPI(title="Hijinks", version=version("hijinks"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.include_router(api.router)
    app.include_router(files.api)
    app.add_api_route("/health", health)
    for pages in _PAGES:
        app.include_router(pages.router, include_in_schema=False)
    for name in game_names():
        if (folder := game_folder(name) / "static").is_dir():
            app.mount(f"/static/games/{name}", StaticFiles(directory=folder))
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    explain_failures(app)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, settings=settings)
    return app


async def health(server: ThisServer) -> dict[str, str]:
    """200 while the database answers, and 503 when it does not."""
    try:
        await wait_for(server.hall.call(server.hall.store.check), LOCK_WAIT_SECONDS)
    except TimeoutError:
        raise StorageError("The database is not answering.") from None
    return {"status": "ok"}
