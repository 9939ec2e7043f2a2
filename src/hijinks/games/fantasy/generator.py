"""The tables from which a Chapter is drafted. They were written for Hijinks."""

_COMPLICATIONS = (
    "The river is in flood",
    "A sworn knight takes you for the culprits",
    "The ritual is tonight, not at the full moon",
    "Your guide has sold you out",
    "The captives do not want rescuing",
    "Something older wakes underneath",
)

TABLES = {
    "client": ("A ferryman's widow", "The last monk of a hill shrine", "A goblin midwife", "A disgraced squire"),
    "wrong": (
        "The village's children have been taken as a tithe",
        "The well has run black since the tower was built",
        "Their dead have been pressed into an army",
        "The charter that keeps them free has been stolen",
    ),
    "mark": ("Baron Oswick, toll lord", "Mother Sallow, marsh witch", "Ithren, exiled archmage", "Gorrum, ogre king"),
    "strengths": ("Ancient d10, Many servants d8", "Iron hide d10, Cruel d8", "Sorcery d12, Spies in every inn d8"),
    "weaknesses": (
        "Bound by an oath d10, Proud d8",
        "Fears running water d10, Greedy d8",
        "Grieving d10, Never bluffs d8",
    ),
    "place": ("A drowned abbey", "A salt mine", "A bridge fort", "A barrow field", "A fair on a frozen lake"),
    "first complication": _COMPLICATIONS,
    "second complication": _COMPLICATIONS,
}
