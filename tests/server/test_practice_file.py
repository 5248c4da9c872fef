"""The practice game's file, when it is damaged, and when it cannot be written."""

import errno
import os
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from support.raw_client import raw_client
from support.tables import PERSON, table_of
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.protocol.actions import REPLY
from voicegame.rules import events as facts
from voicegame.rules.commands import Command
from voicegame.server.practice import running_practice_server
from voicegame.server.rooms.lobby import Lobby, completed_plan
from voicegame.server.rooms.match import new_header
from voicegame.server.storage.practice_format import SaveCover, encode_save, parse_save

RELEASED = Path(__file__).parents[1] / "client/fixtures/practice-1.jsonl"
FORMAT_2 = RELEASED.with_name("practice-2.jsonl")
STILL = 1e-6  # A speed at which no bot ever moves.


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saves" / "practice.jsonl"


@asynccontextmanager
async def practising(file):
    async with running_practice_server(file) as url, raw_client(url) as client:
        yield client


async def begin(client):
    assert await client.ask(wire.Practice, PERSON, seed=1, speed=STILL, role="killer") == "accepted"


async def say(client, *lines):
    for line in lines:
        assert await client.act("say", text=line) == "accepted"


async def resumed(file):
    """The chat of the game that is resumed, and the reasons of any notices before it."""
    async with practising(file) as client:
        assert await client.ask(wire.Resume, STILL) == "accepted"
        before = client.inbox[: client.inbox.index(client.sent(wire.Seated)[0])]
        chat = [event.text for event in client.events if isinstance(event, ev.SaidEvent)]
        return chat, [each.reason for each in before if isinstance(each, wire.Notice)]


@pytest.fixture
async def lines(file):
    """Those of a save: the cover, the deal, and three lines of chat."""
    async with practising(file) as client:
        await begin(client)
        await say(client, "one", "اثنان", "three")
    return file.read_bytes().splitlines(keepends=True)


@pytest.mark.parametrize(
    ("order", "kept"), [((0, 1, 3, 4), 0), ((0, 1, 2, 4), 1), ((0, 1, 2, 3), 2), ((0, 1, 2, 2, 3, 4), 3)]
)
async def test_a_lost_or_doubled_line_is_told_of_once_and_the_game_goes_on(file, lines, order, kept):
    file.write_bytes(damaged := b"".join(lines[index] for index in order))
    chat = ["one", "اثنان", "three"][:kept]
    assert await resumed(file) == (chat, ["practice-damaged"])
    assert await resumed(file) == (chat, [])
    assert file.with_name("practice.damaged.jsonl").read_bytes() == damaged


@pytest.mark.parametrize("garble", [b"thrEe", b"thr\xffe", b'thr"e', b"thr\nee"])
async def test_a_garbled_line_ends_the_sound_part(file, lines, garble):
    file.write_bytes(b"".join(lines).replace(b"three", garble))
    assert await resumed(file) == (["one", "اثنان"], ["practice-damaged"])


@pytest.mark.parametrize("order", [(), (0,), (1, 2, 3, 4), (0, 2, 3, 4)])
async def test_a_file_with_no_sound_beginning_is_refused_and_set_aside(file, lines, order):
    file.write_bytes(damaged := b"".join(lines[index] for index in order))
    async with practising(file) as client:
        assert await client.ask(wire.Resume) == "practice-damaged"
        assert await client.ask(wire.Resume) == "nothing-to-resume"
        await begin(client)
    assert file.with_name("practice.damaged.jsonl").read_bytes() == damaged


async def test_a_newer_version_s_file_is_left_alone(file, lines):
    file.write_bytes(newer := b"".join(lines).replace(b'"format":2', b'"format":3'))
    async with practising(file) as client:
        assert await client.ask(wire.Resume) == "nothing-to-resume"
    assert file.read_bytes() == newer


