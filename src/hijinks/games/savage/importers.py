"""Characters from Foundry's SWADE actor and from Savaged.us."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from hijinks.games.importing import Imported, is_true
from hijinks.games.savage.sheet import LONGEST_CONCEPT, STARTING_BENNIES, Sheet
from hijinks.games.savage.traits import ATTRIBUTES, SKILLS, Rating, usual_spelling
from hijinks.markup import without_markup

_LARGEST_DIE = 12
_FEATURES = ("edge", "hindrance")
_GEAR = ("gear", "weapon", "armor", "shield", "consumable")
_UNSKILLED = re.compile("unskilled|untrained", re.IGNORECASE)
_SKILL_BONUS = re.compile(r"@Skill\{(.+)\}\[system\.die\.modifier\]")
_ADDS = "2"  # the mode of an effect's change
_GEAR_LISTS = ("gear", "weapons", "armor", "shields")
_EMPTY_HANDED = ("(Unarmored)", "Unarmed")
_NOT_ON_OUR_SHEET = {
    "abs": "powers",
    "abilities": "special abilities",
    "cyberware": "cyberware",
    "vehicles": "vehicles",
    "description": "the description",
    "background": "the background",
}


def _rating(sides: Any, modifier: Any) -> str:
    """Past d12, each two further sides stand for +1."""
    over = max(int(sides) - _LARGEST_DIE, 0) // 2
    return str(Rating(min(int(sides), _LARGEST_DIE), int(modifier or 0) + over))


def _linked(skills: dict[str, Any]) -> dict[str, str]:
    linked = {usual_spelling(skill): usual_spelling(str(attribute)) for skill, attribute in skills.items()}
    return {skill: name for skill, name in linked.items() if name in ATTRIBUTES and name != SKILLS.get(skill, "Smarts")}


def _harm(wounds: Any, fatigue: Any) -> list[str]:
    return [
        f"{name} {amount}, from play" for name, amount in (("Wounds", wounds), ("Fatigue", fatigue)) if int(amount or 0)
    ]


def _feature(name: str, text: Any, is_major: Any) -> dict[str, Any]:
    name += " (Major)" if is_true(is_major) and "major" not in name.lower() else ""
    return {"name": name, "text": without_markup(text or "")}


def _several(name: str, quantity: Any) -> str:
    return f"{name} ×{quantity}" if str(quantity or 1) not in ("0", "1") else name


def swade(data: Any) -> Imported:
    system = data.get("system") if isinstance(data, dict) else None
    if not (isinstance(system, dict) and "attributes" in system):
        return None
    items = [
        _Item(each["type"], each["name"], each.get("system") or {}, _changes(each)) for each in data.get("items") or []
    ]
    skills = {item.name: item.about for item in items if item.kind == "skill" and not _UNSKILLED.search(item.name)}
    details = system.get("details") or {}
    sheet = {
        "name": data["name"],
        "concept": (details.get("archetype") or "")[:LONGEST_CONCEPT],
        "wild_card": is_true(system.get("wildcard", True)),
        "attributes": {name: _die(trait) for name, trait in system["attributes"].items()},
        "skills": {name: _die(trait) for name, trait in skills.items()},
        "linked": _linked({name: about.get("attribute") for name, about in skills.items()}),
        **{f"{kind}s": [item.as_feature() for item in items if item.kind == kind] for kind in _FEATURES},
        "gear": [_several(item.name, item.about.get("quantity")) for item in items if item.kind in _GEAR],
        "starting_bennies": (system.get("bennies") or {}).get("max") or STARTING_BENNIES,
        "advances": (system.get("advances") or {}).get("value") or 0,
    }
    skipped = _harm((system.get("wounds") or {}).get("value"), (system.get("fatigue") or {}).get("value"))
    skipped += filter(None, (item.what_is_skipped() for item in items))
    for name, trait in (*system["attributes"].items(), *skills.items()):
        if int((trait.get("wild-die") or {}).get("sides") or 6) != 6:
            skipped.append(f"the unusual Wild Die of {usual_spelling(name)}")
    skipped += ["the character's own effects"] * bool(data.get("effects"))
    skipped += ["the biography"] * bool((details.get("biography") or {}).get("value"))
    return Sheet.model_validate(sheet), skipped


class _Item(NamedTuple):
    kind: str
    name: str
    about: dict[str, Any]
    changes: list[dict[str, Any]]

    @property
    def bonuses(self) -> list[tuple[str, int]]:
        return list(filter(None, map(_skill_bonus, self.changes))) if self.kind in _FEATURES else []

    def as_feature(self) -> dict[str, Any]:
        text = self.about.get("notes") or self.about.get("description")
        totals = Counter[str]()
        for skill, bonus in self.bonuses:
            totals[skill] += bonus
        return _feature(self.name, text, self.about.get("major")) | {"bonuses": totals}

    def what_is_skipped(self) -> str:
        if self.kind not in ("skill", *_FEATURES, *_GEAR):
            return f"{self.name} ({self.kind})"
        return f"an effect of {self.name}" if len(self.changes) > len(self.bonuses) else ""


def _die(trait: dict[str, Any]) -> str:
    return _rating(trait["die"]["sides"], trait["die"].get("modifier"))


def _changes(holder: dict[str, Any]) -> list[dict[str, Any]]:
    """Those that are in force on the character. One that does not `transfer` is for using on others."""
    effects = (each for each in holder.get("effects") or [] if isinstance(each, dict))
    effects = (each for each in effects if is_true(each.get("transfer", True)) and not is_true(each.get("disabled")))
    return [change for effect in effects for change in effect.get("changes") or []]


def _skill_bonus(change: dict[str, Any]) -> tuple[str, int] | None:
    skill = _SKILL_BONUS.fullmatch(str(change.get("key")))
    is_plain = str(change.get("mode")) == _ADDS and re.fullmatch("[+-]?[0-9]", str(change.get("value")))
    return (skill[1], int(change["value"])) if skill and is_plain else None


def savaged_us(data: Any) -> Imported:
    attributes = data.get("attributes") if isinstance(data, dict) else None
    if not (isinstance(attributes, list) and attributes and "dieValue" in attributes[0]):
        return None
    skills = [skill for skill in data.get("skills") or [] if not _UNSKILLED.search(skill["name"])]
    gear = [*_listed(data, *_GEAR_LISTS)]
    gear += [*_listed(each.get("contains") or {}, *_GEAR_LISTS) for each in gear]
    sheet = {
        "name": data["name"],
        "concept": (data.get("professionOrTitle") or "")[:LONGEST_CONCEPT],
        "wild_card": is_true(data.get("wildcard", True)),
        "attributes": {each["name"].lower(): _rating(each["dieValue"], each.get("mod")) for each in attributes},
        "skills": {each["name"]: _rating(each["dieValue"], each.get("mod")) for each in skills},
        "linked": _linked({each["name"]: each.get("attribute") for each in skills}),
        "gear": [_several(each["name"], each.get("quantity")) for each in gear if each["name"] not in _EMPTY_HANDED],
        "starting_bennies": data.get("benniesMax") or data.get("bennies") or STARTING_BENNIES,
        "advances": data.get("advancesCount") or 0,
    }
    for field in ("edges", "hindrances"):
        sheet[field] = [
            _feature(each["name"], each.get("description"), each.get("major")) for each in _listed(data, field)
        ]
    unread = [name for key, name in _NOT_ON_OUR_SHEET.items() if data.get(key)]
    return Sheet.model_validate(sheet), [*_harm(data.get("wounds"), data.get("fatigue")), *unread]


def _listed(data: dict[str, Any], *kinds: str) -> Iterator[dict[str, Any]]:
    return (each if isinstance(each, dict) else {"name": each} for kind in kinds for each in data.get(kind) or [])
