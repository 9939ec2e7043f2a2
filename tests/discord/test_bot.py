"""The real discord.py, against the stand-in."""

import pytest

from hijinks.discord import client
from hijinks.errors import Refusal
from hijinks.tables.hall import Hall
from hijinks.tables.store import Store
from hijinks.tables.store.backup import back_up, restore
from tests.discord.channel import bot_in_a_channel, said
from tests.discord.stand_in import TOKEN, controls

pytestmark = pytest.mark.anyio


@pytest.fixture
async def channel(caplog):
    async with Hall(Store()) as hall, bot_in_a_channel(hall) as channel:
        yield channel
    logged = caplog.get_records("call")
    assert channel.discord.faults == []
    assert [each.getMessage() for each in logged if each.exc_info or TOKEN in each.getMessage()] == []


async def called_to_roll(channel):
    await channel.slash("Gil", "table", game="leverage")
    await channel.do("Ann", "claim Mara")
    await channel.do("Gil", "call Mara stakes=30")
    return await channel.asks("beat 30")


async def test_a_pool_is_built_from_a_menu_after_a_restart_and_only_by_its_seat(channel):
    question = await called_to_roll(channel)
    await channel.restart()
    assert "for Ann to answer" in said(await channel.press("Bo", question, "Roll"))
    [form] = await channel.press("Ann", question, "Roll")
    [form] = await channel.pick("Ann", form, "Thief", "Agility")
    assert "Complication" in form["content"]
    await channel.press("Ann", form, "Roll")
    await channel.shows("Mara Quill fails")
    assert "no longer open" in said(await channel.press("Ann", question, "Roll"))
    assert channel.discord.syncs == 1


@pytest.mark.parametrize(
    ("game", "claim", "moves", "question", "button", "outcome"),
    [
        ("fantasy", "Karg", ["Gil: contest Karg Troll", "Gil: overrule success"], "what Stress", "Impose", "Injured"),
        (
            "faux-leon",
            "Okoro",
            ["Gil: launch --stay", "Gil: scene One", "Gil: deal door", "Ann: act Devices", "Gil: deal officer"],
            None,
            None,
            "Officer",
        ),
        ("savage", "Wren", ["Gil: call Stealth Wren"], "roll Stealth", "Roll (Success", "🎲"),
        ("riveted", "Nine", ["Gil: ask Nine difficulty=tough"], "Tough", "Spend Style", "makes it Normal|Style Point"),
    ],
)
async def test_a_scene_of_each_other_game(channel, game, claim, moves, question, button, outcome):
    await channel.slash("Gil", "table", game=game)
    for line in [f"Ann: claim {claim}", *moves]:
        assert await channel.do(*line.split(": ")) == "Done."
    if question:
        [answer] = await channel.press("Ann", await channel.asks(question), button)
        if controls(answer):
            await channel.press("Ann", (await channel.pick("Ann", answer, outcome))[0], button)
    await channel.shows(outcome.rpartition("|")[2])


async def test_missing_words_are_asked_for_in_a_modal(channel):
    await called_to_roll(channel)
    [form] = await channel.slash("Ann", "do", move="asset")
    modal = await channel.press("Ann", form, "Type")
    typed = [{"type": 18, "component": {"type": 4, "custom_id": "name", "value": "A long ladder"}}]
    [form] = await channel.discord.interact("Ann", 5, {"custom_id": modal["custom_id"], "components": typed}, form)
    await channel.press("Ann", form, "Create")
    await channel.shows("A long ladder d6")


async def test_do_suggests_only_this_seats_moves_and_no_secrets(channel):
    await called_to_roll(channel)

    async def suggested(name, typed):
        return str((await channel.slash(name, "do", kind=4, move=typed))["choices"])

    assert (await suggested("Ann", "")).startswith("[{'name': 'Roll:")
    assert ("reveal" in await suggested("Gil", "rev"), "Vera" in await suggested("Gil", "reveal V")) == (True, True)
    assert "Vera" not in await suggested("Ann", "reveal V") + await suggested("Ann", "try V")


async def test_secrets_go_only_in_their_own_seats_replies(channel):
    await called_to_roll(channel)
    assert "PLANTED" in await channel.do("Gil", "secret PLANTED-plot")
    await channel.do("Gil", "whisper Ann PLANTED-whisper")
    for _ in range(25):
        await channel.hall.play(channel.table, "s1", "say and so on")
    await channel.do("Bo", "say over")
    await channel.shows("over")
    assert "PLANTED-whisper" in said(await channel.slash("Ann", "status"))
    assert "PLANTED" not in str([channel.discord.posted, await channel.slash("Bo", "status")])


async def test_a_repeated_event_plays_once_and_a_rate_limit_loses_nothing(channel):
    await channel.slash("Gil", "table", game="riveted", times=2)
    channel.discord.rate_limits = 2
    await channel.do("Ann", "say once", times=2)
    await channel.hall.play(channel.table, "s1", "say from the web")
    await channel.shows("from the web")
    assert (said(channel.discord.posted).count("Ann: once"), len(channel.hall.store.tables())) == (1, 1)


async def test_players_text_cannot_ping_or_format_and_long_replies_are_paged(channel):
    await channel.slash("Gil", "table", game="leverage")
    await channel.do("Ann", "say @everyone <#1> **loud** https://a.test\n# big")
    assert (await channel.shows("everyone"))["content"].endswith(
        "@\u200beveryone \\<\\#1\\> \\*\\*loud\\*\\* https:\u200b//a.test \\# big"
    )
    for number in range(60):
        await channel.hall.play(channel.table, "s1", f"create asset {number}{'_🎲' * 100} --shown")
    await channel.slash("Ann", "status")
    await channel.discord.until(
        lambda: any("59" in said(each) and len(each) > 5 for each in channel.discord.replies.values())
    )