@pytest.mark.parametrize("fixture", [RELEASED, FORMAT_2])
@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\n \n", "utf-8"), ("\r\n", "utf-16")]
)
def test_a_file_opens_whole_however_an_editor_saved_it(fixture, newline, encoding):
    text = newline.join(fixture.read_text(encoding="utf-8").splitlines())
    save = parse_save(text.encode(encoding))
    assert (len(save.pages), save.is_damaged) == (3, False)
    assert save == parse_save(RELEASED.read_bytes())


@pytest.mark.parametrize("lost", [0, 1, 2])
def test_a_line_lost_from_a_released_file_is_noticed(lost):
    lines = RELEASED.read_bytes().splitlines(keepends=True)
    save = parse_save(b"".join(lines[:lost] + lines[lost + 1 :]))
    assert save.is_damaged if lost == 2 else save is None


def played(rules, seed):
    """The cover and the pages of a whole game, in which the person makes moves at random."""
    rng, person = Random(seed), replace(PERSON, account=1)
    table = table_of(10, seed, rules, (person,), pace=("untimed", "standard")[seed % 2])
    lobby = Lobby(completed_plan(wire.Plan(rules, 10)))
    lobby.admit(person)
    pages = [list(table.events)]
    while not table.state.winner:
        first, moment = len(table.events), table.next_moment()
        choices = [each for each in table.choices(1) if each.action != "say" and len(each.slots) < 2]
        if choices and rng.random() < 0.1:
            choice = rng.choice(choices)
            table.now += 0.001
            table.submit(Command(1, choice.action, tuple(map(rng.choice, choice.slots.values())), "cook"))
        elif moment is None:
            table.finish_phase()
        else:
            table.run_until(moment)
        # No bot gave a reply in format 1.
        if page := [each for each in table.events[first:] if getattr(each.fact, "action", "") != REPLY]:
            pages.append(page)
    return SaveCover("123456", lobby, new_header(table.state.setup, table.players)), pages


def dawns(pages):
    return [n for n, page in enumerate(pages) if any(isinstance(each.fact, facts.Dawned) for each in page)]


def format_1(cover, pages):
    return b"".join(msgspec.json.encode(line) + b"\n" for line in (cover, *pages))


@pytest.mark.parametrize("rules", ["classic", "negotiator", "wink"])
@pytest.mark.parametrize("seed", [1, 2])
def test_replay_passes_a_whole_game_of_format_1_and_notices_a_lost_dawn(rules, seed):
    games = (played(rules, each) for each in count(seed, 2))
    # Replay cannot tell that a last line is lost, so the game must go on after its first dawn.
    cover, pages = next(game for game in games if dawns(game[1][:-1]))
    assert parse_save(format_1(cover, pages)) == (cover, pages, False)
    lost = dawns(pages)[0]
    assert parse_save(format_1(cover, pages[:lost] + pages[lost + 1 :])) == (cover, pages[:lost], True)


def test_no_garbled_byte_gives_a_wrong_game():
    rng, (cover, pages) = Random(1), played("classic", 0)
    data, _ = encode_save(cover, pages[:20], "")
    for _ in range(300):
        garbled = bytearray(data)
        garbled[rng.randrange(len(b'{"format":2'), len(data))] = rng.randrange(256)
        if save := parse_save(bytes(garbled)):
            assert (save.cover, save.pages) == (cover, pages[: len(save.pages)])
            assert save.is_damaged or len(save.pages) == 20


async def test_a_garbled_file_of_format_1_is_refused_or_can_be_played(file, caplog):
    rng, data, answers = Random(2), RELEASED.read_bytes(), set()
    file.parent.mkdir()
    for _ in range(150):
        garbled = bytearray(data)
        garbled[rng.choice([n for n, byte in enumerate(data) if chr(byte).isalnum()])] = rng.choice(b"09x")
        file.write_bytes(garbled)
        async with practising(file) as client:
            answers.add(answer := await client.ask(wire.Resume, STILL))
            if answer == "accepted":
                await client.act("move-on")
    assert answers == {"accepted", "practice-damaged"}
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


