"""Other tools' characters, in the shapes that their source code writes."""

import json

import pytest

from hijinks.engine import documents
from hijinks.tables.catalogue import load_game

ROLES = {"Grifter": 10, "Hacker": 8, "Hitter": 6, "Mastermind": 4, "Thief": 4}
ATTRIBUTES = dict.fromkeys(["Agility", "Alertness", "Intelligence", "Strength", "Vitality", "Willpower"], 8)
SAVAGE_ATTRIBUTES = {"agility": 8, "smarts": 6, "spirit": 6, "strength": 14, "vigor": 4}


def imported(game, data):
    checked = documents.check_sheet(load_game(game), json.dumps(data))
    assert checked.faults == []
    assert documents.check_sheet(load_game(game), json.dumps(data)[:-1] + ",}") == checked, "a stray comma"
    assert checked.sheet.name == "Zoë"
    return checked


def keyed(items):
    return {str(number): item for number, item in enumerate(items)}


@pytest.mark.parametrize(("game", "role"), [("leverage", "Grifter"), ("fantasy", "Bard")])
def test_roll20(game, role):
    fields = {name: f"d{sides}" for name, sides in (ROLES | ATTRIBUTES).items()} | {
        "Distinction1": "Magpie",
        "PrimaryAsset": "Van",
        "repeating_TheifSpecialty_-a_b_ThiefSpec": "Locks",
        "repeating_Talent_-c_Talent1Name": "Quick",
        "Hair": "Red",
    }
    attribs = [{"name": name, "current": value, "max": ""} for name, value in fields.items()]
    checked = imported(
        game, {"schema_version": 3, "character": {"name": "Zoë", "bio": "<p>Hi</p>", "attribs": attribs}}
    )
    sheet = checked.sheet
    assert (sheet.roles[role], sheet.concept, sheet.distinctions) == (10, "Hi", ["Magpie"])
    assert [sheet.specialties[0].name, sheet.talents[0].name, sheet.signature_assets[0].die] == ["Locks", "Quick", 8]
    assert checked.skipped == ["Hair"]
    assert checked.advice


def test_cortex_prime():
    rated = [{"name": name, "dice": {"value": {"0": str(sides)}}} for name, sides in (ROLES | ATTRIBUTES).items()]
    sets = [
        {"label": "Whatever", "traits": keyed(rated)},
        {"label": "Distinctions", "settings": {"hasLabel": True}, "traits": keyed([{"name": "1", "label": "Magpie"}])},
        {"label": "Values", "customTraits": keyed([{"name": "Duty"}])},
    ]
    actor = {"traitSets": keyed(sets), "complications": keyed([{"label": "Mole", "hidden": True}])}
    checked = imported("leverage", {"name": "Zoë", "system": {"pp": {"value": 0}, "actorType": actor}})
    assert (checked.sheet.roles, checked.sheet.distinctions) == (ROLES, ["Magpie"])
    assert checked.skipped == ["Duty in Values"]


def test_swade():
    attributes = {name: {"die": {"sides": sides, "modifier": 0}} for name, sides in SAVAGE_ATTRIBUTES.items()}
    items = [
        {"type": "skill", "name": "Stealth", "system": {"die": {"sides": 8, "modifier": 1}, "attribute": "agility"}},
        {"type": "edge", "name": "Alert", "system": {"description": "<p>Sharp &amp; quick</p>"}},
        {"type": "power", "name": "Bolt"},
    ]
    checked = imported("savage", {"name": "Zoë", "system": {"attributes": attributes}, "items": items})
    assert [str(checked.sheet.attributes.strength), str(checked.sheet.skills["Stealth"])] == ["d12+1", "d8+1"]
    assert (checked.sheet.edges[0].text, checked.skipped) == ("Sharp & quick", ["Bolt (power)"])


def test_savaged_us():
    attributes = [{"name": name, "dieValue": sides, "mod": 0} for name, sides in SAVAGE_ATTRIBUTES.items()]
    skills = [{"name": name, "attribute": "smarts", "dieValue": 6, "mod": 0} for name in ("Hacking", "(Unskilled)")]
    checked = imported("savage", {"name": "Zoë", "attributes": attributes, "skills": skills, "wounds": 1})
    assert str(checked.sheet.skills["Hacking"]) == "d6"
    assert "(Unskilled)" not in checked.sheet.skills
    assert checked.skipped == ["Wounds 1, from play"]