@pytest.mark.parametrize(
    ("dice", "shown"), [("6 8 10", "d10"), ("s8-2", "Wild"), ("1d20 adv", "d20"), ("4d6kh3", "**")]
)
async def test_roll_takes_each_dialect_with_no_table(channel, dice, shown):
    await channel.slash("Ann", "roll", dice=dice)
    assert shown in (await channel.shows("Ann rolls"))["content"]


async def test_odds_undo_and_a_character_from_a_file(channel):
    assert "**53%** success" in said(await channel.slash("Ann", "odds", question='leverage roll "2d8" --beat 8'))
    await channel.slash("Gil", "table", game="savage")
    channel.discord.file = "\ufeffname: Zoë\r\nskills: {stealth: D8}".encode()
    file = {
        "id": "7",
        "size": 40,
        "filename": "z.yaml",
        "url": f"http://{channel.discord.address}/file",
        "proxy_url": "",
    }
    sheet = said(await channel.slash("Ann", "sheet", resolved={"attachments": {"7": file}}, file="7"))
    assert channel.hall.access.seat_of(channel.table, sheet.rpartition("#token=")[2][:-1])
    assert "**81%** Success" in said(await channel.slash("Ann", "odds", question="check Stealth"))
    await channel.slash("Ann", "undo")
    await channel.shows("takes back")


async def test_each_mistake_in_setting_up_gets_a_sentence(channel):
    assert "Start one with /table" in await channel.do("Ann", "say hello")
    assert "Send Messages" in said(await channel.slash("Gil", "table", game="savage", permissions=0))
    await channel.slash("Gil", "table", game="savage")
    assert "has a table" in said(await channel.slash("Ann", "table", game="riveted"))
    for token, cause in (("", "Set HIJINKS_DISCORD_TOKEN"), ("wrong", "does not know that token")):
        with pytest.raises(Refusal, match=cause):
            await client.invitation(token)
    assert "client_id=900" in await client.invitation(TOKEN)


async def test_someone_who_was_removed_needs_the_invite_to_sit_down_again(channel):
    await channel.slash("Gil", "table", game="savage")
    await channel.do("Ann", "claim Wren")
    await channel.do("Gil", "remove-seat Ann")
    assert "ask for its invite" in await channel.do("Ann", "claim Wren")
    assert "opens no table" in said(await channel.slash("Ann", "table", invite="wrong"))
    await channel.slash("Ann", "table", invite=channel.hall.access.invite(channel.table))
    assert await channel.do("Ann", "claim Wren") == "Done."


def buttons(channel):
    return [control["label"] for message in channel.discord.posted for control in controls(message)]


async def test_a_question_is_replaced_when_its_odds_or_its_seat_change(channel):
    await channel.slash("Gil", "table", game="savage")
    await channel.do("Ann", "claim Wren")
    await channel.do("Gil", "call Stealth Wren")
    await channel.asks("Ann")
    await channel.do("Gil", 'set "Wren Okada Stealth" d4')
    await channel.discord.until(lambda: "Roll (Success 62%)" in buttons(channel))
    assert "Roll (Success 85%)" not in buttons(channel)
    await channel.do("Gil", "remove-seat Ann")
    assert "roll Stealth" in (await channel.asks("**Gil:**"))["content"]


async def test_a_question_that_a_pause_overtakes_gets_its_buttons_when_play_resumes(channel):
    await channel.slash("Gil", "table", game="leverage")
    channel.discord.rate_limits = 4
    for move in ("say ready", "call Mara stakes=30", "pause"):
        await channel.hall.play(channel.table, "s1", move)
    await channel.shows("paused")
    await channel.do("Gil", "resume")
    assert controls(await channel.asks("beat 30"))


async def test_an_onlooker_who_pauses_is_not_given_away_by_being_seated(channel):
    await channel.slash("Gil", "table", game="leverage")
    for move in ("pause", "avoid spiders", "resume"):
        assert await channel.do("Bob", move) == "Done."
    await channel.shows("Play resumes")
    assert "Bob" not in said(channel.discord.posted)


async def rolled_back(channel, backup, meanwhile=None):
    store, table = channel.hall.store, channel.table
    store.delete(table)
    store.purge(table)
    if meanwhile:
        await meanwhile()
    list(restore(store, backup))
    await channel.shows("has been restored")


async def test_a_rollback_is_announced_and_its_questions_replace_those_since(channel, tmp_path):
    await called_to_roll(channel)
    back_up(channel.hall.store, backup := tmp_path / "backup")
    earlier = channel.discord.posted[:]
    channel.discord.posted.clear()
    await rolled_back(channel, backup, meanwhile=channel.restart)
    assert "before this one was restored" in said(await channel.press("Ann", earlier[-1], "Roll"))
    [form] = await channel.press("Ann", await channel.asks("Ann"), "Roll")
    assert controls(form)


async def test_a_rollback_gives_no_seat_back_to_someone_removed(channel, tmp_path):
    await called_to_roll(channel)
    await channel.do("Max", "say hello")
    back_up(channel.hall.store, backup := tmp_path / "backup")
    await channel.do("Gil", "remove-seat Max")
    await rolled_back(channel, backup)
    assert "was removed" in said(await channel.slash("Max", "table"))
    assert "token=" in said(await channel.slash("Ann", "table"))


async def test_a_table_that_was_deleted_when_the_bot_started_is_heard_as_soon_as_it_is_back(channel):
    await called_to_roll(channel)
    channel.hall.store.delete(table := channel.table)
    await channel.restart()
    channel.hall.store.undelete(table)
    await channel.do("Ann", "say hello")
    await channel.shows("Ann: hello")
