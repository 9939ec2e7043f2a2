"""Rules tests read like play: who does what, with the dice that they will roll in brackets."""

import re

import pytest

from hijinks import Refusal, new_table
from hijinks.dice import LoadedDice
from hijinks.engine import Command

_LINE = re.compile(r"(\w+): (.*?)(?: \[([\d ]*)\])?")


class Playing:
    """A table at which each character has a player, who goes by the character's first name."""

    def __init__(self, game, adventure=None, words=None, **rules):
        self.local, self._words, self.chairs = (
            new_table(game, example=not adventure, rules=rules, seed=1),
            words or {},
            {},
        )
        self.table = self.local.table
        if adventure:
            self.local.gm.do(Command("load-adventure", {"adventure": self._said(adventure)}))
        self.seat_everyone()

    def seat_everyone(self):
        for character in self.state.characters.values():
            if not self.state.characters[character.id].seat:
                self.chair(character.name.split()[0]).do(f"claim {character.id}")

    def chair(self, name):
        if name == "gm":
            return self.local.gm
        if name == "owner":
            return self.local.owner
        if name not in self.chairs:
            self.chairs[name] = self.local.join(name)
        return self.chairs[name]

    def __call__(self, script):
        """Play each line, which must roll exactly the dice given. Gives all that the players' logs gained."""
        told = []
        for line in filter(None, map(str.strip, self._said(script).splitlines())):
            who, command, faces = _LINE.fullmatch(line).groups()
            chair = self.chair(who)
            self.table.dice = dice = LoadedDice(map(int, (faces or "").split()))
            told.append(chair.do(command))
            assert not dice.faces, f"{line} left dice unrolled"
        return "\n".join(told)

    def refuses(self, line, because=""):
        self.chair(line.partition(":")[0])
        before = self.table.position
        with pytest.raises(Refusal, match=self._said(because) or None) as refusal:
            self(line)
        assert "loaded" not in str(refusal.value)
        assert self.table.position is before

    def odds(self, line):
        who, command, _ = _LINE.fullmatch(self._said(line)).groups()
        return dict(self.chair(who).odds(command).chances)

    @property
    def state(self):
        return self.local.gm.state

    def __getitem__(self, name):
        return next(each for each in self.state.characters.values() if each.name.startswith(name))

    @property
    def asked(self):
        """The kinds of question that play is waiting for."""
        return [question.tag.partition(".")[2] for question in self.state.questions if question.urgent]

    def _said(self, text):
        for ours, theirs in self._words.items():
            text = text.replace(ours, theirs)
        return text
