"""Sheets and adventures as people type them, with a game made up to hold every kind of field."""

import json
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from hijinks import engine
from hijinks.engine import DieSize, Document
from hijinks.engine.documents import (
    LARGEST_FILE,
    LONGEST_DOCUMENT,
    check_sheet,
    decode,
    parse,
    read_adventure,
    to_json,
    to_yaml,
)
from hijinks.errors import Fault, Faults
from hijinks.tables.catalogue import load_game

Knack = Literal["street_smarts", "fast_talk"]


class Traits(Document):
    grit: DieSize
    wits: DieSize = Field(title="Quick thinking")


class Talent(Document):
    name: str
    uses: int = Field(1, ge=1, le=5)


class Sheet(engine.Sheet):
    traits: Traits
    knacks: list[Knack] = []
    ratings: dict[Knack, int] = {}
    gear: dict[str, DieSize] = {}
    talents: list[Talent] = []
    mottos: list[str] = []
    pool: list[DieSize] = []
    retired: bool = False
    luck: int | None = 3
    code: str = Field("A1", pattern="^[A-Z][0-9]$")
    notes: str = ""

    def faults(self, rules):
        for index, talent in enumerate(self.talents):
            if talent.name == "Flight":
                yield Fault(f"talents.{index}.name", "Nobody flies.")

    def creation_faults(self, rules):
        if self.traits.grit + self.traits.wits != 14:
            yield Fault("traits", "Share out a d8 and a d6.")


class Lock(Document):
    kind: Literal["lock"] = "lock"
    pins: int = 3


class Guard(Document):
    kind: Literal["guard"] = "guard"
    die: DieSize = 6


class Adventure(engine.Adventure[Sheet]):
    obstacles: list[Annotated[Lock | Guard, Field(discriminator="kind")]] = []


class State(engine.GameState[engine.Character[Sheet], engine.HouseRules]):
    pass


def from_elsewhere(data):
    if isinstance(data, dict) and "hero" in data:
        return Sheet(name=data["hero"]["called"], traits=Traits(grit=8, wits=6)), ["the portrait"]
    return None


GAME = engine.Game("caper", "Caper", State, [], adventure=Adventure, importers={"Elsewhere": from_elsewhere})

CLEAN = """\
name: Zoë
traits:
  grit: d8
  wits: d6
knacks: [street_smarts]
talents:
  - name: Nine Lives
    uses: 2
"""
ZOE = Sheet(
    name="Zoë", traits=Traits(grit=8, wits=6), knacks=["street_smarts"], talents=[Talent(name="Nine Lives", uses=2)]
)


def sheet(text):
    return check_sheet(GAME, text).accepted()


def faults(text, **how):
    return list(map(str, check_sheet(GAME, text, **how).faults))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("d8", "D8"),
        ("d8", "8"),
        ("d8", "1d8"),
        ("grit", "GRIT"),
        ("wits", "Quick Thinking"),
        ("[street_smarts]", "Street Smarts"),
        ("[street_smarts]", "[street-smarts, '', ~]"),
        ("uses: 2", "uses: '2'"),
        ("uses: 2", "uses: 2.0"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("  ", "\t"),
        ("  ", "\xa0\xa0"),
        ("name: Zoë", "\ufeffname: Zoe\u0308"),
        ("name: Zoë", '---\nname: "Z\\eo\x07ë\\u202e"'),
        ("name: Zoë", "name: Zoë\nGame: Caper\nformat: 1\nnotes:\ngear:\nluck: ''"),
        ("  grit: d8\n  wits: d6", "  - grit: d8\n  - wits: d6"),
        ("  grit: d8\n", "  <<: {grit: d8, wits: d4}\n"),
        ("  - name: Nine Lives\n    uses: 2", "  name: Nine Lives\n  uses: 2"),
    ],
)
def test_a_file_as_typed_reads_as_the_clean_one(clean, typed):
    assert clean in CLEAN
    assert sheet(CLEAN.replace(clean, typed)) == ZOE


@pytest.mark.parametrize("name", ["No", "007", "1:30", "1.10", "2024-01-02", "Null", "0x1F"])
def test_text_that_looks_like_something_else_stays_as_typed(name):
    assert sheet(CLEAN.replace("Zoë", name)).name == name


@pytest.mark.parametrize("fenced", ["```\n{}```", "\n```yaml\n{}\n```\n\n", "``` JSON \r\n{}\r\n```"])
@pytest.mark.parametrize("write", [to_yaml, to_json])
def test_a_file_copied_from_a_chat_may_keep_its_fence(fenced, write):
    assert sheet(fenced.format(write(ZOE))) == ZOE


