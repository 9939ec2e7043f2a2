"""Characters from Roll20's Leverage sheet and from Foundry's Cortex Prime actor."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from hijinks.dice import LADDER
from hijinks.engine.words import fold
from hijinks.games.importing import Imported, is_true
from hijinks.games.leverage.sheet import ATTRIBUTES, ROLES, RapSheet
from hijinks.markup import without_markup

_ROW = re.compile(r"repeating_([^_]+)_(.+)_([^_]+)")
_UNFILLED = re.compile(r"Distinction \d")


def importers(sheet: type[RapSheet]) -> dict[str, Callable[[Any], Imported]]:
    return {"Roll20": partial(_roll20, sheet), "Foundry's Cortex Prime": partial(_cortex_prime, sheet)}


class _Gathered:
    def __init__(self, sheet: type[RapSheet]) -> None:
        self.sheet, self.skipped = sheet, list[str]()
        self.rated: dict[str, dict[str, int]] = {"roles": {}, "attributes": {}}
        self.lists: defaultdict[str, list[Any]] = defaultdict(list)
        self._names: set[str] = set()
        # A hack's Roles stand in the order of those that they replace.
        roles = dict(zip(ROLES, sheet.role_names, strict=True)) | {role: role for role in sheet.role_names}
        self._known = {fold(name): ("roles", role) for name, role in roles.items()}
        self._known |= {fold(name): ("attributes", name) for name in ATTRIBUTES}

    def rate(self, name: str, value: Any) -> bool:
        """Whether the name is a Role or an Attribute."""
        if known := self._known.get(fold(name)):
            if die := _die(value):
                self.rated[known[0]][known[1]] = die
            elif value:
                self.skipped.append(f"{name} “{str(value)[:20]}”, which is not a die")
        return bool(known)

    def add(self, field: str, name: str, **about: Any) -> None:
        """A pool tells its traits apart by name, so each can be there only once."""
        if fold(name) in self._names:
            self.skipped.append(f"a second “{name}”")
        else:
            self._names.add(fold(name))
            self.lists[field].append(name if field == "distinctions" else {"name": name, **about})

    def result(self, name: str, concept: str) -> Imported:
        is_recruit = len(self.rated["roles"]) < len(ROLES)
        fields = {"name": name, "concept": concept, "recruit": is_recruit, **self.rated, **self.lists}
        return self.sheet.model_validate(fields), self.skipped


def _die(value: Any) -> int | None:
    found = re.fullmatch(r"(?:1?d)?([0-9]{1,2})", str(value).strip().lower())
    return int(found[1]) if found and int(found[1]) in LADDER else None


def _roll20(sheet: type[RapSheet], data: Any) -> Imported:
    if not (isinstance(data, dict) and "schema_version" in data and "character" in data):
        return None
    found, character = _Gathered(sheet), data["character"]
    words: dict[str, str] = {}
    rows: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for attrib in character["attribs"]:
        name, value = attrib["name"], str(attrib.get("current") or "").strip()
        if not value or found.rate(name, value):
            continue
        if row := _ROW.fullmatch(name):
            rows[row[1].lower(), row[2]][row[3].lower()] = value
        elif re.fullmatch("distinction[1-3]", name.lower()):
            found.add("distinctions", value)
        elif name.lower() == "primaryasset":
            found.add("signature_assets", value, die=8)
        elif name.lower() in ("name", "description"):
            words[name.lower()] = value
        else:
            found.skipped.append(name)
    for (section, _), fields in rows.items():
        _roll20_row(found, section, fields)
    bio = without_markup(character.get("bio") or "")
    if bio and "description" in words:
        found.skipped.append("the bio")
    return found.result(words.get("name") or character["name"], words.get("description", bio))


def _roll20_row(found: _Gathered, section: str, fields: dict[str, str]) -> None:
    if section == "talent" and "talent1name" in fields:
        found.lists["talents"].append({"name": fields["talent1name"], "text": fields.get("talent1description", "")})
    elif section.endswith("specialty") or section == "assets":
        kind = "signature_assets" if section == "assets" else "specialties"
        for value in fields.values():
            found.add(kind, value)
    else:
        found.skipped.append(f"a row of {section}")


def _cortex_prime(sheet: type[RapSheet], data: Any) -> Imported:
    if not (isinstance(data, dict) and isinstance(data.get("system"), dict) and "actorType" in data["system"]):
        return None
    found, system = _Gathered(sheet), data["system"]
    actor = system["actorType"] or {}
    for group in _rows(actor.get("traitSets")):
        has_label = is_true((group.get("settings") or {}).get("hasLabel"))
        for trait in _shown(group, "traits", "customTraits"):
            words = (has_label and trait.get("label")) or trait.get("name") or trait.get("label") or ""
            if words and not found.rate(trait.get("name") or words, _first_die(trait)):
                _cortex_trait(found, group.get("label") or "", words, trait)
            found.skipped += (
                f"{each.get('label') or 'a part'} of {words}" for each in _shown(trait, "sfx", "subTraits")
            )
            if len(list(_dice(trait))) > 1:
                found.skipped.append(f"the further dice of {words}")
    found.skipped += (f"“{each['label']}”, from play" for each in _shown(actor, "assets", "complications"))
    found.skipped += (each.get("label") or "a note" for each in _shown(actor, "simpleTraits", "notes"))
    if str((system.get("pp") or {}).get("value") or 0) != "0":
        found.skipped.append("Plot Points, which do not carry over")
    return found.result(data["name"], "")


def _cortex_trait(found: _Gathered, group: str, words: str, trait: dict[str, Any]) -> None:
    kind, die = fold(group), _die(_first_die(trait)) or 6
    if "distinction" in kind:
        if not _UNFILLED.fullmatch(words):
            found.add("distinctions", words)
    elif "special" in kind or "asset" in kind:
        found.add("specialties" if "special" in kind else "signature_assets", words, die=die)
    elif "talent" in kind or "sfx" in kind:
        found.lists["talents"].append({"name": words, "text": without_markup(trait.get("description") or "")})
    else:
        found.skipped.append(f"{words} in {group or 'a set with no name'}")


def _rows(value: Any) -> Iterator[Any]:
    """Foundry saves lists as objects keyed by number."""
    return iter(value.values() if isinstance(value, dict) else value or [])


def _shown(holder: dict[str, Any], *lists: str) -> Iterator[Any]:
    """What is hidden is not even listed as skipped, since that is read out to the whole table."""
    return (row for name in lists for row in _rows(holder.get(name)) if not is_true(row.get("hidden")))


def _dice(trait: dict[str, Any]) -> Iterator[Any]:
    return _rows((trait.get("dice") or {}).get("value"))


def _first_die(trait: dict[str, Any]) -> Any:
    return next(_dice(trait), None)
