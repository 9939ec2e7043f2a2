"""The Actions that are played in the past (LEV-33, LEV-35)."""

from hijinks.engine import Id, Play, Question
from hijinks.games.leverage.actions.basic import Basic
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.state import State
from hijinks.games.leverage.things import Element


class Flashback(Contest):
    tag: str = "leverage.flashback"
    title = "Flashback"

    def opening(self) -> str:
        return f"Flashback: {self.actor.name} set out to get “{self.goal}”."

    def conclude(self, play: Play[State]) -> None:
        if self.won:
            asset = self.make(play, Element(name=self.goal, kind="asset", lasts="scene", holder=self.actor.who))
            play.tell(f"It worked: {self.actor.name} has {asset}.", tone="good")
        else:
            play.tell(f"It happened, but it is no use to {self.actor.name} now.", tone="bad")

    def retract(self, play: Play[State]) -> None:
        self.gave_in = False


class Invited(Question):
    tag: str = "leverage.invited"
    character: Id
    skippable = True

    def skipped(self, play: Play[State]) -> None:
        go_to_showdown_when_ready(play)


class ShowdownDue(Question):
    tag: str = "leverage.showdown-due"


class WrapUpFlashback(Basic):
    tag: str = "leverage.wrap-up"
    recipient: Id
    title = "Wrap-Up Flashback"
    can_complicate = False

    def opening(self) -> str:
        return f"Flashback: {self.actor.name} set up “{self.goal}”."

    def conclude(self, play: Play[State]) -> None:
        if self.won:
            asset = self.make(play, Element(name=self.goal, kind="asset", holder=self.recipient, for_showdown=True))
            play.tell(f"It worked: {play.state.characters[self.recipient].name} has {asset}.", tone="good")
        else:
            play.tell(f"{self.actor.name}'s groundwork comes to nothing.", tone="bad")
        go_to_showdown_when_ready(play)

    def retract(self, play: Play[State]) -> None:
        play.state.close(*play.state.open(ShowdownDue))


def go_to_showdown_when_ready(play: Play[State]) -> None:
    state = play.state
    rolling = any(isinstance(action, WrapUpFlashback) for action in state.actions.values())
    waiting = any(isinstance(question, Invited | ShowdownDue) for question in state.questions)
    if state.wrap_up and not (state.wrap_up.showdown_begun or rolling or waiting):
        text = f"The pieces are in place. Who faces the {state.mark_title}?"
        play.ask(ShowdownDue(text=text, character=state.wrap_up.caller))
