"""Talents to pick from, by Role. Wildshape is the source's; the rest were written for Hijinks."""

from hijinks.games.fantasy.talent import Power, Talent

TALENTS: dict[str, list[Talent]] = {
    "Bard": [
        Talent(name="Cutting Verse", text="A rhyme that follows them home.", role="Bard", action="contest", add=[6]),
        Talent(
            name="Song of Home", text="For a moment, nobody is far away.", recover=["Afraid", "Angry"], limit="scene"
        ),
        Talent(name="Second Verse", text="You meant that as the opening.", reroll=True, price=1),
    ],
    "Mage": [
        Talent(
            name="Wildshape",
            text="You take an animal's form.",
            price=1,
            step_up=["Warrior", "Thief"],
            step_down=["Mage"],
            steps=2,
        ),
        Talent(name="Mending Light", text="Flesh knits under your hand.", recover=["Injured"], steps=2, price=1),
        Talent(
            name="Flame Lore",
            hangs_on="Mage",
            tiers=[
                Power(name="Spark", text="A flame that goes where you point.", asset=6, limit="scene"),
                Power(name="Firebolt", text="You throw it.", role="Mage", action="contest", add=[6]),
                Power(name="Inferno", text="The air itself catches.", role="Mage", add=[10], include=1, price=1),
            ],
        ),
    ],
    "Warrior": [
        Talent(name="Mighty Blow", text="You put your whole weight in it.", role="Warrior", include=1, limit="scene"),
        Talent(name="Shield Wall", text="They must get past you first.", weaken=True, limit="scene"),
        Talent(name="Second Wind", text="There is always a little more.", recover=["Exhausted"], limit="scene"),
    ],
    "Leader": [
        Talent(
            name="Rallying Cry", text="They remember why they came.", recover=["Afraid", "Insecure"], steps=2, price=1
        ),
        Talent(name="Field Surgeon", text="You have seen worse.", role="Leader", action="basic", add=[6]),
        Talent(name="On My Mark", text="You see the opening for them.", give_die=8, limit="scene"),
    ],
    "Thief": [
        Talent(name="From the Shadows", text="They never saw you.", role="Thief", opportunity=True, add=[10]),
        Talent(name="Trap Sense", text="That flagstone is too clean.", action="notice", add=[8]),
        Talent(name="Wedge the Door", text="That will hold a little longer.", time=2, price=1),
    ],
}