def test_a_fence_counts_as_a_line_and_one_inside_is_only_text():
    assert faults(f"```\n{CLEAN}Name: Twice\n```") == ["name: This is given twice. Keep one. (line 10)"]
    assert sheet(CLEAN + "notes: |\n  ```\n  Run\n  ```").notes == "```\nRun\n```"


def test_text_copied_from_a_terminal_loses_its_colour_codes():
    assert sheet(CLEAN.replace("Zoë", "\x1b[1;32mZoë\x1b[0m [2m")).name == "Zoë [2m"


def test_short_forms_mean_what_they_say():
    text = f"{CLEAN}  - Poker Face\npool: d10 2d8\nluck: none\nretired: Yes\nmottos:\n  - Rule one: never run\n"
    read = sheet(text + "ratings: {Fast Talk: −2}")
    assert read.talents[1] == Talent(name="Poker Face")
    assert (read.pool, read.luck, read.retired) == ([10, 8, 8], None, True)
    assert (read.mottos, read.ratings) == (["Rule one: never run"], {"fast_talk": -2})


@pytest.mark.parametrize("indent", [None, "\t"])
def test_a_form_posts_only_text_and_its_blanks_are_not_given(indent):
    talents = [{"name": "", "uses": ""}, {"name": "Nine Lives", "uses": "2"}]
    form = {"name": "Zoë", "traits": {"grit": "8", "wits": "6"}, "knacks": ["", "street_smarts"], "talents": talents}
    assert sheet(json.dumps(form | {"luck": "", "gear": {"": ""}}, indent=indent)) == ZOE


def test_a_fault_in_a_form_names_the_row_as_it_was_posted():
    form = {"name": "", "traits": {"grit": "", "wits": ""}, "talents": [{"name": ""}, {"name": "Flight"}]}
    places = [fault.place for fault in check_sheet(GAME, json.dumps(form), new=True).faults]
    assert places == ["name", "traits.grit", "traits.wits", "talents.1.name"]


def test_every_fault_comes_at_once_with_its_place_and_line():
    text = CLEAN.replace("grit: d8", "gritt: d7").replace("street_smarts", "street smrts").replace("uses: 2", "uses: 9")
    assert faults(text + "  - Flight\nName: Twice\n", new=True) == [
        "name: This is given twice. Keep one. (line 10)",
        "traits.gritt: There is no “gritt” here. Did you mean “grit”? (line 3)",
        "traits.grit: “d7” is not a choice here. Use d4, d6, d8, d10 or d12. (line 3)",
        "knacks.0: “street smrts” is not a choice here. Did you mean “street_smarts”? (line 5)",
        "talents.0.uses: Give a number from 1 to 5 for this, not 9. (line 8)",
        "talents.1.name: Nobody flies. (line 9)",
    ]


def test_a_fault_in_json_has_its_line_too():
    text = '{\n"name": "a \\": b",\n"traits": {\n"grit": 8,\n"wits": 6,\n"wits": 6}}'
    assert faults(text) == ["traits.wits: This is given twice. Keep one. (line 6)"]


def test_a_value_that_its_model_refuses_is_a_fault_among_the_others():
    assert [fault.split(":")[0] for fault in faults(CLEAN + "code: nope\nluck: lots")] == ["luck", "code"]


def test_a_veteran_gets_advice_where_a_new_character_is_refused():
    veteran = CLEAN.replace("d8", "d12")
    assert check_sheet(GAME, veteran).advice == [Fault("traits", "Share out a d8 and a d6.")]
    assert faults(veteran) == []
    assert faults(veteran, new=True) == ["traits: Share out a d8 and a d6. (line 2)"]