def cortex_actor(*sets, **actor):
    rated = [{"name": name, "dice": {"value": {"0": str(sides)}}} for name, sides in (ROLES | ATTRIBUTES).items()]
    sets = keyed([{"label": "Roles", "traits": keyed(rated)}, *sets])
    return {"name": "Zoë", "system": {"actorType": {"traitSets": sets, **actor}}}


def swade_actor(*items, **system):
    attributes = {name: {"die": {"sides": sides}} for name, sides in SAVAGE_ATTRIBUTES.items()}
    return {"name": "Zoë", "system": {"attributes": attributes, **system}, "items": items}


def test_what_foundry_hides_is_neither_brought_in_nor_named():
    mole = keyed([{"name": "Mole", "hidden": True}])
    sets = [{"label": label, "customTraits": mole} for label in ("Distinctions", "Values")]
    secret = '<p>Kind.</p><section id="x" class="secret"><section>A</section><p>Mole</p></section>Tall.'
    edge = {"type": "edge", "name": "Calm", "system": {"description": secret}}
    cortex, swade = imported("leverage", cortex_actor(*sets)), imported("savage", swade_actor(edge))
    assert "Mole" not in repr([cortex, swade])
    assert swade.sheet.edges[0].text == "Kind. Tall."


def test_cortex_prime_lists_all_that_it_leaves_and_makes_nothing_of_an_empty_slot():
    slots = [
        {"name": "Distinction 1", "label": "Magpie", "sfx": keyed([{"label": "Shiny"}])},
        {"name": "Distinction 2"},
    ]
    locks = {"name": "Locks", "dice": {"value": keyed(["8", "6"])}}
    sets = [
        {"label": "Distinctions", "settings": {"hasLabel": True}, "traits": keyed(slots)},
        {"label": "Specialties", "customTraits": keyed([locks, {"name": "locks"}])},
    ]
    checked = imported("leverage", cortex_actor(*sets, notes=keyed([{"label": "Bio"}])))
    assert checked.sheet.distinctions == ["Magpie"]
    assert checked.skipped == ["Shiny of Magpie", "the further dice of Locks", "a second “locks”", "Bio"]


def test_a_roll20_description_is_plain_text():
    fields = {name: f"d{sides}" for name, sides in (ROLES | ATTRIBUTES).items()} | {"Description": "Age <5, ego >9"}
    attribs = [{"name": name, "current": value} for name, value in fields.items()]
    checked = imported("leverage", {"schema_version": 3, "character": {"name": "Zoë", "bio": "Hi", "attribs": attribs}})
    assert (checked.sheet.concept, checked.skipped) == ("Age <5, ego >9", ["the bio"])


def test_a_swade_veteran_keeps_advances_and_bonuses():
    notice = {"key": "@Skill{Notice}[system.die.modifier]", "mode": 2, "value": "2"}
    effects = [
        {"changes": [notice, {"key": "system.pace", "mode": 2, "value": "2"}]},
        {"transfer": False, "changes": [notice]},
    ]
    text = "<p>See @UUID[Compendium.x]{Notice}. <strong>Very</strong>, very sharp</p> if Str <d8"
    items = [
        {"type": "edge", "name": "Alert", "system": {"description": text}, "effects": effects},
        {"type": "hindrance", "name": "Wanted", "system": {"major": True}},
        {"type": "gear", "name": "Pick", "system": {"quantity": 5}},
    ]
    checked = imported("savage", swade_actor(*items, advances={"value": 9}))
    sheet = checked.sheet
    assert (sheet.rank, sheet.bonuses("Notice"), sheet.gear) == ("Veteran", [("Alert", 2)], ["Pick ×5"])
    assert (sheet.edges[0].text, sheet.hindrances[0].name) == (
        "See Notice. Very, very sharp if Str <d8",
        "Wanted (Major)",
    )
    assert checked.skipped == ["an effect of Alert"]


def test_a_savaged_us_veteran_keeps_advances_and_gear():
    attributes = [{"name": name, "dieValue": sides} for name, sides in SAVAGE_ATTRIBUTES.items()]
    gear = {
        "gear": [{"name": "Pack", "contains": {"gear": [{"name": "Rope"}]}}],
        "weapons": [{"name": "Pistol"}],
        "armor": [{"name": "(Unarmored)"}],
    }
    checked = imported("savage", {"name": "Zoë", "attributes": attributes, "advancesCount": 9, "abs": [{}], **gear})
    assert (checked.sheet.rank, checked.sheet.gear, checked.skipped) == (
        "Veteran",
        ["Pack", "Pistol", "Rope"],
        ["powers"],
    )
