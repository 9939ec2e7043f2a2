"""Differences between two JSON documents."""

from typing import Any

Json = dict[str, Any]
Patch = list[list[Any]]
"""Each step is `[path, value]` to set a value or `[path]` to remove a key."""


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Patch:
    """The steps that turn `old` into `new`, keeping the order of keys."""
    if old == new:
        return []
    if type(old) is type(new) is list and len(old) == len(new):
        return [step for index, item in enumerate(new) for step in diff(old[index], item, (*path, index))]
    if type(old) is type(new) is dict and list(new) == [key for key in old | new if key in new]:
        steps: Patch = [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            if key not in old:
                steps.append([[*path, key], value])
            elif old[key] is not value and old[key] != value:
                steps += diff(old[key], value, (*path, key))
        return steps
    return [[list(path), new]]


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
