"""The command line: one module for each subcommand, and the only place that wires the parts together."""

import io
import os
import sys

import click

from voicegame.cli import accounts, backups, check, parsing, play, serve, simulate, teach, understand
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.rules.commands import RefusedError
from voicegame.words.locales import LocaleError


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's spare threads spin against the recogniser.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' pipes default to a code page.
    root = play.home
    for_operators = (
        serve.serve,
        accounts.accounts,
        accounts.ban,
        accounts.reset_password,
        backups.backup,
        backups.restore,
    )
    for_players = (play.play, check.check, understand.understand, teach.teach, simulate.simulate)
    for command in (*for_players, *for_operators):
        root.add_command(command)
    try:
        store = LaunchSettings(sys.argv[1:])
        sys.exit(
            root.main(prog_name="voicegame", obj=store, standalone_mode=False, windows_expand_args=False)
        )
    except (click.UsageError, RefusedError) as error:
        print(parsing.explain(error, store.current.words), file=sys.stderr)
        sys.exit(2)
    except ModuleNotFoundError as error:  # As in an install of the server alone.
        print(store.current.words("package-missing", package=str(error.name)), file=sys.stderr)
        sys.exit(2)
    except LocaleError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except click.Abort:
        sys.exit(130)
