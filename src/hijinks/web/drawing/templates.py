"""Each game's templates, what they can reach, and rendering them."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from types import ModuleType
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import StrictUndefined

from hijinks.engine import Game, words
from hijinks.tables.catalogue import game_folder, game_module, game_names, load_game
from hijinks.web.drawing.compiling import QuickEnvironment
from hijinks.web.drawing.loading import GameLoader, SharedCode, lineage
from hijinks.web.drawing.sketch import Place, Sketch, sketching
from hijinks.web.drawing.sources import reading
from hijinks.web.drawing.viewpoint import Viewpoint
from hijinks.web.drawing.widgets import Widgets

_COMPILED = SharedCode()


@cache
def environment(game: Game | None = None) -> QuickEnvironment:
    jinja = QuickEnvironment(
        loader=GameLoader(game),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=_COMPILED,
    )
    jinja.filters |= {"listed": words.listed, "counted": words.counted, "spoken": words.spoken}
    jinja.globals |= {
        "ui": Widgets(jinja),
        "game": game,
        "game_files": game_files,
        "emblem": emblem,
        "screens": _screens(game),
    }
    return jinja


@cache
def game_files(game: Game | None, pattern: str) -> list[str]:
    """The addresses of a game's static files, after those of the game that it extends."""
    return [
        f"/static/games/{each.name}/{path.name}"
        for each in reversed(lineage(game))
        for path in sorted((game_folder(each.name) / "static").glob(pattern))
    ]


def emblem(game: Game) -> str:
    return ["/static/favicon.svg", *game_files(game, "emblem.svg")][-1]


def _screens(game: Game | None) -> ModuleType | None:
    """The module in which a game keeps what its templates need worked out."""
    return next(filter(None, (game_module(each.name, "screens") for each in lineage(game))), None)


def compile_ahead() -> None:
    """So that nobody's first tap waits for it. A game that is broken says so when it is opened."""
    for name in game_names():
        with suppress(Exception):
            jinja = environment(load_game(name))
            for template in jinja.list_templates(filter_func=_is_on_the_table_page):
                jinja.get_template(template)


def _is_on_the_table_page(template: str) -> bool:
    return template.rpartition("/")[0] in ("", "panels", "questions")


def render(template: str, game: Game | None = None, /, **context: Any) -> str:
    return environment(game).fill(template, context)


def fill_in(sketch: Sketch, template: str, arguments: Iterable[tuple[str, Any]]) -> str:
    """Render a template with a seat's `view` and `state`, noting on the sketch all that it reads and asks."""
    view = sketch.viewpoint.view
    outer_sketch, outer_notes = sketching.set(sketch), reading.set(sketch.read)
    try:
        context = {"view": view, "state": view.state}
        for name, value in arguments:
            context[name] = getattr(view.state, value.field)[value.id] if type(value) is Place else value
        return environment(view.game).fill(template, context)
    finally:
        reading.reset(outer_notes)
        sketching.reset(outer_sketch)


def draw(template: str, viewpoint: Viewpoint, **context: Any) -> str:
    """A page or a dialog for one seat, with its parts in place."""
    return fill_in(Sketch(viewpoint, in_parts=False), template, context.items())


def page(template: str, game: Game | None = None, /, **context: Any) -> HTMLResponse:
    return HTMLResponse(render(template, game, **context))
