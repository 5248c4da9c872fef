"""Runs a module in a worker process, where it can be slow, hang or crash without harming the game.

The parent calls `start_worker` and gets a `WorkerProcess`. The module, as it starts, makes a `ParentPipe`.
Each message between them is its length and then a pickle, which is safe because both ends are ours.
The parent has one request open at a time, and every request is answered, even one that it has abandoned.
A worker exits when its input ends, and reports a failure by its exit code.
"""

import asyncio
import os
import pickle
import struct
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from queue import SimpleQueue
from typing import Any

STOP_SECONDS = 0.5
_LENGTH = struct.Struct("<I")
_ABANDON = None  # Sent in place of a request: the answer to the open one is no longer wanted.


class WorkerError(Exception):
    """The worker could not start, exited or did not answer in time. Only an exit has an `exit_code`."""

    def __init__(self, exit_code: int | None = None) -> None:
        super().__init__(exit_code)
        self.exit_code = exit_code


@asynccontextmanager
async def start_worker(module: str, *arguments: str) -> AsyncIterator["WorkerProcess"]:
    """Runs `python -m MODULE ARGUMENTS` until the block ends. Raises `WorkerError`."""
    pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", module, *arguments)
    try:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL
        )
    except OSError as error:
        raise WorkerError from error
    worker = WorkerProcess(process)
    try:
        yield worker
    finally:
        await worker.stop()


class WorkerProcess:
    """The parent's end. Whatever waits for the worker raises `WorkerError` if it fails."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._process, self._requests, self._answers = process, process.stdin, process.stdout

    async def ask(self, request: object, seconds: float, wanted_by: asyncio.Future[Any] | None = None) -> Any:
        """The answer. If `wanted_by` is cancelled first, the worker is told to cut its work short."""
        is_open = True

        def abandon(_: object) -> None:
            if is_open:  # A callback that comes late must not abandon the next request.
                self._requests.write(_packed(_ABANDON))

        self._requests.write(_packed(request))
        if wanted_by:
            wanted_by.add_done_callback(abandon)
        try:
            return await self.receive(seconds)
        finally:
            is_open = False

    async def receive(self, seconds: float | None = None) -> Any:
        """The worker's next message."""
        try:
            async with asyncio.timeout(seconds):
                with suppress(EOFError):
                    (size,) = _LENGTH.unpack(await self._answers.readexactly(_LENGTH.size))
                    return pickle.loads(await self._answers.readexactly(size))
                raise WorkerError(await self._process.wait())
        except OSError as error:  # A timeout is one too.
            raise WorkerError from error

    async def messages(self) -> AsyncIterator[Any]:
        """All that the worker sends unasked, until it has finished its job."""
        try:
            while True:
                yield await self.receive()
        except WorkerError as error:
            if error.exit_code != 0:
                raise

    async def wait(self) -> None:
        """Waits for a worker that sends nothing to finish its job."""
        if exit_code := await self._process.wait():
            raise WorkerError(exit_code)

    async def stop(self) -> None:
        """Gives it a moment to tidy up. Its output is drained, or waiting would never end."""
        self._requests.close()
        try:
            async with asyncio.timeout(STOP_SECONDS):
                await self._process.communicate()
        except TimeoutError:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.communicate()
        finally:
            # If this wait is cancelled, a process left open would print a traceback at exit.
            self._process._transport.close()  # type: ignore[attr-defined]


class ParentPipe:
    """The worker's end. It takes standard input and output for itself, because speech libraries print."""

    def __init__(self) -> None:
        self._requests, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)

    def send(self, message: object) -> None:
        self._answers.write(_packed(message))
        self._answers.flush()

    def serve(
        self, answer: Callable[[Any], object], set_abandoned: Callable[[bool], None] = lambda _: None
    ) -> None:
        """Answers requests until the parent stops. It does so on this thread, which system voices need.

        Another thread reads on meanwhile, and tells `set_abandoned` whether the open request is abandoned.
        """
        requests: SimpleQueue[object] = SimpleQueue()

        def read() -> None:
            try:
                while header := self._requests.read(_LENGTH.size):
                    request = pickle.loads(self._requests.read(*_LENGTH.unpack(header)))
                    set_abandoned(request is _ABANDON)
                    if request is not _ABANDON:
                        requests.put(request)
            finally:
                requests.put(None)

        threading.Thread(target=read, daemon=True).start()
        while (request := requests.get()) is not None:
            self.send(answer(request))

    def exit_when_stopped(self) -> None:
        """For one long job: the process ends at once when the parent stops, or is killed."""

        def watch() -> None:
            self._requests.read()
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()


def _packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return _LENGTH.pack(len(data)) + data
