"""Riveted, as the engine meets it."""

from hijinks.engine import Game
from hijinks.engine.moves.planning import PlanScene
from hijinks.games.riveted.adventure import Chapter
from hijinks.games.riveted.moves import levels, peril, points, rolling, story
from hijinks.games.riveted.state import State

GAME = Game(
    name="riveted",
    title="Riveted",
    blurb="Gaslight adventure on a single d20. Class and style carry you far, and three slips may be your last.",
    credit="By the authors of the Riveted RPG core rules.",
    adventure_title="chapter",
    state=State,
    adventure=Chapter,
    moves=[
        *(rolling.Ask, story.Face, rolling.MakeCheck, rolling.Try, rolling.Style),
        *(rolling.Karma, rolling.SpendChance, rolling.Keep),
        *(peril.FaceDeath, peril.CheatDeath, peril.Succumb, peril.Decide, peril.Consequence),
        *(points.Award, points.Invoke, points.Shift, points.Grant, points.Decline),
        *(points.Change, points.Approve, points.Veto, levels.GrantLevel, levels.LevelUp, levels.Respread),
        *(story.Begin, story.OpenScene, story.Finish, points.NewSession, rolling.Overrule),
        *(PlanScene, story.PlanObstacle, story.AddNpc, story.Balance),
    ],
)
