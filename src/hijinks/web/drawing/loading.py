"""Finding templates: a game's own first, then those of the game that it extends, then the plain ones."""

from functools import cache
from pathlib import Path
from types import CodeType

from jinja2 import BaseLoader, BytecodeCache, Environment, TemplateNotFound
from jinja2.bccache import Bucket

from hijinks.engine import Game
from hijinks.tables.catalogue import game_folder

_SHARED = Path(__file__).parent.parent / "templates"


def lineage(game: Game | None) -> list[Game]:
    return game.lineage if game else []


@cache
def _templates_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.html")}


class GameLoader(BaseLoader):
    """Lists its files once. Jinja's loaders search the disk each time that an optional template is missing.

    A template that a game replaces can still be had by its folder, as `default/idle.html` or `leverage/idle.html`.
    """

    def __init__(self, game: Game | None) -> None:
        self._files = _templates_in(_SHARED / "default") | _templates_in(_SHARED)
        for each in reversed(lineage(game)):
            own = _templates_in(game_folder(each.name) / "templates")
            self._files |= own | {f"{each.name}/{name}": path for name, path in own.items()}

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if template not in self._files:
            raise TemplateNotFound(template)
        return self._files[template].read_text(encoding="utf-8"), str(self._files[template]), None

    def list_templates(self) -> list[str]:
        return sorted(self._files)


class SharedCode(BytecodeCache):
    """Each game has an environment of its own, but a template that they share is compiled once."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code
