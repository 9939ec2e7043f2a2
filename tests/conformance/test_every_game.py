"""What every installed game must do, under its default and its changed house rules."""

import json

import pytest
from pydantic import BaseModel

from hijinks import new_table
from hijinks.engine import Command, Secret, documents
from hijinks.engine.prepared import Handout
from hijinks.errors import Refusal
from hijinks.tables.catalogue import example_adventure, game_module, game_names, load_game
from hijinks.tables.position import gate_of
from hijinks.tables.table import Table
from tests.support.random_play import RandomTable, changed_rules, random_arguments

MOVES = 250

pytestmark = pytest.mark.parametrize("game", game_names())


@pytest.fixture(params=["default", "changed"])
def play(request, game):
    return RandomTable(game, request.node.name, changed_rules(game) if request.param == "changed" else None)


def saved(table):
    """As text, so that the order of keys counts too."""
    return json.dumps(table.position.standing.data)


def secrets_in(value):
    if isinstance(value, Secret) and value.hidden:
        yield value
    elif isinstance(value, BaseModel):
        yield from secrets_in(value.__dict__)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from secrets_in(item)


def all_known_to(chair):
    offers = [
        (offer.verb, offer.question, [offer.choices(name) for name in offer.move.params()])
        for offer in chair.offers
        if offer.verb != "undo"
    ]
    return chair.state.model_dump(), chair.state.sections(), offers


def test_an_offered_move_succeeds_and_a_refusal_changes_nothing(play):
    for _ in range(MOVES * 2):
        before, whole = play.table.position, play.table.position.standing.whole.model_dump(mode="json")
        _, command, refusal = play.step()
        assert (play.table.position is before) == bool(refusal), command
        assert before.standing.whole.model_dump(mode="json") == whole, f"{command} changed the state in place"


def changeable_parts(value):
    if isinstance(value, BaseModel) and not value.model_config.get("frozen"):
        value = vars(value)
    if isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from changeable_parts(item)


def test_the_state_that_is_handed_from_move_to_move_is_as_if_read_from_disk(play):
    """If it held one list in two places, a move would change both, unless the server had been restarted."""
    for _ in range(MOVES * 2):
        _, command, _ = play.step()
        with play.table.position.standing.lent() as state:
            assert state == play.table.position.standing.whole, command
            parts = list(changeable_parts(state))
            assert len(set(map(id, parts))) == len(parts), f"{command} put something in two places"


def test_two_tables_share_nothing_that_a_move_could_change(game):
    twins = [RandomTable(game, 1), RandomTable(game, 1)]
    for _ in range(MOVES):
        for each in twins:
            each.step()
        with twins[0].table.position.standing.lent() as one, twins[1].table.position.standing.lent() as other:
            assert set(map(id, changeable_parts(one))).isdisjoint(map(id, changeable_parts(other)))


def test_a_move_that_is_not_offered_is_refused_with_a_sentence(play):
    for _ in range(MOVES // 2):
        chair, *_ = play.step()
        for verb in play.table.gate.moves.keys() - set(chair.moves):
            with pytest.raises(Refusal, match=r"\w.*[.?]$"):
                chair.do(verb)


def test_every_open_question_can_be_answered(play):
    for _ in range(MOVES):
        play.step()
        answerable = {offer.question.id for offer in play.local.gm.offers if offer.question}
        assert {question.id for question in play.local.gm.state.questions} == answerable


def test_reloading_is_exact(play):
    for _ in range(MOVES // 10):
        for _ in range(10):
            play.step()
        reloaded = Table(play.table.store, play.table.id)
        assert saved(reloaded) == saved(play.table)
        assert reloaded.position.snapshot() == play.table.position.snapshot()


def test_undo_is_exact_all_the_way_back(play):
    before = {}
    for _ in range(MOVES):
        before[play.table.position.seq + 1] = saved(play.table)
        play.step()
    while (undoable := play.table.position.undoable).entry in before:
        play.local.owner.do("undo")
        assert saved(play.table) == before[undoable.entry]


def test_no_secret_reaches_a_player(play):
    for _ in range(MOVES):
        gm = play.local.gm
        player = next(chair for chair in play.chairs if chair != gm)
        before, seq = all_known_to(player), play.table.position.seq
        _, command, _ = play.step()
        if player != play.local.gm:
            assert not list(secrets_in(player.state))
            if not play.table.log(player.id, after=seq):
                assert all_known_to(player) == before, f"{command} told a player nothing, yet changed their view"


def test_odds_are_chances_or_refusals(play):
    for _ in range(MOVES // 2):
        chair, *_ = play.step()
        for offer in (offer for offer in chair.offers if offer.move.has_odds() and not offer.is_query):
            try:
                forecast = chair.odds(offer.command(**random_arguments(offer, play.rng)))
            except Refusal:
                continue
            assert forecast is None or all(0 <= chance.value <= 1 for chance in forecast.chances)


def test_a_command_reads_back_as_it_was_written(play):
    for _ in range(MOVES):
        play.step()
        _, offer, command = play.random_move()
        try:
            move = offer.bind(command.args)
        except Refusal:
            continue
        assert offer.bind(play.table.gate.parse(str(command)).args) == move


def test_its_bots_play_the_example_to_an_end(play, game):
    if not game_module(game, "bot"):
        pytest.skip("the game has no bot")
    for _ in range(5_000):
        if play.local.gm.state.ending:
            break
        chair, command = play.bot_move()
        chair.do(command)
    assert play.local.gm.state.ending in ("won", "lost")


def test_every_move_and_house_rule_explains_itself(game):
    assert [move.verb for move in gate_of(load_game(game)).moves.values() if not move.__doc__] == []
    settings = load_game(game).house_rules.model_fields
    assert [name for name, field in settings.items() if not (field.title and field.description)] == []


def test_loading_the_adventure_under_way_again_adds_only_what_is_new(game):
    gm, kind = new_table(game, example=True).gm, load_game(game)
    before = documents.adventure_on(gm.state)
    edited = before.model_copy(update={"secrets": [*before.secrets, Handout(name="An afterthought")]})
    for adventure in (example_adventure(game), documents.to_yaml(edited, kind)):
        gm.do(Command("load-adventure", {"adventure": adventure}))
    assert documents.adventure_on(gm.state) == edited
