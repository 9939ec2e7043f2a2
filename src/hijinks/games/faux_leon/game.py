"""Faux Leon, as the engine meets it."""

from hijinks.engine import Game
from hijinks.engine.moves.planning import PlanScene
from hijinks.games.faux_leon.moves import acting, gear, goodchild, opposing, preparing
from hijinks.games.faux_leon.obstacles import Mission
from hijinks.games.faux_leon.state import State

GAME = Game(
    name="faux-leon",
    title="Faux Leon",
    blurb="Stylish spies in a surreal city, with three lives each. Whoever dies takes over as the GM.",
    credit="By Russell Collins.",
    gm_title="Goodchild",
    gm_takes_turns=True,
    party_title="Agents",
    adventure_title="mission",
    state=State,
    adventure=Mission,
    moves=[
        *(acting.Act, acting.Defend, acting.Lend, acting.SendAdmirer, acting.Stalk),
        *(gear.KitUp, gear.Buy, gear.Holdout, gear.Reward, gear.Restore, gear.Improve),
        *(goodchild.Launch, goodchild.Brief, goodchild.OpenScene, opposing.Deal, opposing.Aim, opposing.Retry),
        *(goodchild.EndScene, opposing.Overrule, preparing.PlanObstacle, PlanScene, preparing.Balance),
    ],
)
