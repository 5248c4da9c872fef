"""The operator's commands for accounts: `accounts`, `ban` and `reset-password`."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import TYPE_CHECKING

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.serve import database_option
from voicegame.rules.commands import RefusedError
from voicegame.words.folding import plain, unvowelled
from voicegame.words.phrasebook import Phrasebook

if TYPE_CHECKING:  # The server is slow to import, and the game must not wait for it.
    from voicegame.server.storage.database import Database
    from voicegame.server.storage.moderation import AccountEntry

_options = parsing.with_options(
    parsing.language_option,
    click.argument("name", required=False),
    click.option("--account", type=parsing.Number(1, 2**31 - 1)),
    database_option,
)


@click.command(cls=parsing.TranslatedCommand)
@_options
@click.pass_obj
def accounts(store: LaunchSettings, name: str | None, account: int | None, database: str) -> None:
    words = store.current.words

    async def show(_: "Database", found: list["AccountEntry"]) -> None:
        print(
            *(_described(words, each) for each in found), words("accounts-count", count=len(found)), sep="\n"
        )

    _with_matches(database, name, account, show)


@click.command(cls=parsing.TranslatedCommand)
@_options
@click.option("--days", type=parsing.Number(0.01, 36500, float))
@click.option("--undo", is_flag=True)
@click.pass_obj
def ban(
    store: LaunchSettings,
    name: str | None,
    account: int | None,
    database: str,
    days: float | None,
    undo: bool,
) -> None:
    from voicegame.server.storage.moderation import ModerationStore

    words = store.current.words

    async def change(db: "Database", found: list["AccountEntry"]) -> None:
        banned = [each for each in found if each.is_banned]
        entry = _only_one(words, banned if undo and banned else found)
        await ModerationStore(db).ban(entry.player.account, banned=not undo, days=days)
        key = "unbanned" if undo else "banned-for" if days else "banned"
        print(words(key, name=entry.name, days=f"{days or 0:g}"))

    _with_matches(database, _required(name, account), account, change)


@click.command("reset-password", cls=parsing.TranslatedCommand)
@_options
@click.pass_obj
def reset_password(store: LaunchSettings, name: str | None, account: int | None, database: str) -> None:
    from voicegame.server.sessions.accounts import AccountService

    words = store.current.words

    async def reset(db: "Database", found: list["AccountEntry"]) -> None:
        if (entry := _only_one(words, [each for each in found if not each.is_guest] or found)).is_guest:
            raise RefusedError("guest-has-no-password")
        password = await AccountService(db).reset_password(entry.player.account)
        print(words("password-reset", name=entry.name), password, sep="\n")

    _with_matches(database, _required(name, account), account, reset)


def _required(name: str | None, account: int | None) -> str | None:
    if name is None and not account:
        raise RefusedError("which-account")
    return name


def _with_matches(
    database: str,
    name: str | None,
    account: int | None,
    then: Callable[["Database", list["AccountEntry"]], Awaitable[None]],
) -> None:
    """With neither a name nor a number, every account matches."""
    from voicegame.server.storage.database import opened
    from voicegame.server.storage.moderation import ModerationStore

    async def run() -> None:
        async with opened(database, must_exist=True) as db:
            store = ModerationStore(db)
            if account:
                await then(db, await store.by_id(account))
            else:
                await then(db, await (store.everybody() if name is None else store.by_name(plain(name))))

    asyncio.run(run())


def _only_one(words: Phrasebook, found: list["AccountEntry"]) -> "AccountEntry":
    if len(found) > 1:
        print(*(_described(words, each) for each in found), sep="\n", file=sys.stderr)
    if len(found) != 1:
        raise RefusedError("several-accounts" if found else "no-account-found")
    return found[0]


def _described(words: Phrasebook, entry: "AccountEntry") -> str:
    names = words.listing(
        dict.fromkeys(map(unvowelled, [entry.name, *entry.player.names.values()])), "list-slowly"
    )
    facts = [words("account-line", number=str(entry.player.account), names=names, used=_day(entry.used))]
    if entry.is_guest:
        facts.append(words("account-is-guest"))
    if entry.room:
        facts.append(words("account-in-room", code=entry.room))
    if entry.is_banned:
        until = entry.banned_until
        facts.append(words("account-banned-until", day=_day(until)) if until else words("account-banned"))
    return " ".join(facts)


def _day(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).date().isoformat()
