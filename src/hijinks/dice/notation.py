"""The one grammar of free rolls, for rolling and for odds.

Every word with a digit in it is either understood or refused, so no die is dropped. Other words are labels.
"""

import re
from dataclasses import replace

from hijinks.dice.die import LADDER, Die
from hijinks.dice.free_roll import FreeRoll, Notation, Term
from hijinks.dice.pool import MOST_DICE
from hijinks.dice.raises import TARGET, WILD_DIE
from hijinks.dice.sources import DiceSource, RandomDice, throw
from hijinks.errors import Refusal

LONGEST_NOTATION = 300
MOST_SIDES = 1_000
LARGEST_NUMBER = 9_999

_TOKEN = re.compile(
    r"""
    (?: (?P<sign> [+-] ) \s* )?
    (?: (?P<count> \d* ) d (?P<sides> \d+ | % ) (?P<aces> ! )?
            (?: \s* k (?P<keep> [hl] \d* | \d+ ) | \s* (?: >= \s* | t ) (?P<reaching> \d+ ) )?
      | (?: sw? (?P<trait> \d+ ) (?: w (?P<wild> \d+ ) )? | e (?P<extra> \d+ ) ) (?: \s* t (?P<target> \d+ ) )?
      | (?P<number> \d+ ) (?P<then_sign> (?= \s* [+-] ) )?
    ) (?= [\s,+\[-] | $ )
    | (?P<word> [^\s,+\[\]]+ | \+ (?= [\s,]* (?: [+-] | $ ) ) )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LOOKS_LIKE_DICE = re.compile(r"\d|d%|^-?(df|x)$|^[-+*/×=<>!%]+$", re.IGNORECASE)
_TWICE = {"adv": "kh1", "dis": "kl1"}
_EXAMPLES = "Write a roll like 2d6+3, 4d6kh3, d6!, 5d6>=5 or s8-2"


def roll_notation(text: str, source: DiceSource | None = None) -> FreeRoll:
    """Read a roll and make it, with no table."""
    notation = parse_notation(text)
    return notation.score(throw(notation.dice, source or RandomDice()))


def parse_notation(text: str) -> Notation:
    if len(text) > LONGEST_NOTATION:
        raise Refusal(f"That is too long: a roll holds at most {LONGEST_NOTATION} characters.")
    dice, _, comment = text.partition("#")
    reader = _Reader()
    for token in _TOKEN.finditer(dice.replace("−", "-").replace("–", "-").replace("≥", ">=")):
        reader.read(token)
    return reader.finish(comment.split())


class _Reader:
    """`gaps` holds the words before the first term, and after each."""

    def __init__(self) -> None:
        self.terms: list[Term] = []
        self.gaps: list[list[str]] = [[]]
        self.modifier = 0
        self.bare_sizes: list[str] = []

    def read(self, token: re.Match[str]) -> None:
        sign = -1 if token["sign"] == "-" else 1
        if word := token["word"]:
            self._word(word, is_last=not token.string[token.end() :].strip())
        elif token["sides"]:
            self._add(_plain_term(token, sign))
        elif not (number := token["number"]):
            self._add(_trait_term(token, sign))
        elif token["sign"] or (token["then_sign"] is not None and not self.terms):
            self.modifier += sign * _number(number)
        else:
            self.bare_sizes.append(number)
            self._add(Term(f"d{int(number)}", (Die(int(number)),)))

    def finish(self, comment: list[str]) -> Notation:
        if not self.terms:
            raise Refusal(f"There are no dice in that. {_EXAMPLES}.")
        if self.bare_sizes and (self.modifier or not all(map(_belongs_in_a_pool, self.terms))):
            number = next((size for size in self.bare_sizes if int(size) not in LADDER), self.bare_sizes[-1])[:20]
            raise Refusal(
                f"What is {number} for? Write +{number} to add it or d{number} to roll it, or put it after #."
            )
        if len({term.reaching is None for term in self.terms}) > 1:
            raise Refusal("Some of those dice are counted and some added. Give each a number to reach: 2d6>=5 d8>=5.")
        if sum(term.target is not None for term in self.terms) > 1:
            raise Refusal("Make one trait roll at a time.")
        if sum(len(term.dice) for term in self.terms) > MOST_DICE:
            raise _too_many_dice()
        terms, words = self._labelled()
        return Notation(tuple(terms), _number(str(self.modifier)), " ".join(words + comment))

    def _add(self, term: Term) -> None:
        self.terms.append(term)
        self.gaps.append([])

    def _word(self, word: str, *, is_last: bool) -> None:
        if keep := _TWICE.get(word.lower()):
            written = [term.written for term in self.terms]
            if "d20" not in written:
                raise Refusal(f"“{word}” follows a single d20. For another die, write it like 2d8{keep}.")
            place = written.index("d20")
            once = self.terms[place]
            self.terms[place] = Term(f"2d20{keep}", once.dice * 2, once.sign, keep=1, lowest=keep == "kl1")
        elif word == "-" and not is_last:
            pass  # a dash before a label
        elif _LOOKS_LIKE_DICE.search(word):
            raise Refusal(f"“{word[:20]}” looks like dice but is not. {_EXAMPLES}, and put any label after #.")
        else:
            self.gaps[-1].append(word)

    def _labelled(self) -> tuple[list[Term], list[str]]:
        """Words between dice label them, as in a pool. Otherwise they label the whole roll."""
        first, *between, last = self.gaps
        if not any(between):
            return self.terms, first + last
        labels, rest = ([first, *between], last) if first else ([*between, last], [])
        return [_named(term, " ".join(words)) for term, words in zip(self.terms, labels, strict=True)], rest


def _plain_term(token: re.Match[str], sign: int) -> Term:
    count, sides = int(token["count"] or 1), 100 if token["sides"] == "%" else _sides(token["sides"])
    if not 0 < count <= MOST_DICE:
        raise _too_many_dice()
    written = f"{count if count > 1 else ''}d{sides}{token['aces'] or ''}"
    dice = (Die(sides, aces=bool(token["aces"])),) * count
    if token["keep"]:
        keep, lowest = int(token["keep"].lstrip("hHlL") or 1), token["keep"][0] in "lL"
        if not 0 < keep <= count:
            raise Refusal(f"{written} can keep from 1 to {count} dice.")
        return Term(f"{written}k{'l' if lowest else 'h'}{keep}", dice, sign, keep, lowest)
    if token["reaching"]:
        if token["aces"]:
            raise Refusal("Dice that are counted cannot also ace. Leave out the !.")
        reaching = _number(token["reaching"])
        return Term(f"{written}>={reaching}", dice, sign, reaching=reaching)
    return Term(written, dice, sign)


def _trait_term(token: re.Match[str], sign: int) -> Term:
    if sign < 0:
        raise Refusal("A trait roll cannot be subtracted.")
    if not (target := _number(token["target"] or str(TARGET))):
        raise Refusal("A trait roll's target is at least 1.")
    against = f"t{target}" if target != TARGET else ""
    trait = Die(_sides(token["trait"] or token["extra"]), "Trait", aces=True)
    if token["extra"]:
        return Term(f"e{trait.sides}{against}", (trait,), target=target)
    wild = Die(_sides(token["wild"] or str(WILD_DIE)), "Wild", aces=True)
    written = f"s{trait.sides}{f'w{wild.sides}' if wild.sides != WILD_DIE else ''}{against}"
    return Term(written, (trait, wild), keep=1, target=target)


def _named(term: Term, label: str) -> Term:
    return replace(term, dice=tuple(replace(die, label=f"{label} {die.label}".strip()) for die in term.dice))


def _belongs_in_a_pool(term: Term) -> bool:
    return term.sign > 0 and term.dice[0].sides in LADDER and term.written.endswith(f"d{term.dice[0].sides}")


def _sides(digits: str) -> int:
    if not 2 <= int(digits) <= MOST_SIDES:
        raise Refusal(f"There is no d{digits[:20]}: a die has from 2 to {MOST_SIDES:,} sides.")
    return int(digits)


def _number(digits: str) -> int:
    if abs(int(digits)) > LARGEST_NUMBER:
        raise Refusal(f"{digits[:20]} is too large: numbers in a roll go up to {LARGEST_NUMBER:,}.")
    return int(digits)


def _too_many_dice() -> Refusal:
    return Refusal(f"A roll has from 1 to {MOST_DICE} dice.")