def bomb(levels):
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Just some words", "not a set of keys"),
        ("title: A Job\ncharacters: []", "an adventure, not a character"),
        (CLEAN + "format: 2\nwings: 2", "in format 2.*Upgrade"),
        (CLEAN + "game: savage\nwings: 2", "for the game “savage”"),
        (CLEAN + "notes: He said: run", "Line 9.*quotes round text that holds a colon"),
        (CLEAN + 'notes: "Never closed\n\n', "Line 9.*Close the quotes"),
        (CLEAN + "gear:\n\tRope: d6", "Line 10.*not tabs"),
        ('{\n  // Who she is\n  "name": "Zoë"\n}', "Line 2.*JSON has no comments"),
        (CLEAN + "---\n" + CLEAN, "several documents"),
        ('{"hijinks": "table", "format": 1}\n{"seq": 1}\n', "several JSON documents, as an exported table"),
        (CLEAN + "notes: " + "x" * 10_001, "at most 10,000 characters"),
        (CLEAN + "mottos: [" + "x," * 501 + "]", "at most 500 items"),
        (CLEAN + "#" * LONGEST_DOCUMENT, "too long"),
        (CLEAN + f"notes: &long {'x' * 9_000}\nmottos: [{'*long, ' * 99}]", "too long"),
        ("[" * 200_000, "nested"),
        ("[" * 50 + "]" * 50, "nested"),
        ("name: &self [*self]", "nested"),
        (bomb(12), "more than 50,000"),
        ('{"hero": 3}', "from Elsewhere.*damaged"),
        (json.dumps({"hero": {"called": "x" * 301}}), "at most 300 characters"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_file_that_cannot_be_read_gets_one_fault_that_names_the_cause(text, cause):
    with pytest.raises(Faults, match=cause) as refusal:
        sheet(text)
    assert len(refusal.value.faults) == 1


def test_faults_stop_at_a_hundred():
    found = faults(CLEAN + "".join(f"key{n}: 1\n" for n in range(5_000)))
    assert found[100:] == ["There are more faults than these 100."]


def test_another_tools_file_is_recognised_and_says_what_was_skipped():
    checked = check_sheet(GAME, '{"hero": {"called": "Zoe\\u0308\\u001b"}}')
    assert (checked.sheet.name, checked.source, checked.skipped) == ("Zoë", "Elsewhere", ["the portrait"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_in_any_unicode_encoding(encoding):
    assert sheet(decode(CLEAN.encode(encoding))) == ZOE


@pytest.mark.parametrize(
    ("file", "cause"), [(CLEAN.encode("cp1252"), "UTF-8"), (b" " * (LARGEST_FILE + 1), "long")], ids=["ansi", "huge"]
)
def test_other_bytes_are_refused(file, cause):
    with pytest.raises(Faults, match=cause):
        decode(file)


def test_yaml_is_written_as_a_person_would():
    written = to_yaml(ZOE.model_copy(update={"notes": "One.\nTwo.", "pool": [10, 8]}), GAME)
    assert written.startswith("name: Zoë\ngame: caper\nformat: 1\ntraits:\n  grit: d8\n")
    assert written.endswith("talents:\n  - name: Nine Lives\n    uses: 2\npool: [d10, d8]\nnotes: |-\n  One.\n  Two.\n")


def test_an_adventure_keeps_its_kinds_of_obstacle_and_checks_its_characters():
    adventure = Adventure(title="The Vault", characters=[ZOE], obstacles=[Guard(), Lock(pins=5)])
    assert read_adventure(GAME, to_yaml(adventure, GAME)) == adventure
    with pytest.raises(Faults, match=r"^obstacles.0.die: “d7”.*\ncharacters.0.talents.0.name: Nobody flies"):
        read_adventure(GAME, to_yaml(adventure).replace("Nine Lives", "Flight").replace("guard", "Guard\n    die: d7"))


WORDS = st.lists(st.sampled_from([*"ab é#:-'\"\\\n\t[]{},&*!|>%@~😀", "null", "word " * 20])).map(
    lambda p: "".join(p).strip()
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(notes=WORDS, mottos=st.lists(WORDS.filter(bool), max_size=3), luck=st.none() | st.integers(-9, 9))
def test_what_is_written_reads_back_the_same(notes, mottos, luck):
    written = ZOE.model_copy(update={"notes": notes, "mottos": mottos, "luck": luck})
    assert sheet(to_yaml(written, GAME)) == sheet(to_json(written, GAME)) == written


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "grit", "x"]), inner),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(field=st.sampled_from(list(Sheet.model_fields)), value=ANYTHING, cut=st.integers(0, len(CLEAN)), noise=WORDS)
def test_any_file_gives_a_sheet_or_faults(field, value, cut, noise):
    for text in (json.dumps(parse(CLEAN) | {field: value}), CLEAN[:cut] + noise + CLEAN[cut:]):
        checked = check_sheet(GAME, text)
        assert checked.faults or Sheet.model_validate(checked.sheet.model_dump()) == checked.sheet


def test_a_step_with_dice_that_do_not_exist_is_a_fault_in_the_file():
    job = "{title: T, scenes: [{name: A, obstacles: [{name: B, kind: timed, steps: [Open it (2d7)]}]}]}"
    with pytest.raises(Faults, match=r"steps.*d7"):
        read_adventure(load_game("leverage"), job)
