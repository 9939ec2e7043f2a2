"""A move's patch, worked out from texts, leads exactly to the state that the move left, and back."""

import json

import pytest

from hijinks import new_table
from hijinks.engine import GameState, HouseRules, Secret
from hijinks.tables.patch import patched


def change_one(npcs):
    next(iter(npcs.values())).notes = "Owes the Mark."


def drop_the_first(npcs):
    del npcs[next(iter(npcs))]


def put_the_first_last(things):
    first = next(iter(things))
    things[first] = things.pop(first)


def change_one_and_put_it_last(npcs):
    change_one(npcs)
    put_the_first_last(npcs)


def reorder_within_one(npcs):
    put_the_first_last(next(npc.traits for npc in npcs.values() if len(npc.traits) > 1))


@pytest.fixture
def standing():
    return new_table("leverage", example=True).table.position.standing


@pytest.mark.parametrize(
    "move", [change_one, drop_the_first, put_the_first_last, change_one_and_put_it_last, reorder_within_one, dict.clear]
)
def test_a_patch_and_its_reverse_are_whole_once_saved(standing, move):
    move((draft := standing.draft()).npcs)
    before, after = json.dumps(standing.data), json.dumps(draft.model_dump(mode="json"))
    step = standing.step_to(draft)
    patch, reverse = json.loads(json.dumps([step.patch, step.reverse]))
    assert json.dumps(step.to.data) == json.dumps(patched(standing.data, patch)) == after
    assert json.dumps(step.to.after(reverse).data) == before


def test_a_patch_names_only_the_thing_that_changed(standing):
    change_one((draft := standing.draft()).npcs)
    assert standing.step_to(draft).patch == [[["npcs", next(iter(draft.npcs)), "notes"], "Owes the Mark."]]


def test_a_secret_is_kept_wherever_it_stands_in_a_list_or_a_dict():
    class Code(Secret):
        word: str = "PLANTED"

    class Vault(GameState):
        slots: list[Code | None] = [None, Code(hidden=True)]
        anything: object = [Code(hidden=True)]
        rooms: dict[str, list[Code]] = {"hall": [], "study": [Code(word="known"), Code(hidden=True)]}

    known = Vault(gm="s1", rules=HouseRules()).without_secrets().model_dump_json()
    assert ("PLANTED" in known, "known" in known) == (False, True)
