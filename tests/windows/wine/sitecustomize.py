"""Mends what Wine 8 gets wrong, as each library is imported. Only the tests put this beside the game."""

import _winapi
import ctypes
import os
import struct
import sys
import uuid
from importlib.machinery import PathFinder

# Page Up to Down, and then F1 to F9, by Windows' codes.
KEYS = [*range(33, 41), *range(112, 121)]
SEQUENCES = "[5~ [6~ [F [H [D [A [C [B OP OQ OR OS [15~ [17~ [18~ [19~ [20~"


def name_processes(module):
    """Wine cannot name a process in the way that psutil asks."""

    def executable(pid):
        handle, name = _winapi.OpenProcess(0x1000, False, pid), ctypes.create_unicode_buffer(1024)
        ctypes.windll.kernel32.QueryFullProcessImageNameW(handle, 0, name, ctypes.byref(ctypes.c_uint(1024)))
        _winapi.CloseHandle(handle)
        return name.value

    module.cext.proc_exe = executable


def send_key_sequences(module):
    """Wine's console agrees to send escape sequences for the keys, but sends none."""
    sequences = {key: f"\x1b{each}" for key, each in zip(KEYS, SEQUENCES.split(), strict=True)}

    def keys(self, read, records):
        for key in (each.Event.KeyEvent for each in records[: read.value] if each.EventType == 1):
            if key.KeyDown:
                yield key.uChar.UnicodeChar.strip("\0") or sequences.get(key.VirtualKeyCode, "")

    module.Vt100ConsoleInputReader._get_keys = keys


def draw_without_sequences(module):
    """Wine's console prints them. WINE_VT takes real Windows' path, legible only when lines are appended."""
    module.is_win_vt100_enabled = lambda: "WINE_VT" in os.environ


def list_rpc_interfaces(module):
    """prism asks NVDA for them, and Wine's call is a stub. WINE_NVDA_INTERFACES has the stand-in's."""
    rpc, names = ctypes.windll.rpcrt4, os.environ.get("WINE_NVDA_INTERFACES", "").split()
    ids = [ctypes.create_string_buffer(uuid.UUID(name).bytes_le + struct.pack("<I", 1)) for name in names]
    vector = (ctypes.c_void_p * (1 + len(ids)))(len(ids), *map(ctypes.addressof, ids))

    def inquire(binding, result):
        ctypes.c_void_p.from_address(result).value = ctypes.addressof(vector)
        return rpc.RpcMgmtIsServerListening(ctypes.c_void_p(binding))

    module.kept_alive = (
        ids,
        redirect(rpc.RpcMgmtInqIfIds, inquire),
        redirect(rpc.RpcIfIdVectorFree, lambda *_: 0),
    )


def redirect(function, replacement):
    """Writes a jump over the start of a library's function."""
    callback = ctypes.WINFUNCTYPE(ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p)(replacement)
    jump = b"\x48\xb8" + bytes(ctypes.cast(callback, ctypes.c_void_p)) + b"\xff\xe0"
    start = ctypes.cast(function, ctypes.c_void_p)
    ctypes.windll.kernel32.VirtualProtect(start, len(jump), 0x40, ctypes.byref(ctypes.c_uint()))
    ctypes.memmove(start, jump, len(jump))
    return callback


PATCHES = {
    "prism": list_rpc_interfaces,
    "psutil._pswindows": name_processes,
    "prompt_toolkit.input.win32": send_key_sequences,
    "prompt_toolkit.output.windows10": draw_without_sequences,
}


class Patcher:
    def find_spec(self, name, path, target=None):
        if name not in PATCHES:
            return None
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module
        spec.loader.exec_module = lambda module: (execute(module), PATCHES[name](module))
        return spec


sys.meta_path.insert(0, Patcher())
