"""The table in words, for the terminal, Discord and the API."""

from hijinks.dice import describe
from hijinks.engine import Card, Section
from hijinks.games.leverage.things import Element, Scene
lazy from hijinks.games.leverage.state import State


def of(state: State) -> list[Section]:
    missing = state.missing_roles() if state.characters else []
    draft = state.draft.parts.items() if state.draft else []
    return [
        Section("Under way", [action.card() for action in state.actions.values()]),
        Section("Roles that nobody has as primary", [Card(role) for role in missing]),
        Section("People, places and things", [npc.card() for npc in state.npcs.values()]),
        Section("Dice on the table", [_element(state, element) for element in state.elements.values()]),
        Section(
            "Scenes",
            [_scene(scene) for scene in state.scenes.values() if not scene.played or scene.id == state.scene_id],
        ),
        Section("Draft", [Card(part.capitalize(), text, hidden=True) for part, text in draft]),
    ]


def about(state: State, element: Element) -> str:
    holder = state.characters.get(element.holder or "")
    lasts = {"roll": "for one roll", "scene": "for the Scene", "job": ""}[element.lasts]
    boosted = "stepped up for one roll" * (element.id in state.boosted)
    return " · ".join(
        filter(None, [element.sort, holder.name if holder else "", lasts, "lost" * element.lost, boosted])
    )


def _element(state: State, element: Element) -> Card:
    return Card(str(element), about(state, element), hidden=element.hidden)


def _scene(scene: Scene) -> Card:
    facts = [(each.name, f"({each.kind} {describe(each.dice) or each.against})") for each in scene.obstacles]
    return Card(scene.name, scene.notes, facts, scene.hidden)
