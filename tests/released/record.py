"""Records what bb909f1's client says and sends. Run it with `scripts/record-release`.

A recording is JSON lines. The first has the `settings` that are overridden, the practice `order`, whether
the client `start`s at "play" or "home", the `date`, and the server's `welcome`. Every other line has `at`,
in seconds, and at most one input:

- `key`: an action.
- `typed`: a line.
- `spoken`: words that are looked up in the phrase tree, and last 3 seconds. `sure` is false if doubtful.
- `server`: a message.

Its outputs are `told` (the transcript's texts), `situation` (the other fields of the last of those, if they
have changed), `sent` (requests) and, in some recordings, `heard` (each sentence or cue as it begins to play,
for 0.0625 seconds). A line with no input has all that the start or timers caused up to its `at`.

The machine has no speech model, system voice or sound device to choose, and its home folder starts empty.
"""

import asyncio
import json
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from manners import MANNERS, ByKey
from recorder import recording
from scripted_player import ScriptedPlayer
from virtual_time import VirtualTimeLoop

from voicegame.client.intent import Intent

FOLDER = Path(__file__).with_name("recordings")
NAMES = {"male": {"name_en": "Nabil", "name_ar": "نبيل"}, "female": {"name_en": "Rania", "name_ar": "رانيا"}}
SETTINGS = {
    "brief": {"verbosity": "brief"},
    "learning": {"verbosity": "learning"},
    "on-request": {"secrets": "on-request"},
}


class Game(NamedTuple):
    rules: str
    language: str
    manner: str
    players: int
    role: str
    gender: str
    seed: int
    traits: str = ""  # Words that `record_game` looks for.


# The seeds give short games in which each role gets to use its power.
GAMES = (
    Game("classic", "en", "key", 5, "detective", "male", 4, "heard timed"),
    Game("classic", "en", "typed", 7, "killer", "female", 11, "break look-back learning"),
    Game("classic", "en", "spoken", 6, "doctor", "female", 21, "timed on-request"),
    Game("classic", "ar", "key", 5, "killer", "female", 32, "brief look-back"),
    Game("classic", "ar", "typed", 6, "citizen", "male", 46, "timed"),
    Game("classic", "ar", "spoken", 5, "detective", "female", 57, "heard on-request"),
    Game("negotiator", "en", "key", 8, "doctor", "female", 62, "heard brief"),
    Game("negotiator", "en", "typed", 8, "godfather", "male", 78, "timed on-request"),
    Game("negotiator", "en", "spoken", 8, "negotiator", "male", 87, "break"),
    Game("negotiator", "ar", "key", 8, "sniper", "male", 94, "heard brief"),
    Game("negotiator", "ar", "typed", 8, "doctor", "female", 103, ""),
    Game("negotiator", "ar", "spoken", 8, "detective", "male", 1, "timed brief"),
    Game("wink", "en", "key", 8, "hearts", "male", 122, "on-request"),
    Game("wink", "en", "typed", 7, "inspector", "female", 131, "heard brief inspects-by-day"),
    Game("wink", "en", "spoken", 6, "spades", "female", 142, "timed"),
    Game("wink", "ar", "key", 6, "citizen", "female", 151, "timed"),
    Game("wink", "ar", "typed", 8, "hearts", "male", 174, "heard"),
    Game("wink", "ar", "spoken", 7, "inspector", "male", 178, ""),
)


def order(rules="classic", players=None, role="", seed=1, **settings):
    return {
        "rules": rules,
        "players": players,
        "roles": [],
        "settings": settings,
        "seed": seed,
        "speed": 1,
        "role": role,
    }


async def record_game(game, share, lines):
    traits = game.traits.split()
    settings = {"language": game.language, "gender": game.gender, **NAMES[game.gender]}
    for trait in traits:
        settings |= SETTINGS.get(trait, {})
    if game.manner == "spoken":
        settings["listen"] = "hands-free"
    table = order(
        game.rules, game.players, game.role, game.seed, pace="standard" if "timed" in traits else "untimed"
    )
    if "inspects-by-day" in traits:
        table["settings"]["inspector"] = "day"
    async with recording(lines, settings, table, "play", with_heard="heard" in traits) as client:
        player = ScriptedPlayer(MANNERS[game.manner](client, Random(game.seed + 100 * share)), share)
        await player.play(takes_a_break="break" in traits)
        if "look-back" in traits:
            await player.look_back()


