"""Playing any game at random, through nothing but its offers and its bot."""

import random

from hijinks import Chair, new_table
from hijinks.engine import house_rules
from hijinks.errors import Refusal
from hijinks.tables.catalogue import game_module, load_game

WORDS = ["brass", "ladder", "Zoë", "rain", "<b>vault</b>", "the old mill", "owl"]
# These would end the test's game rather than play it, and have tests of their own.
DISRUPTIVE = {"remove-seat", "pause", "erase"}


def changed_rules(game):
    """Every switch flipped and every choice moved off its default."""
    changes = {}
    for name, setting in house_rules.settings(load_game(game).house_rules).items():
        if setting.kind == "flag":
            changes[name] = not setting.default
        elif setting.kind == "number":
            changes[name] = setting.default + 1 if setting.default < setting.high else setting.default - 1
        elif setting.kind == "choice":
            changes[name] = next(o.value for o in house_rules.options(setting) if o.value != str(setting.default))
    return changes


def random_arguments(offer, rng):
    args = {}
    for name, param in offer.move.params().items():
        if not param.required and rng.random() < 0.6:
            continue
        choices = [choice.value for choice in offer.choices(name, args) if not choice.refusal]
        if param.kind == "choices":
            args[name] = rng.sample(choices, min(len(choices), rng.randint(1, 3)))
        elif choices:
            args[name] = rng.choice(choices)
        elif param.kind == "number":
            args[name] = rng.randint(max(param.low, min(-4, param.high)), min(param.high, max(param.low, 0) + 12))
        elif param.kind == "flag":
            args[name] = rng.random() < 0.5
        elif param.kind != "choice":
            args[name] = rng.choice([*WORDS, "2d6", "d8 d6", "3"])
    return args


class RandomTable:
    """The example adventure with three players. Bots carry the story on, and random moves knock it about."""

    def __init__(self, game, seed, rules=None):
        self.rng = random.Random(seed)
        self.local = new_table(game, example=True, seed=seed, rules=rules)
        self.table = self.local.table
        self.bot = game_module(game, "bot")
        self.chairs: list[Chair] = [self.local.owner, *map(self.local.join, ["Ann", "Bo", "Cy"])]

    def bot_move(self):
        for chair in self.rng.sample(self.chairs, len(self.chairs)) if self.bot else []:
            if command := self.bot.choose(chair.view, self.rng):
                return chair, command
        return None

    def random_move(self):
        chair = self.rng.choice(self.chairs)
        offer = self.rng.choice([o for o in chair.offers if o.verb not in DISRUPTIVE and not o.is_query])
        return chair, offer, offer.command(**random_arguments(offer, self.rng))

    def next_move(self):
        """A chair, its command, and whether the command has no excuse to be refused."""
        if self.rng.random() < 0.55 and (move := self.bot_move()):
            return *move, True
        chair, offer, command = self.random_move()
        only_picks_one = [param.kind for param in offer.move.params().values()] in ([], ["choice"])
        return chair, command, only_picks_one

    def step(self):
        """Try one move. Gives its chair and command, and the refusal if there was one."""
        chair, command, must_succeed = self.next_move()
        try:
            chair.do(command)
        except Refusal as refusal:
            assert not must_succeed, f"{command} was offered, then refused: {refusal}"
            return chair, command, refusal
        return chair, command, None
