"""Talents to pick from, by Role. They were written for Hijinks."""

from hijinks.games.leverage.talent import Talent

TALENTS: dict[str, list[Talent]] = {
    "Grifter": [
        Talent(name="Cold Read", text="You know what they want to hear.", role="Grifter", action="contest", add=[6]),
        Talent(name="Let Me Rephrase", text="You take it back before it lands.", reroll=True, price=1),
        Talent(name="Under Their Skin", text="One remark, and they are off balance.", weaken=True, opportunity=True),
    ],
    "Hacker": [
        Talent(name="Back Door", text="You were in here last week.", role="Hacker", include=1, limit="scene"),
        Talent(name="Loop the Feed", text="The guards watch an empty corridor.", time=2, price=1),
        Talent(name="Voice in Your Ear", text="You talk a friend through it.", give_die=8, limit="scene"),
    ],
    "Hitter": [
        Talent(
            name="Finish It",
            text="You do not let a fight drag on.",
            role="Hitter",
            action="contest",
            include=1,
            price=1,
            add=[6],
        ),
        Talent(name="Anything Is a Weapon", text="A tray, a hose, a hardback.", asset=8, price=1),
        Talent(
            name="Jacket Off", text="No more talking.", step_up=["Strength"], step_down=["Intelligence"], limit="scene"
        ),
    ],
    "Mastermind": [
        Talent(name="All Part of the Plan", text="You allowed for this.", ease=True, limit="scene"),
        Talent(name="Trust Me", text="The right word at the right moment.", give_points=1, opportunity=True),
        Talent(name="Read the Manual", text="You have studied how it is done.", use="Mastermind", price=1),
    ],
    "Thief": [
        Talent(name="Light Fingers", text="It was in your pocket all along.", role="Thief", action="basic", add=[6]),
        Talent(name="Against the Clock", text="You are calmest with seconds left.", action="timed", add=[8], price=1),
        Talent(name="Cased the Place", text="You spot what does not belong.", action="notice", add=[8]),
    ],
}