async def record_first_start(language, lines):
    """English by typing its name, and Arabic by picking it from the list. It ends at the main menu."""
    async with recording(lines, {}, order(), "home", with_heard=True) as client:
        keys, menus = ByKey(client, Random(1)), client.app.dialogue.menus
        await keys.command(Intent("language", (language,)))
        for place in (0, 0, 1):  # The narrator, no listening, and female.
            await keys.pick(menus.current().items[place])
        if language == "en":
            await client.type("Rania")
        else:
            for place in (0, 2):
                await keys.pick(menus.current().items[place])
        for _ in ("voice", "tutorial"):
            await keys.command(Intent("no"))
        await keys.press("help")


async def record_menus(language, lines):
    settings = {"language": language, **NAMES["male"]}
    async with recording(lines, settings, order(), "home", with_heard=False) as client:
        keys, menus, words = ByKey(client, Random(1)), client.app.dialogue.menus, client.app.dialogue.words

        async def pick(key):
            await keys.pick(next(item for item in menus.current().items if item.label.startswith(words(key))))

        async def read_out():
            """Every item of a short menu, and the first few of a long one."""
            size = len(menus.current().items)
            for _ in range(size if size <= 8 else 3):
                await keys.press("down")

        async def open_each():
            """Reads each submenu of this menu, and comes back."""
            depth = menus.depth
            for place in range(len(menus.current().items) - 1):
                await keys.pick(menus.current().items[place])
                if menus.depth > depth:
                    await read_out()
                    await keys.pick(menus.current().items[-1])

        async def change(key, place):
            depth = menus.depth
            await pick(key)
            await keys.pick(menus.current().items[place])
            while menus.depth > depth:
                await keys.pick(menus.current().items[-1])

        for _ in menus.current().items:
            await keys.press("down")
        await pick("friends-title")
        await read_out()
        await pick("back")
        await pick("practice-title")
        await open_each()
        await change("plan-rules", 1)
        await change("plan-size", 0)
        await pick("back")
        for action in ("past-games", "wins", "rules", "keys", "roles"):
            await keys.command(Intent(action))
        await open_each()
        await pick("back")
        await keys.command(Intent("settings"))
        await open_each()
        for key, place in (("gender", 1), ("spoken", 1), ("pitch", 0), ("verbosity", 0)):
            await change(f"setting-{key}", place)
        await change("setting-language", 0 if language == "en" else 1)
        await keys.pick(menus.current().items[-1])


async def record_tutorial(language, manner, lines):
    settings = {"language": language, "gender": "female", **NAMES["female"]}
    async with recording(lines, settings, order(), "home", with_heard=True) as client:
        player = ScriptedPlayer(MANNERS[manner](client, Random(1)), 0)
        await player.do(Intent("tutorial"))
        tutorial = client.app._practice.tutorial
        while tutorial._left:
            await client.wait(1.9)
            if tutorial._left and (lesson := tutorial._told) in tutorial._left:
                choice = next((each for each in player.session.choices if each.action == lesson.action), None)
                await (player.make(choice) if choice else player.do(Intent(lesson.action)))
            else:
                await player.do_duty()


RECORDINGS = {
    **{
        f"{game.rules}-{game.language}-{game.manner}": partial(record_game, game, share)
        for share, game in enumerate(GAMES)
    },
    **{f"first-start-{language}": partial(record_first_start, language) for language in ("en", "ar")},
    **{f"menus-{language}": partial(record_menus, language) for language in ("en", "ar")},
    "tutorial-en": partial(record_tutorial, "en", "key"),
    "tutorial-ar": partial(record_tutorial, "ar", "typed"),
}


def recorded(record):
    lines = []
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        runner.run(asyncio.wait_for(record(lines), timeout=4 * 3600))
    return "".join(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)


if __name__ == "__main__":
    for name in sys.argv[1:] or RECORDINGS:
        print(name, (FOLDER / f"{name}.jsonl").write_bytes(recorded(RECORDINGS[name]).encode()), "bytes")
