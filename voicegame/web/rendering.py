"""Puts the core's lines, speech, settings and overview into the messages that a page shows and speaks."""

import re
from functools import lru_cache
from math import ceil

from voicegame.client import effects
from voicegame.client.game.prompts import PROMPT
from voicegame.client.line import Line, Persona, Priority
from voicegame.client.overview import Button, Overview
from voicegame.client.settings import keymap
from voicegame.client.settings.model import Settings
from voicegame.web import messages
from voicegame.words import locales
from voicegame.words.folding import lightly_vowelled, unvowelled
from voicegame.words.scripts import by_script
from voicegame.words.speakable import USUAL_RATE

PRACTICE_PLACE = "#practice"
WORDS = (
    *("title", "choices", "more", "table", "story", "tools", "you", "time", "field", "send"),
    *("secret", "secret-question", "show-role", "repeat", "hush", "microphone", "listen", "sound"),
    *("lost", "back", "unsent", "moved", "come-back", "qr-code"),
    *("ask-speech", "speech-self", "speech-screen-reader", "speech-off"),
)
_MARKUP = re.compile(r"[<>\[\]&]")  # Some voices take these for commands.


def style(settings: Settings) -> messages.StyleMessage:
    words, keys = settings.words, keymap.actions_by_key(settings.keys, single_keys=False)
    return messages.StyleMessage(
        settings.language,
        locales.language(settings.language).direction,
        {name: unvowelled(words(f"page-{name}")) for name in WORDS},
        {key.capitalize(): action for key, action in keys.items() if keymap.works_in_browser(key)},
        settings.colours,
        settings.speech,
        settings.sounds_volume / 100,
        settings.players_volume / 100,
        settings.listen == "key",
    )


def line(number: int, told: Line, settings: Settings, *, is_asked_secret: bool) -> messages.LineMessage:
    """A screen reader needs every vowel mark, and the eye only a few."""
    text = told.text.removesuffix(told.quote)
    is_secret = told.privacy.is_secret or told.buffer == "private"
    is_asked = told.may_hold_secret or (is_asked_secret and told.priority == Priority.ANSWER)
    return messages.LineMessage(
        number,
        text if settings.uses_screen_reader else lightly_vowelled(text),
        told.quote,
        _kind(told),
        "asked" if is_asked else "told" if is_secret else "",
    )


def say(effect: effects.Say, settings: Settings) -> messages.SayMessage:
    part = effect.part
    if not isinstance(part, effects.Narration):
        return messages.SayMessage(
            effect.number, effect.is_private, part.name if isinstance(part, effects.SoundCue) else ""
        )
    runs = tuple(messages.Run(*run) for run in by_script(_MARKUP.sub(" ", part.text), part.language))
    pitch = round((0.5 + settings.pitch / 100) * _pitch_factor(part.persona), 2)
    rate, volume = round(settings.rate / USUAL_RATE, 2), settings.speech_volume / 100
    return messages.SayMessage(effect.number, effect.is_private, "", runs, rate, pitch, volume)


def screen(view: Overview) -> tuple[messages.MenuMessage, messages.TableMessage, messages.StatusMessage]:
    table, (_, is_in_room, room) = view.table, view.invitation.rpartition("/join/")
    title, buttons = lightly_vowelled(view.title), tuple(map(_button, view.buttons))
    people = tuple(
        messages.PersonCard(unvowelled(name), unvowelled(note), is_me, is_out, has_floor, unvowelled(votes))
        for name, note, is_me, is_out, has_floor, votes in table.people
    )
    place = f"join/{room}" if is_in_room else PRACTICE_PLACE if people else ""
    return (
        messages.MenuMessage(
            title,
            view.is_title_secret,
            buttons,
            view.moment,
            view.asks_for,
            view.asks_speech,
            view.is_submenu,
        ),
        messages.TableMessage(
            unvowelled(table.heading), unvowelled(table.detail), people, table.is_dark, table.has_role
        ),
        messages.StatusMessage(place, view.microphone, view.listens),
    )


def clock(view: Overview) -> messages.ClockMessage:
    seconds, is_paused = view.table.time_left
    return (
        messages.ClockMessage(None, 0)
        if seconds is None
        else messages.ClockMessage(ceil(seconds), 0 if is_paused else view.table.speed)
    )


@lru_cache(maxsize=4096)
def _button(button: Button) -> messages.MenuButton:
    """A button's text has no vowel marks, so that a phone's voice control finds it."""
    return messages.MenuButton(button.label, unvowelled(button.text), button.weight, button.keys)


def _kind(told: Line) -> messages.LineKind:
    if told.cue == "error":
        return "error"
    if told.in_menu or (told.topic == PROMPT and told.privacy.is_secret):
        return "passing"
    return "chat" if told.persona else "answer" if told.priority == Priority.ANSWER else "news"


def _pitch_factor(persona: Persona | None) -> float:
    """A device may have only one voice for a language, so players differ from the narrator by pitch."""
    if not persona:
        return 1
    step = 0.1 * (persona.number % 3)
    return 1.3 + step if persona.is_female else 0.75 - step
