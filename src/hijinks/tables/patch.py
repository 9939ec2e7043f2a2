"""Differences between two JSON documents."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
Patch = list[list[Any]]
"""Each step is `[path, value]` to set a value or `[path]` to remove a key."""

_ABSENT = object()


def diff(old: Any, new: Any) -> Patch:
    """The steps that turn `old` into `new`, keeping the order of keys."""
    return [] if old == new else list(_steps(old, new, []))


def _steps(old: Any, new: Any, path: list[str | int]) -> Iterator[list[Any]]:
    if type(old) is type(new) is list and len(old) == len(new):
        for index, item in enumerate(new):
            if old[index] != item:
                yield from _steps(old[index], item, [*path, index])
    elif type(old) is type(new) is dict and list(new) == [key for key in old | new if key in new]:
        yield from [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            if (was := old.get(key, _ABSENT)) is not value and was != value:
                yield from _steps(was, value, [*path, key])
    else:
        yield [path, new]


def patched(document: Json, patch: Patch) -> Json:
    """The document after the patch. The original is untouched, and shares what did not change."""
    for path, *value in patch:
        document = _with(document, path, value)
    return document


def _with(node: Any, path: list[Any], value: list[Any]) -> Any:
    if not path:
        return value[0]
    key, *rest = path
    node = node.copy()
    if rest:
        node[key] = _with(node[key], rest, value)
    elif value:
        node[key] = value[0]
    else:
        del node[key]
    return node
