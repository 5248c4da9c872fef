"""Makes click speak the player's language, in plain sentences, and holds the options that commands share."""

import math
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS
from voicegame.words import locales
from voicegame.words.folding import fold, plain
from voicegame.words.phrasebook import Phrasebook

MAX_VALUE_LENGTH = 500
_TABLE_SIZES = {size for rules in RULE_SETS.values() for size in rules.SPEC.lineups}
USUAL_RULES = next(iter(RULE_SETS))
F = TypeVar("F", bound=Callable[..., Any])


def _language_choices(words: Phrasebook) -> str:
    choices = (words("language-choice", code=code, language=code) for code in locales.languages())
    return words.listing(choices, "language-choices")


class TranslatedCommand(click.Command):
    def get_help(self, ctx: click.Context) -> str:
        words: Phrasebook = ctx.obj.current.words
        lines = [words(f"cli-{self.name}")]
        if isinstance(self, click.Group):
            lines += [f"voicegame {name}: {words(f'cli-{name}')}" for name in self.commands]
        for option in (param for param in self.get_params(ctx) if isinstance(param, click.Option)):
            name = option.opts[-1].lstrip("-")
            key = words.first(f"option-{self.name}-{name}") or f"option-{name}"
            lines.append(f"--{name}: {words(key, languages=_language_choices(words))}")
        return "\n".join(lines)


class TranslatedGroup(TranslatedCommand, click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] == "help":
            click.echo(ctx.get_help())
            ctx.exit()
        if args[0] not in self.commands:
            raise RefusedError("unknown-command", given=args[0], known=", ".join(self.commands))
        return super().resolve_command(ctx, args)


class Number(click.ParamType[float]):
    """A number within limits, written in the digits of any script."""

    name = "number"

    def __init__(self, least: float, most: float, kind: type[int] | type[float] = int) -> None:
        self._least, self._most, self._kind = least, most, kind

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            number = self._kind(value)
        except ValueError:
            number = math.nan
        if not self._least <= number <= self._most:
            option = param.opts[0] if param else ""
            raise RefusedError(
                "number", option=option, given=str(value), least=str(self._least), most=str(self._most)
            )
        return number


def one_of(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def split_list(_ctx: click.Context, _param: click.Parameter, value: str | None) -> tuple[str, ...]:
    if len(value or "") > 3 * MAX_VALUE_LENGTH:
        raise RefusedError("option-too-long", most=3 * MAX_VALUE_LENGTH)
    return tuple(filter(None, map(plain, re.split("[,،]", value or ""))))


def _split_roles(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[str, ...]:
    return tuple(role.lower() for role in split_list(ctx, param, value))


def _split_settings(_ctx: click.Context, _param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if sum(map(len, pairs)) > MAX_VALUE_LENGTH:
        raise RefusedError("option-too-long", most=MAX_VALUE_LENGTH)
    settings = {}
    for name, equals, value in (plain(pair).lower().partition("=") for pair in pairs):
        if not equals:
            raise RefusedError("setting-form", given=name)
        settings[name.strip()] = fold(value) if value.strip().isdecimal() else value.strip()
    return settings


def with_options(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


language_option = click.option("--lang", type=one_of(*locales.languages()), expose_value=False)
table_options = (
    click.option(
        "--rules",
        default="",
        callback=lambda _ctx, _param, value: plain(value).lower()[:MAX_VALUE_LENGTH],
    ),
    click.option("--players", type=Number(min(_TABLE_SIZES), max(_TABLE_SIZES))),
    click.option("--roles", callback=_split_roles),
    click.option("--set", "settings", multiple=True, callback=_split_settings),
    click.option("--seed", type=Number(0, 2**63 - 1)),
)


def explain(error: click.UsageError | RefusedError, words: Phrasebook) -> str:
    match error:
        case RefusedError():
            details = {
                key: plain(value)[:MAX_VALUE_LENGTH] if isinstance(value, str) else value
                for key, value in error.details.items()
            }
            return words(f"refused-{error.reason}", **details)
        case click.NoSuchOption():
            return words("usage-unknown-option", option=plain(error.option_name))
        case click.BadOptionUsage():
            return words("usage-option-value", option=error.option_name)
        case click.MissingParameter(param=click.Parameter(opts=[option, *_])):
            return words("usage-missing", option=option)
        case click.BadParameter(param=click.Parameter(opts=[option, *_], type=click.Choice(choices=known))):
            return words("usage-choice", option=option, known=", ".join(known))
    return words("usage-other")
