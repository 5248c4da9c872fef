"""Gathers the licences of a Windows Python and its wheels: `licences.py PYTHON_FOLDER NEW_FOLDER`."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

# PortAudio's licence is in the README beside it.
_NOTICE = re.compile(r"(?i)(licen[cs]e|copying|notice|portaudio-binaries/readme)(?!.*\.py[ci]?$)")
_DEBIAN_TEXTS = Path("/usr/share/common-licenses")
_INSIDE_WHEELS = (
    "eSpeak NG, in espeakng-loader and piper-tts: GPL-3.0-or-later. https://github.com/espeak-ng/espeak-ng",
    "libsndfile, in soundfile: LGPL-2.1-or-later. https://github.com/libsndfile/libsndfile",
    "Opus, in opuslib-next-bundled: BSD-3-Clause. https://opus-codec.org",
    "PortAudio, in sounddevice: MIT. https://www.portaudio.com",
)
_NOT_BUNDLED = {"packaging", "pip", "setuptools", "tk", "vc", "wheel"}  # Of conda-forge's packages.


def gather(python: Path, folder: Path) -> None:
    rows = sorted(
        [*_conda_packages(python, folder), *_wheels(python, folder), *_INSIDE_WHEELS], key=str.lower
    )
    (folder / "contents.txt").write_text("\n".join([*rows, ""]), encoding="utf-8")
    for name in ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0"):  # Some wheels only name theirs.
        shutil.copy(_DEBIAN_TEXTS / name, folder / f"{name}.txt")
    shutil.copy("/usr/share/doc/nsis-common/copyright", folder / "NSIS.txt")


def _conda_packages(python: Path, folder: Path) -> Iterator[str]:
    for record in (json.loads(path.read_bytes()) for path in python.glob("conda-meta/*.json")):
        if record["name"] in _NOT_BUNDLED:
            continue
        info = Path(record["extracted_package_dir"], "info")
        if (info / "licenses").exists():
            shutil.copytree(info / "licenses", folder / record["name"])
        home = json.loads((info / "about.json").read_bytes()).get("home", "")
        yield f"{record['name']} {record['version']}: {record['license']}. {home}"


def _wheels(python: Path, folder: Path) -> Iterator[str]:
    for wheel in distributions(path=[str(python / "Lib" / "site-packages")]):
        for file in wheel.files or ():
            if _NOTICE.search(file.as_posix()) and Path(file.locate()).is_file():
                copy = folder / wheel.name / "-".join(file.parts[-2:])
                copy.parent.mkdir(exist_ok=True)
                shutil.copy(file.locate(), copy)
        about = wheel.metadata.json
        classifiers = [each.split(" :: ")[-1] for each in about.get("classifier", ()) if "License ::" in each]
        licence = about.get("license_expression") or ", ".join(classifiers) or about.get("license", "")
        links = (each for each in about.get("project_url", ()) if re.match("(?i)source|repo|code|home", each))
        home = next(links, "").partition(", ")[2] or about.get("home_page", "")
        yield f"{wheel.name} {wheel.version}: {str(licence).partition(chr(10))[0]}. {home}"


if __name__ == "__main__":
    gather(*map(Path, sys.argv[1:]))
