"""Commit, then send. A room's messages wait here until everything that led to them is in the journal."""

import asyncio
from collections.abc import Callable

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server.rooms.journal import Journal, JournalEntry

RETRY_SECONDS = 1
SLOW_SECONDS = 4  # A write that takes longer stalls the room, as one that fails does.

SendMessage = Callable[[wire.Message], None]


class RoomOutbox:
    def __init__(
        self,
        journal: Journal | None,
        code: str,
        epoch: int,
        on_stall: Callable[[], None],
        on_lost: Callable[[], None],
    ) -> None:
        """`on_stall` is called whenever `is_stalled` changes, and `on_lost` if another node has the room."""
        self.entry = JournalEntry()
        self.is_stalled = False
        self._journal = journal
        self._room = code, epoch
        self._on_stall = on_stall
        self._on_lost = on_lost
        self._waiting: list[tuple[SendMessage, wire.Message]] = []
        self._task: asyncio.Task[None] | None = None

    @property
    def is_writing(self) -> bool:
        return bool(self._task and not self._task.done())

    def post(self, send: SendMessage, message: wire.Message) -> None:
        if self._journal:
            self._waiting.append((send, message))
            self.save()
        else:
            send(message)

    def save(self) -> None:
        """Start writing in the next turn of the loop, so that all that one request causes is one entry."""
        if not self._journal:
            self.entry = JournalEntry()
        elif not self._task:
            self._task = asyncio.create_task(self._write_all(self._journal))

    async def flush(self) -> bool:
        """Wait until all is saved and sent. False if it never will be, as another node has the room."""
        if self._task:
            await asyncio.wait([self._task])
        return not self._task

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _write_all(self, journal: Journal) -> None:
        while self._waiting or self.entry != JournalEntry():
            entry, waiting = self.entry, self._waiting
            self.entry, self._waiting = JournalEntry(), []
            if entry.lobby:  # Another thread reads it, so it must be a copy.
                entry.lobby = entry.lobby.copy()
            if entry != JournalEntry() and not await self._write(journal, entry):
                self._on_lost()
                return
            for send, message in waiting:
                send(message)
        self._task = None

    async def _write(self, journal: Journal, entry: JournalEntry) -> bool:
        while True:
            alarm = asyncio.get_running_loop().call_later(SLOW_SECONDS, self._note_stall, True)
            try:
                is_ours = await journal.write(*self._room, entry)
            except RefusedError:
                self._note_stall(True)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self._note_stall(False)
                return is_ours
            finally:
                alarm.cancel()

    def _note_stall(self, is_stalled: bool) -> None:
        if is_stalled != self.is_stalled:
            self.is_stalled = is_stalled
            self._on_stall()
