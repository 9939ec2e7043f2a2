"""Differences between two JSON documents."""

from typing import Any

Json = dict[str, Any]
Patch = list[list[Any]]
"""Each step is `[path, value]` to set a value or `[path]` to remove a key."""

_ABSENT = sentinel("_ABSENT")
_LONGEST_PATH = 4  # below that, many small steps take longer than one that replaces them all


def diff(old: Any, new: Any) -> Patch:
    """The steps that turn `old` into `new`, keeping the order of keys."""
    steps: Patch = []
    if old != new:
        _add_steps(steps, old, new, [])
    return steps


def _add_steps(steps: Patch, old: Any, new: Any, path: list[str | int]) -> None:
    kind = type(new) if type(old) is type(new) and len(path) < _LONGEST_PATH else None
    if kind is list and len(old) == len(new):
        for index, item in enumerate(new):
            if old[index] != item:
                _add_steps(steps, old[index], item, [*path, index])
    elif kind is dict and (list(new) == list(old) or list(new) == [key for key in old | new if key in new]):
        if not old.keys() <= new.keys():
            steps += [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            if (was := old.get(key, _ABSENT)) is not value and was != value:
                _add_steps(steps, was, value, [*path, key])
    else:
        steps.append([path, new])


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
