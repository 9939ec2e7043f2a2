"""Leverage's rules are also played under the fantasy hack, wherever the two share them."""

import pytest

from tests.support.playing import Playing

JOB = """
title: The Test Job
characters:
  - name: Mara
    roles: {Thief: d10, Grifter: d8, Hacker: d6, Hitter: d4, Mastermind: d4}
    attributes: {Agility: d8, Alertness: d8, Intelligence: d8, Strength: d8, Vitality: d8, Willpower: d8}
    distinctions: [Magpie, Quiet, Proud]
    specialties: [Locks, Climbing]
    signature_assets: [{name: Rig, die: d8}, {name: Van}]
    talents:
      - {name: Deft, role: Thief, action: basic, add: d6}
      - {name: Push, include: 1, price: 1}
      - {name: Encore, reroll: yes, limit: job, opportunity: yes}
      - {name: Studied, use: Thief, limit: scene}
  - name: Odile
    roles: {Mastermind: d10, Grifter: d8, Hacker: d6, Hitter: d4, Thief: d4}
    attributes: {Agility: d8, Alertness: d8, Intelligence: d8, Strength: d8, Vitality: d8, Willpower: d8}
    distinctions: [Bossy]
    talents:
      - {name: Rage, step_up: Strength, step_down: Intelligence, steps: 2}
      - {name: Gadget, asset: d10}
      - {name: Coach, give_die: d8}
      - {name: Fund, give_points: 2}
      - {name: Rattle, weaken: yes}
      - {name: Smooth, ease: yes}
      - {name: Stall, time: 2}
      - {name: Polyglot, text: She speaks it.}
  - name: Bram
    roles: {Hitter: d10, Thief: d8, Grifter: d6, Hacker: d4, Mastermind: d4}
    attributes: {Agility: d8, Alertness: d8, Intelligence: d8, Strength: d8, Vitality: d8, Willpower: d8}
npcs:
  - {name: Crane, mark: yes, hidden: no, traits: [{name: Vain, die: d8}, Rich, {name: Guilty, die: d10, hidden: yes}]}
  - {name: Holt, traits: [Alert]}
complications: [{name: Police, die: d8}]
"""

FANTASY_WORDS = {"Grifter": "Bard", "Hacker": "Mage", "Hitter": "Warrior", "Mastermind": "Leader"}


@pytest.fixture
def new_job():
    def new_job(game="leverage", **rules):
        if game == "fantasy":
            return Playing(game, JOB, FANTASY_WORDS, **{"no_flashbacks": False} | rules)
        return Playing(game, JOB, **rules)

    return new_job


@pytest.fixture(params=["leverage", "fantasy"])
def game(request):
    return request.param


@pytest.fixture
def play(new_job, game):
    return new_job(game)


@pytest.fixture
def job(new_job):
    """For the rules that the fantasy hack changes."""
    return new_job()
