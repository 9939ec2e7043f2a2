"""Savage heists, as the engine meets it."""

from hijinks.engine import Game
from hijinks.games.savage import importers
from hijinks.games.savage.adventure import Mission
from hijinks.games.savage.moves import calling, heists, influence, mission, preparing, rolls
from hijinks.games.savage.state import State

GAME = Game(
    name="savage",
    title="Savage heists",
    blurb="Savage Worlds capers in one sitting: a legwork montage, flashbacks, and every step on the board.",
    credit="House rules by Richard Gaywood, after Eric Lamoureux's Wiseguys, for Savage Worlds (Pinnacle).",
    party_title="Crew",
    adventure_title="mission",
    state=State,
    adventure=Mission,
    importers={"Foundry's SWADE": importers.swade, "Savaged.us": importers.savaged_us},
    moves=[
        *(rolls.Check, calling.Call, calling.Face, rolls.Try, rolls.Keep, rolls.Bennie, rolls.Support, calling.NpcRoll),
        *(influence.Legwork, influence.Dig, influence.Flashback, rolls.Pass),
        *(influence.Pack, influence.Gear, influence.Grant, influence.Refuse),
        *(heists.Declare, heists.Lead, heists.PickLead, heists.BackUp, heists.Propose, heists.Adopt, heists.GoIn),
        *(heists.Consequence, heists.Crew),
        *(mission.Begin, mission.OpenScene, mission.Finish, mission.NewSession, mission.Award, mission.Condition),
        *(mission.GrantAdvance, mission.Advance, calling.Overrule),
        *(preparing.PlanScene, preparing.PlanObstacle, preparing.PlanHeist, preparing.AddNpc, preparing.Balance),
    ],
)
