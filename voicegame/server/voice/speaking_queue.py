"""The queue to speak, for rooms that want one."""

import asyncio
from collections.abc import Callable, Container

LONGEST_SECONDS = 60  # For one turn, while somebody else is waiting.


class SpeakingQueue:
    def __init__(self, on_timeout: Callable[[], None]) -> None:
        self.accounts: tuple[int, ...] = ()
        self._on_timeout = on_timeout
        self._timer: asyncio.TimerHandle | None = None

    def join(self, account: int) -> None:
        self._set_accounts(tuple(dict.fromkeys([*self.accounts, account])))

    def leave(self, account: int) -> None:
        self.keep_only(set(self.accounts) - {account})

    def keep_only(self, allowed: Container[int]) -> None:
        self._set_accounts(tuple(account for account in self.accounts if account in allowed))

    def _set_accounts(self, accounts: tuple[int, ...]) -> None:
        if self._timer and (accounts[:1] != self.accounts[:1] or not accounts[1:]):
            self._timer.cancel()
            self._timer = None
        self.accounts = accounts
        if accounts[1:] and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(LONGEST_SECONDS, self._end_turn)

    def _end_turn(self) -> None:
        self.leave(self.accounts[0])
        self._on_timeout()
