"""Moves, questions, views and narration. Knows no game; a game imports what it needs from here."""

from hijinks.engine.cards import Card, Section
from hijinks.engine.command import Command
from hijinks.engine.document import Document
from hijinks.engine.forecast import Chance, Forecast
from hijinks.engine.game import Game
from hijinks.engine.log import Line
from hijinks.engine.model import ByTag, Id, Model, Secret, Settable, Tagged
from hijinks.engine.move import Answer, Move, Query, Who
from hijinks.engine.offer import Offer
from hijinks.engine.params import Choice, DieSize, Named, Pick, Prose, Suggest, one_of
from hijinks.engine.play import Measure, Play
from hijinks.engine.prepared import Planned, Prepared, shelve
from hijinks.engine.question import Question, Roll
from hijinks.engine.sheet import Adventure, HouseRules, Sheet
from hijinks.engine.state import Character, GameState
from hijinks.engine.view import View

__all__ = [
    "Adventure",
    "Answer",
    "ByTag",
    "Planned",
    "Card",
    "Chance",
    "Character",
    "Choice",
    "Command",
    "DieSize",
    "Document",
    "Forecast",
    "Game",
    "GameState",
    "HouseRules",
    "Id",
    "Line",
    "Measure",
    "Model",
    "Move",
    "Named",
    "Offer",
    "Pick",
    "Play",
    "Prepared",
    "Prose",
    "Query",
    "Question",
    "Roll",
    "Secret",
    "Section",
    "Settable",
    "Sheet",
    "Suggest",
    "Tagged",
    "View",
    "Who",
    "one_of",
    "shelve",
]
