"""Today's program and a released one, for a benchmark to measure in turn."""

import argparse
import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from support.program import Program

ROOT = Path(__file__).parents[2]


class Version(NamedTuple):
    name: str
    folder: Path

    @property
    def python(self):
        return str(self.folder / ".venv/bin/python")

    def program(self, home, env, *arguments):
        """Started from its own folder, since `python -m` imports from there before anywhere else."""
        return Program(home, env, *arguments, python=self.python, folder=self.folder)

    def benchmark(self, env, name, *arguments):
        """What its own copy of a benchmark prints. A release has no test libraries, so it borrows ours."""
        paths = os.pathsep.join([str(self.folder / "tests"), sysconfig.get_path("purelib")])
        command = [self.python, "-m", f"benchmarks.{name}", *arguments]
        env = {**env, "PYTHONPATH": paths}
        return subprocess.check_output(command, cwd=self.folder, env=env, text=True).strip()


def comparing_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--beside", metavar="COMMIT", help="also measure this released commit")
    parser.add_argument("--turns", type=int, default=1, help="how many times each version is measured")
    return parser


def ready_versions(commit):
    """Their bytecode is compiled first, or one of them might pay for that at every launch."""
    versions = [Version("today", ROOT)]
    if commit:
        install = subprocess.run(
            [ROOT / "scripts/install-release", commit], stdout=subprocess.PIPE, text=True, check=False
        )
        if install.returncode:
            sys.exit(install.returncode)  # It has said why.
        versions.append(Version(commit, Path(install.stdout.strip())))
    for version in versions:
        command = [version.python, "-m", "compileall", "-q", "voicegame", "audio/voicegame_audio"]
        subprocess.run(command, cwd=version.folder, check=True)
    return versions


def in_turn(versions, turns, measure):
    """Each version's results. They swap places at every turn, so that a machine's drift favours neither."""
    results = {version: [] for version in versions}
    for turn in range(turns):
        for version in reversed(versions) if turn % 2 else versions:
            results[version].append(measure(version))
    return results
