"""Puts a seat together for a page that has just said hello, and starts it where the page's address says."""

from datetime import UTC, datetime, timedelta
from functools import partial
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection

from voicegame.client import inputs
from voicegame.client.core import Core, CoreSetup
from voicegame.client.device import Device
from voicegame.client.game.tutorial import Course
from voicegame.client.online.address import join_target
from voicegame.client.settings.model import Settings
from voicegame.client.settings.parsing import (
    MAX_SETTINGS_BYTES,
    MAX_SETTINGS_LINES,
    LoadedSettings,
    read_settings,
)
from voicegame.protocol import messages as wire
from voicegame.protocol.voice import PATH as VOICE_PATH
from voicegame.runner.dialling import dial
from voicegame.server.node import Node
from voicegame.server.transport.addresses import on_behalf_of
from voicegame.web.assets import best_language
from voicegame.web.bot_games import BotGames
from voicegame.web.messages import HelloMessage
from voicegame.web.rendering import PRACTICE_PLACE
from voicegame.web.seat import BrowserSeat


class Visitor(NamedTuple):
    visit: str
    browser: str  # Its key.
    address: str
    url: str  # The server's, as the browser knows it.
    inner_url: str  # Where the seat really finds it.


async def open_seat(node: Node, course: Course, visitor: Visitor, hello: HelloMessage) -> BrowserSeat:
    is_sound = len(hello.settings) <= MAX_SETTINGS_BYTES and hello.settings.count("\n") <= MAX_SETTINGS_LINES
    text = hello.settings if is_sound else ""
    loaded, bots = _settings(text, hello), BotGames(node, visitor.browser, visitor.address)
    welcome, settings = await bots.open(), loaded.settings
    device = Device(
        ready_models={settings.speech_model} if hello.has_recogniser else set(),
        can_share=hello.can_share,
        renders_ahead=False,
        only_server=visitor.url,
        voice_chat_obstacle=hello.voice_chat and f"talk-{hello.voice_chat}",
    )
    date = datetime.now(UTC).replace(tzinfo=None) - timedelta(
        minutes=hello.minutes_behind_utc, seconds=monotonic()
    )
    order = wire.Practice(0, settings.player, speed=node.registry.speed)
    core = Core(CoreSetup(loaded, device, date, welcome, order, course))
    seat = BrowserSeat(visitor.visit, core, bots, partial(_dial, node, visitor), settings, text)
    seat.start(_start_at(hello.link, visitor.url, has_saved_game=welcome.unfinished))
    return seat


def _settings(text: str, hello: HelloMessage) -> LoadedSettings:
    """Until the player has said who is to speak, it is left to any screen reader."""
    defaults = Settings(best_language(hello.languages), speech="screen-reader", in_browser=True)
    settings, answered, _ = read_settings(text, defaults)
    settings = settings.changed(captions=False, listen=settings.listen if hello.has_recogniser else "off")
    return LoadedSettings(settings, answered | {"language"}, ())


def _start_at(link: str, url: str, *, has_saved_game: bool) -> inputs.StartAt:
    if "/join/" in link and (found := join_target(link)) and found.join:
        return inputs.Visit((url,), inputs.ArrivalPlan(found.join))
    return "saved-game" if has_saved_game and link.endswith(PRACTICE_PLACE) else "menu"


async def _dial(node: Node, visitor: Visitor, url: str, ping_seconds: float | None) -> ClientConnection:
    """Connect only to one of our own nodes, whatever a browser's files or a player's words may say."""
    peers, server = node.registry.peers, url.removesuffix(VOICE_PATH)
    headers = on_behalf_of(visitor.address, peers.store.id)
    if server in (visitor.url, node.url):
        return await dial(visitor.inner_url + url.removeprefix(server), None, headers)
    if server in peers.urls:
        return await dial(url, ping_seconds, headers)
    raise ConnectionRefusedError
