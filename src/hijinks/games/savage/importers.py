"""Characters from Foundry's SWADE actor and from Savaged.us."""

from typing import Any

from hijinks import engine
from hijinks.games.savage.sheet import STARTING_BENNIES, Sheet
from hijinks.games.savage.traits import ATTRIBUTES, SKILLS, Rating, usual_spelling
from hijinks.text import without_markup

Imported = tuple[engine.Sheet, list[str]] | None

_LARGEST_DIE = 12
_GEAR = ("gear", "weapon", "armor", "shield", "consumable")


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


def swade(data: Any) -> Imported:
    system = data.get("system") if isinstance(data, dict) else None
    if not (isinstance(system, dict) and "attributes" in system):
        return None
    items = [(item["type"], item["name"], item.get("system") or {}) for item in data.get("items") or []]
    skills = {name: about for kind, name, about in items if kind == "skill" and "unskilled" not in name.lower()}
    skipped = _harm((system.get("wounds") or {}).get("value"), (system.get("fatigue") or {}).get("value"))
    skipped += (f"{name} ({kind})" for kind, name, _ in items if kind not in ("skill", "edge", "hindrance", *_GEAR))
    for name, trait in (*system["attributes"].items(), *skills.items()):
        if int((trait.get("wild-die") or {}).get("sides") or 6) != 6:
            skipped.append(f"the unusual Wild Die of {usual_spelling(name)}")
    sheet = {
        "name": data["name"],
        "wild_card": str(system.get("wildcard", True)).lower() != "false",
        "attributes": {name: _die(trait) for name, trait in system["attributes"].items()},
        "skills": {name: _die(trait) for name, trait in skills.items()},
        "linked": _linked({name: about.get("attribute") for name, about in skills.items()}),
        "gear": [name for kind, name, _ in items if kind in _GEAR],
        "starting_bennies": (system.get("bennies") or {}).get("max") or STARTING_BENNIES,
    }
    for kind in ("edge", "hindrance"):
        features = (
            (name, about.get("notes") or about.get("description")) for each, name, about in items if each == kind
        )
        sheet[f"{kind}s"] = [{"name": name, "text": without_markup(text or "")} for name, text in features]
    return Sheet.model_validate(sheet), skipped


def _die(trait: dict[str, Any]) -> str:
    return _rating(trait["die"]["sides"], trait["die"].get("modifier"))


def savaged_us(data: Any) -> Imported:
    attributes = data.get("attributes") if isinstance(data, dict) else None
    if not (isinstance(attributes, list) and attributes and "dieValue" in attributes[0]):
        return None
    skills = [skill for skill in data.get("skills") or [] if skill["name"] != "(Unskilled)"]
    sheet = {
        "name": data["name"],
        "wild_card": str(data.get("wildcard", True)).lower() != "false",
        "attributes": {each["name"].lower(): _rating(each["dieValue"], each.get("mod")) for each in attributes},
        "skills": {each["name"]: _rating(each["dieValue"], each.get("mod")) for each in skills},
        "linked": _linked({each["name"]: each.get("attribute") for each in skills}),
        "edges": [{"name": name} for name in _names(data, "edges")],
        "hindrances": [{"name": name} for name in _names(data, "hindrances")],
        "gear": _names(data, "gear"),
        "starting_bennies": data.get("benniesMax") or data.get("bennies") or STARTING_BENNIES,
    }
    unread = [kind for kind in ("weapons", "armor", "cyberware") if data.get(kind)]
    return Sheet.model_validate(sheet), [*_harm(data.get("wounds"), data.get("fatigue")), *unread]


def _names(data: dict[str, Any], kind: str) -> list[str]:
    return [each["name"] if isinstance(each, dict) else each for each in data.get(kind) or []]