on_unix = pytest.mark.skipif(os.name == "nt", reason="it needs a limit on the size of files")


@contextmanager
def full_disk(file):
    """No file may grow past this one's size."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (file.stat().st_size + 10, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


async def leave(client):
    """The cause if the game is not kept. Either way, the player is out of it."""
    reason = await client.ask(wire.Leave)
    answer = client.inbox[-1]
    assert await client.act("done") == "no-game"
    assert reason in ("accepted", "practice-unsaved")
    return answer.details["cause"] if reason != "accepted" else None


@on_unix
@pytest.mark.parametrize("then", ["play", "leave", "quit"])
async def test_a_game_outlasts_a_full_disk_and_is_saved_whole_later(file, then):
    async with practising(file) as client:
        await begin(client)
        with full_disk(file):
            await say(client, "one", "two")
        if then == "play":
            await client.act("done")
        if then == "leave":
            assert await leave(client) is None
        if then != "quit":
            assert (await resumed(file))[0] == ["one", "two"]
    assert await resumed(file) == (["one", "two"], [])


@on_unix
async def test_leaving_on_a_full_disk_names_the_cause_and_harms_nothing_saved(file):
    async with practising(file) as client:
        await begin(client)
        await say(client, "one")
        with full_disk(file):
            await say(client, "two")
            assert await leave(client) == "full"
        assert list(file.parent.iterdir()) == [file]
        assert await resumed(file) == (["one"], ["practice-damaged"])


@on_unix
async def test_an_unsaved_game_is_resumed_whole_while_the_program_runs(file):
    async with practising(file) as client:
        await begin(client)
        with full_disk(file):
            await say(client, "one")
            assert await leave(client) == "full"
            before, client.inbox = client.events, []
            assert await client.ask(wire.Resume, STILL) == "accepted"
        assert client.events == before


@pytest.mark.parametrize(("has_moved", "cause"), [(False, None), (True, "denied")])
async def test_a_folder_that_cannot_be_written_matters_only_after_a_move(
    file, lines, monkeypatch, has_moved, cause
):
    def open_only_to_read(path, mode="r", *args, **named):
        if mode != "rb":  # Permissions would not hold root back.
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        return usual(path, mode, *args, **named)

    usual = Path.open
    async with practising(file) as client:
        monkeypatch.setattr(Path, "open", open_only_to_read)
        assert await client.ask(wire.Resume, STILL) == "accepted"
        if has_moved:
            await say(client, "four")
        assert await leave(client) == cause
        monkeypatch.undo()


async def test_a_folder_that_cannot_be_made_is_another_cause(file):
    file.parent.touch()
    async with practising(file) as client:
        await begin(client)
        assert await leave(client) == "other"


@pytest.mark.parametrize("resumes", [False, True])
async def test_the_file_belongs_to_the_copy_that_took_it_last(file, resumes):
    async with practising(file) as first, practising(file) as second:
        await begin(first)
        await (second.ask(wire.Resume, STILL) if resumes else begin(second))
        await say(first, "first")
        await say(second, "second")
        assert (await leave(first), await leave(second)) == ("taken", None)
    assert await resumed(file) == (["second"], [])


async def test_a_file_deleted_in_mid_game_is_written_again_and_one_that_is_finished_goes(file):
    async with practising(file) as client:
        await begin(client)
        file.unlink()
        await say(client, "one")
        assert len(parse_save(file.read_bytes()).pages) == 2
        while not isinstance(client.events[-1], ev.EndedEvent):
            if await client.act("move-on") != "accepted":
                await client.act("fast-forward")
        assert await leave(client) is None
    assert not list(file.parent.iterdir())


def test_practice_imports_nothing_slow():
    code = "import sys, voicegame.server.practice; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sqlalchemy", "alembic", "argon2", "prometheus_client", "numpy"}.intersection(loaded)
