import subprocess
import sys

BLOCKED = "numpy soxr sounddevice espeakng_loader websockets prompt_toolkit voicegame_audio asyncio socket"
IMPORT_ALL = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({BLOCKED.split()}))
import voicegame.client as client
for module in pkgutil.walk_packages(client.__path__, "voicegame.client."):
    print(importlib.import_module(module.name).__name__)
"""


def test_every_module_of_the_core_imports_with_sound_sockets_and_the_terminal_blocked():
    done = subprocess.run([sys.executable, "-c", IMPORT_ALL], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert {"voicegame.client.core", "voicegame.client.input.scoring"} <= set(done.stdout.split())
