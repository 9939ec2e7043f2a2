"""Who should lead and Support each step, for the best chance with no Bennies spent.

First come the line-ups of leads, ranked by their promise: their chance if every step had the best Support there is.
Then each line-up's Support is searched by branch and bound. A plan is proven best when nothing left unexplored promised
more. The search uses floats, and its answer is then worked out exactly. Effort is counted in work, as games read
no clock.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import sumprod
from typing import NamedTuple

from hijinks.games.savage.action_cards import Draw
from hijinks.games.savage.odds.degrees import weights
from hijinks.games.savage.scoring import CRITICAL, RAISED, SUCCESS, SUPPORT_BONUS, Attempt, tokens_after

LARGEST_CREW = 8
QUICK = 4_000
THOROUGH = 200_000

_ROUNDING = 1e-12
_UNAIDED = tuple(float(bonus == 0) for bonus in SUPPORT_BONUS.values())

Floats = tuple[float, ...]
Help = Floats
"""The chance of each bonus from Support. Skills that give the same are one kind of help."""
Lineup = tuple[tuple[int, Attempt | None], ...]


class Post(NamedTuple):
    """A step to fill. `leads` are those who may lead it, each with their roll, or None if the skill is used up."""

    skill: str
    leads: Lineup
    draw: Draw
    takes_support: bool = True


class Member(NamedTuple):
    """`skills` are those that they can still Support with. `has_led` counts only this turn of the crew."""

    skills: tuple[tuple[str, Attempt], ...]
    has_led: bool = False


class Posting(NamedTuple):
    lead: int
    supporter: int | None = None
    skill: str = ""


class Plan(NamedTuple):
    postings: tuple[Posting, ...]
    proven: bool


@lru_cache(maxsize=256)
def best_plan(posts: tuple[Post, ...], crew: tuple[Member, ...], tokens: int, target: int, effort: int) -> Plan:
    return _Search(posts, crew, tokens, target, effort).plan()


@lru_cache(maxsize=1024)
def _chances(attempt: Attempt, most: int) -> Floats:
    found = weights(attempt, most)
    ways = sum(found)
    return tuple(weight / ways for weight in found)


@lru_cache(maxsize=1024)
def _ideal(helps: frozenset[Help]) -> Help:
    """Help that is as likely as any of these, or as none, to reach each bonus."""
    at_most = [min(column) for column in zip(*map(accumulate, {*helps, _UNAIDED}), strict=True)]
    return tuple(high - low for low, high in pairwise([0.0, *at_most]))


def _can_give(givers: Counter[int], leads: Sequence[int]) -> bool:
    """Whether one kind of help can go to all these leads, though nobody Supports themselves (by Hall's theorem)."""
    supply = givers.total()
    return len(leads) <= supply and leads.count(leads[-1]) <= supply - givers[leads[-1]]


def _matched(leads: Sequence[int], offers: list[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    """Ways to give each lead one of the offers, from someone else."""
    if not leads:
        yield []
        return
    for place, offer in enumerate(offers):
        if offer[0] != leads[0] and all(offer[0] != earlier[0] for earlier in offers[:place]):
            yield from ([offer, *rest] for rest in _matched(leads[1:], offers[:place] + offers[place + 1 :]))


class _Search:
    def __init__(self, posts: Sequence[Post], crew: Sequence[Member], tokens: int, target: int, effort: int) -> None:
        self.posts, self.crew, self.effort = posts, crew, effort
        counts = range(target + len(posts) + 1)
        self.start = tuple(float(count == min(tokens, counts[-1])) for count in counts)
        self.goal = tuple(float(count >= target) for count in counts)
        self.ideal = _ideal(frozenset(_chances(attempt, RAISED) for one in crew for _, attempt in one.skills))
        self.best: tuple[float, Lineup, tuple[Help, ...]] = (-1.0, (), ())
        self.unexplored = 0.0
        self.moves, self.promise, self.ahead = cache(self._moves), cache(self._promise), cache(self._ahead)

    def plan(self) -> Plan:
        lineups = self._lineups()
        # A greedy look at every line-up comes first, so that the rest of the effort goes where it is likeliest to pay.
        for width in (1, 2, None):
            for promise, lineup in lineups:
                if promise > self.best[0] + _ROUNDING:
                    offers = self._offers(lineup)
                    givers = {help: Counter(member for member, _ in each) for help, each in offers.items()}
                    self._support(lineup, givers, (), self.start, width)
        return Plan(self._postings(), self.effort > 0 and self.unexplored <= self.best[0] + _ROUNDING)

    def _moves(self, step: int, attempt: Attempt | None, help: Help) -> tuple[list[Floats], list[Floats]]:
        """The chance of going from each count of tokens to each other, as rows and as columns."""
        counts, post = len(self.goal), self.posts[step]
        degrees: defaultdict[int, float] = defaultdict(float, {} if attempt else {0: 1})
        for bonus, likely in zip(SUPPORT_BONUS.values(), help if post.takes_support else _UNAIDED, strict=True):
            if not (attempt and likely):
                continue
            for effect, cards in post.draw:
                share = likely * cards / sum(cards for _, cards in post.draw)
                for degree, chance in enumerate(_chances(attempt.plus(bonus + effect.modifier), counts), CRITICAL):
                    degrees[degree] += 0 if effect.fatal and degree < SUCCESS else share * chance
        rows = [[0.0] * counts for _ in range(counts)]
        for count, row in enumerate(rows):
            for degree, chance in degrees.items():
                row[min(tokens_after(count, degree), counts - 1)] += chance
        self.effort -= counts * counts // 8
        return list(map(tuple, rows)), list(zip(*rows, strict=True))

    def _times(self, matrix: Iterable[Floats], vector: Floats) -> Floats:
        self.effort -= len(vector)
        return tuple([sumprod(line, vector) for line in matrix])

    def _leads(self, step: int, led: int) -> Iterator[tuple[int, Attempt | None, int]]:
        """Who may lead, with their roll and the set of bits of those who will then have led."""
        for member, attempt in self.posts[step].leads:
            if not led >> member & 1:
                yield member, attempt, (led | 1 << member) % ((1 << len(self.crew)) - 1)

    def _promise(self, step: int, led: int) -> Floats:
        """By count of tokens, the chance if leads could be chosen as the heist went, each with the ideal help."""
        if step == len(self.posts):
            return self.goal
        options = [self._promise_of(step, attempt, after) for _, attempt, after in self._leads(step, led)]
        return tuple(map(max, zip(*options, strict=True)))

    def _promise_of(self, step: int, attempt: Attempt | None, led: int) -> Floats:
        return self._times(self.moves(step, attempt, self.ideal)[0], self.promise(step + 1, led))

    def _lineups(self) -> list[tuple[float, Lineup]]:
        """The most promising, best first, from a beam search."""
        width = max(self.effort // (3 * len(self.posts) * len(self.goal)), 2)
        promise_of = cache(self._promise_of)
        led = sum(member.has_led << place for place, member in enumerate(self.crew))
        beam: list[tuple[float, Lineup, int, Floats]] = [(1.0, (), led, self.start)]
        for step in range(len(self.posts)):
            grown = [
                (sumprod(tokens, promise_of(step, attempt, after)), (*lineup, (member, attempt)), after, tokens)
                for _, lineup, led, tokens in beam
                for member, attempt, after in self._leads(step, led)
            ]
            grown.sort(key=lambda each: -each[0])
            self.unexplored = max([self.unexplored, *(promise for promise, *_ in grown[width : width + 1])])
            beam = [
                (promise, lineup, led, self._times(self.moves(step, lineup[-1][1], self.ideal)[1], tokens))
                for promise, lineup, led, tokens in grown[:width]
            ]
        return [(promise, lineup) for promise, lineup, _, _ in beam]

    def _offers(self, lineup: Lineup) -> dict[Help, list[tuple[int, str]]]:
        """Who could give each kind of help, and with which skill, once the leads' own skills are set aside."""
        taken = {(member, post.skill) for (member, _), post in zip(lineup, self.posts, strict=True)}
        offers: dict[Help, list[tuple[int, str]]] = {}
        for place, member in enumerate(self.crew):
            for skill, attempt in member.skills:
                if (place, skill) not in taken:
                    offers.setdefault(_chances(attempt, RAISED), []).append((place, skill))
        return offers

    def _ahead(self, attempts: tuple[Attempt | None, ...], help: Help) -> Floats:
        """By count of tokens, the chance over the last steps if each of their leads had this help."""
        if not attempts:
            return self.goal
        rows, _ = self.moves(len(self.posts) - len(attempts), attempts[0], help)
        return self._times(rows, self.ahead(attempts[1:], help))

    def _support(
        self,
        lineup: Lineup,
        givers: dict[Help, Counter[int]],
        given: tuple[Help, ...],
        tokens: Floats,
        width: int | None,
    ) -> None:
        """Try the most promising kinds of help for the next step, and go on from each."""
        step = len(given)
        if step == len(lineup):
            self.best = sumprod(tokens, self.goal), lineup, given
            return
        if self.effort <= 0 and self.best[1]:
            return
        lead, attempt = lineup[step]
        later = tuple(attempt for _, attempt in lineup[step + 1 :])
        options = []
        for help in [_UNAIDED, *(givers if attempt and self.posts[step].takes_support else ())]:
            helped = [member for (member, _), had in zip(lineup, given, strict=False) if had == help]
            if help is _UNAIDED or _can_give(givers[help], [*helped, lead]):
                now = (*given, help)
                left = frozenset(kind for kind, members in givers.items() if members.total() > now.count(kind))
                after = self._times(self.moves(step, attempt, help)[1], tokens)
                options.append((sumprod(after, self.ahead(later, _ideal(left))), now, after))
        for promise, now, after in sorted(options, key=lambda option: -option[0])[:width]:
            if promise > self.best[0] + _ROUNDING:
                self._support(lineup, givers, now, after, width)

    def _postings(self) -> tuple[Posting, ...]:
        _, lineup, given = self.best
        postings = [Posting(member) for member, _ in lineup]
        for help, offers in self._offers(lineup).items():
            steps = [step for step, had in enumerate(given) if had == help]
            matches = _matched([lineup[step][0] for step in steps], offers)
            for step, offer in zip(steps, next(matches), strict=True):
                postings[step] = Posting(lineup[step][0], *offer)
        return tuple(postings)
