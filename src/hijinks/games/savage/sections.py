"""The table in words, for the terminal and Discord."""

from hijinks.engine import Card, Id, Section
from hijinks.engine.words import listed
from hijinks.games.savage.adventure import KINDS, Prepared
from hijinks.games.savage.heist import Heist
from hijinks.games.savage.traits import signed
lazy from hijinks.games.savage.state import State


def sections_of(state: State) -> list[Section]:
    sections = [
        Section("Mission", _mission(state)),
        Section("Heist", _heist(state, state.heist) if state.heist else []),
        *(
            Section(kind.heading, [_prepared(state, id, item) for id, item in getattr(state, kind.shelf).items()])
            for kind in KINDS
        ),
    ]
    return [section for section in sections if section.cards]


def _mission(state: State) -> list[Card]:
    facts = [("Legwork Bennies", str(state.legwork_bennies)), ("The crew is", "inside" if state.inside else "outside")]
    cards = [Card(state.mission or "No mission yet", state.pitch, facts)]
    if state.legwork and state.in_montage:
        rolls = [(roll.name, f"{roll.trait}: {roll.verdict}") for roll in state.legwork.rolls.values()]
        cards.append(Card("Legwork", "Only the highest total counts", rolls))
    return cards


def _prepared(state: State, id: Id, item: Prepared) -> Card:
    card = item.card()
    return card._replace(facts=[*card.facts, ("Overcome", "yes")]) if state.overcome.get(id) else card


def _heist(state: State, heist: Heist) -> list[Card]:
    facts = [("Task Tokens", f"{heist.tokens} of {heist.target}"), ("Security", signed(-heist.security))]
    if heist.outcome:
        facts.append(("Outcome", "Pulled off" if heist.outcome == "won" else heist.consequence or "Fell short"))
    return [Card(heist.name, heist.approach, facts), *(_step(state, heist, index) for index in range(len(heist.steps)))]


def _step(state: State, heist: Heist, index: int) -> Card:
    step = heist.steps[index]
    names: dict[Id | None, str] = {id: member.name for id, member in state.characters.items()}
    open_to = [] if step.lead or heist.outcome else state.may_lead(index)
    support = step.supporter in names and f"{names[step.supporter]}, with {step.support_skill}"
    facts = {
        "Lead": names.get(step.lead),
        "May lead": listed((one.name for one in open_to), "or"),
        "Support": f"{support}: {signed(step.bonus)}" if support and step.support else support,
        "Card": step.card,
        "Roll": step.roll and f"{step.roll.trait}: {step.roll.verdict}",
        "Task Tokens": step.earned is not None and signed(step.earned),
    }
    return Card(f"{index + 1}. {step.skill}", step.deed, [(name, fact) for name, fact in facts.items() if fact])
