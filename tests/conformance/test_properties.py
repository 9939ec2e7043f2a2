"""Hypothesis plays each game with undo, reload and export in the mix, and types nonsense at it."""

import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from hijinks import Refusal
from hijinks.tables import transfer
from hijinks.tables.catalogue import game_names
from hijinks.tables.store import Store
from hijinks.tables.table import Table
from tests.support.random_play import RandomTable, changed_rules

pytestmark = pytest.mark.parametrize("game", game_names())


def test_any_order_of_moves_undos_and_reloads(game):
    class Evening(RuleBasedStateMachine):
        @initialize(seed=st.integers(0, 10_000), changed=st.booleans())
        def sit_down(self, seed, changed):
            self.play = RandomTable(game, seed, changed_rules(game) if changed else None)
            self.table, self.before = self.play.table, {}

        @rule(moves=st.integers(1, 12))
        def move(self, moves):
            for _ in range(moves):
                self.before[self.table.position.seq + 1] = json.dumps(self.table.position.standing.data)
                self.play.step()

        @rule()
        def undo(self):
            if (undoable := self.table.position.undoable) and undoable.entry in self.before:
                self.play.local.owner.do("undo")
                assert json.dumps(self.table.position.standing.data) == self.before[undoable.entry]

        @rule()
        def reload(self):
            reloaded = Table(self.table.store, self.table.id).position
            assert reloaded.snapshot() == self.table.position.snapshot()
            self.table.position = reloaded

        @rule()
        def travel(self):
            transfer.export_table(self.table.store, self.table.id, file := io.BytesIO())
            file.seek(0)
            copy = Table(store := Store(), transfer.import_table(store, file).id)
            assert copy.position.standing.data == self.table.position.standing.data

        @invariant()
        def the_gm_can_act(self):
            assert any(offer.move.in_game for offer in self.play.local.gm.offers)

    run_state_machine_as_test(Evening, settings=settings(max_examples=6, stateful_step_count=25))


def test_any_line_is_played_or_refused(game):
    play = RandomTable(game, 1)
    moves = play.table.gate.moves
    names = sorted({name for move in moves.values() for name in move.params()})
    value = st.text(max_size=12) | st.sampled_from(['"', "'", "d8", "-1", "0", "9" * 5000, "n1", "Ann", "\ud800", "²"])
    word = value | st.builds("{}={}".format, st.sampled_from(names), value) | st.sampled_from(names).map("--{}".format)

    @given(st.sampled_from(sorted(moves.keys() - {"pause", "remove-seat"})), st.lists(word, max_size=4))
    @settings(max_examples=400)
    def type_at_it(verb, words):
        for chair in play.chairs[:2]:
            with suppress(Refusal):
                chair.do(" ".join([verb, *words]))

    type_at_it()
    assert Table(play.table.store, play.table.id).position.snapshot() == play.table.position.snapshot()
