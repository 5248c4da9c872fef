"""Serves NVDA's controller interface to the real prism library. It runs on Windows' Python.

It "speaks" at a steady pace, and prints each text that it got to the end of. As NVDA does for a typed
character, it forgets everything for each line of its input, and then prints an empty line.
"""

import ctypes
import json
import struct
import sys
import threading
import time
import uuid
from collections import deque
from ctypes import POINTER, Structure, c_char, c_uint, c_void_p

CHARACTERS_PER_SECOND = 45
CONTROLLER, CONTROLLER_3 = "dff50b99-f7fd-4ca7-a82c-daeb3e025295", "019e4216-a9a1-7540-a217-e1a2d2793025"
NDR = "8a885d04-1ceb-11c9-9fe8-08002b104860"
rpc = ctypes.windll.rpcrt4


class Message(Structure):
    _fields_ = (("handle", c_void_p), ("format", c_uint), ("buffer", c_void_p), ("length", c_uint))


Handler = ctypes.WINFUNCTYPE(None, POINTER(Message))


class Handlers(Structure):
    _fields_ = (("count", c_uint), ("each", POINTER(Handler)), ("reserved", c_void_p))


class Interface(Structure):
    _fields_ = (
        ("size", c_uint),
        ("ids", c_uint * 10),
        ("handlers", POINTER(Handlers)),
        ("rest", c_char * 40),
    )


queue, lock = deque(), threading.Lock()


def report(text):
    print(json.dumps(text), flush=True)


def speak(request):
    text = request[12 : 10 + 2 * struct.unpack_from("<I", request, 8)[0]].decode("utf-16-le")
    start = queue[-1][1] if queue else time.monotonic()
    queue.append((text, start + len(text) / CHARACTERS_PER_SECOND))


def handler(answer):
    def handle(message):
        with lock:
            reply = (answer(ctypes.string_at(message[0].buffer, message[0].length)) or b"") + bytes(4)
        message[0].length = len(reply)
        rpc.I_RpcGetBuffer(message)
        ctypes.memmove(message[0].buffer, reply, len(reply))

    return Handler(handle)


def register(name, *answers):
    ids = uuid.UUID(name).bytes_le + struct.pack("<I", 1) + uuid.UUID(NDR).bytes_le + struct.pack("<I", 2)
    handlers = Handlers(len(answers), (Handler * len(answers))(*map(handler, answers)))
    interface = Interface(ctypes.sizeof(Interface), struct.unpack("<10I", ids), ctypes.pointer(handlers))
    assert rpc.RpcServerRegisterIf(ctypes.byref(interface), None, None) == 0
    return interface


def endpoint():
    kernel, user = ctypes.windll.kernel32, ctypes.windll.user32
    session, desktop = c_uint(), ctypes.create_unicode_buffer(64)
    kernel.ProcessIdToSessionId(kernel.GetCurrentProcessId(), ctypes.byref(session))
    user.GetUserObjectInformationW(user.GetThreadDesktop(kernel.GetCurrentThreadId()), 2, desktop, 128, None)
    return f"NvdaCtlr.{session.value}.{desktop.value}"


def finish_speaking():
    while True:
        time.sleep(0.01)
        with lock:
            while queue and queue[0][1] <= time.monotonic():
                report(queue.popleft()[0])


if __name__ == "__main__":
    interfaces = [  # Is running, speak, cancel and braille. Then: is speaking.
        register(CONTROLLER, lambda _: None, speak, lambda _: queue.clear(), lambda _: None),
        register(CONTROLLER_3, lambda _: struct.pack("<I", bool(queue))),
    ]
    assert rpc.RpcServerUseProtseqEpW("ncalrpc", 10, endpoint(), None) == 0
    assert rpc.RpcServerListen(1, 10, True) == 0
    threading.Thread(target=finish_speaking, daemon=True).start()
    report("")
    for _ in sys.stdin:
        with lock:
            queue.clear()
            report("")
