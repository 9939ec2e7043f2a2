"""Leverage, as the engine meets it."""

from hijinks.engine import Game
from hijinks.games.leverage.adventure import Job
from hijinks.games.leverage.importers import importers
from hijinks.games.leverage.moves import (
    advancing,
    assets,
    assisting,
    calling,
    flashbacks,
    job,
    naming,
    preparing,
    rolling,
    rulings,
    wrap_up,
)
from hijinks.games.leverage.sheet import RapSheet
from hijinks.games.leverage.state import State

GAME = Game(
    name="leverage",
    title="Leverage",
    blurb="A crew of expert criminals cons the powerful on behalf of their victims. Dice pools, twists and flashbacks.",
    credit="By Cam Banks and Rob Donoghue (Margaret Weis Productions), as summarised by @CasualEffects.",
    gm_title="Fixer",
    party_title="Crew",
    adventure_title="Job",
    state=State,
    adventure=Job,
    importers=importers(RapSheet),
    moves=[
        *(calling.Call, calling.Attempt, calling.Contest, calling.Timed, calling.Trivial, calling.BuyTime, job.Face),
        *(rolling.Try, rolling.GiveIn, rolling.WaveThrough, rolling.Include, rolling.RollAgain, rolling.Keep),
        *(rolling.Choose, assisting.Assist, naming.Name, naming.StepUp),
        *(assets.Asset, assets.Prolong, assets.HandOver, assets.Lose, assets.Regain, assets.Use, assets.Dismiss),
        *(flashbacks.Flashback, flashbacks.Taunt, flashbacks.LeadIn, flashbacks.Remember, flashbacks.LetItGo),
        *(wrap_up.WrapUp, wrap_up.PayFor, wrap_up.JoinIn, wrap_up.SitOut, wrap_up.Showdown),
        *(job.Begin, job.NextAct, job.OpenScene, job.EndScene, job.Finish),
        *(preparing.AddNpc, preparing.AddTrait, preparing.Create, preparing.PlanScene, preparing.PlanObstacle),
        *(preparing.Balance, preparing.DraftJob, preparing.BeginDraft),
        *(rulings.Overrule, rulings.Stakes, rulings.Situational, rulings.Boost, rulings.Award, rulings.Free),
        *(advancing.Buy, advancing.SwapAssets, advancing.FillIn),
    ],
)
