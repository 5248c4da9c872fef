"""The options of `play` that lead to a server."""

import os
from typing import Any

import click

from voicegame.cli import parsing
from voicegame.client.inputs import ArrivalPlan, Visit
from voicegame.client.online.address import JoinTarget, is_room_code, join_target, urls_for
from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.words.codes import digits_in

options = (
    click.option("--server", callback=parsing.split_list),
    click.option("--create", is_flag=True),
    click.option("--join"),
    click.option("--find", is_flag=True),
    click.option("--register", is_flag=True),
)


def visit(table: dict[str, Any], name: str | None, link: str | None) -> Visit | None:
    """Takes its own options out of `table`. Returns where to go at launch, if that is to a server."""
    server, create, join, find, register = map(table.pop, ("server", "create", "join", "find", "register"))
    # Taken out, so that no voice or download that we start inherits it.
    password = os.environ.pop("VOICEGAME_PASSWORD", None)
    invited = _invitation(link) if link is not None else None
    server = server or (invited.urls if invited else ())
    ways = [create, join is not None, find, bool(invited and invited.code)]
    if not server:
        if any(ways) or register:
            raise RefusedError("needs-server")
        return None
    if sum(ways) > 1:
        raise RefusedError("one-way-in")
    if table["seed"] is not None or table["speed"] != 1:
        raise RefusedError("practice-only")
    if not all(map(urls_for, server)):
        raise RefusedError("address")
    plan = wire.Plan(table["rules"], table["players"], table["roles"], table["settings"])
    request: wire.Entrance | None
    if create:
        request = wire.Create(0, plan)
    elif find:
        request = wire.Find(0, plan)
    else:
        request = _join(join) or (invited.join if invited else None)
    urls = tuple(url for address in server for url in urls_for(address))
    return Visit(
        urls, ArrivalPlan(request, name or "", True, register, password or None, quits_on_failure=True)
    )


def _invitation(link: str) -> JoinTarget:
    if not (found := join_target(link[: parsing.MAX_VALUE_LENGTH])):
        raise RefusedError("link")
    if "/join/" in link:
        _join(found.code)
    return found


def _join(typed: str | None) -> wire.Join | None:
    if typed is None:
        return None
    code = digits_in(typed[: parsing.MAX_VALUE_LENGTH])
    if not is_room_code(code):
        raise RefusedError("code-form")
    return wire.Join(0, code)
