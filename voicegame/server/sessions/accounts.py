"""Who a client is: registering, signing in, and changing an account."""

import asyncio
import hashlib
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import argon2

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms.seating import check_names
from voicegame.server.storage.accounts import AccountStore
from voicegame.server.storage.attempts import AttemptStore
from voicegame.server.storage.database import Database
from voicegame.words.folding import MAX_NAME_LENGTH, is_name

T = TypeVar("T")


def digest(token: str) -> str:
    """What is stored for a token. It is long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


class AccountService:
    def __init__(self, database: Database) -> None:
        self.store = AccountStore(database)
        self.attempts = AttemptStore(database)
        self._hasher = argon2.PasswordHasher()
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._waiting = 0

    async def by_token(self, token: str) -> wire.Account | None:
        return await self.store.by_token(digest(token)) if token else None

    async def valid_among(self, tokens: set[str]) -> set[str]:
        by_digest = {digest(token): token for token in tokens}
        return {by_digest[each] for each in await self.store.valid_among(by_digest)}

    async def register_or_sign_in(self, request: wire.Register | wire.SignIn, address: str) -> None:
        """Make the request's token work. The client makes the token, so the request can be sent again."""
        if await self.by_token(request.token):
            return
        if isinstance(request, wire.SignIn):
            account = await self._verify(request.name, request.password, address)
            await self.store.add_token(account, digest(request.token))
            return
        _check_name(request.name, request.player)
        await self.attempts.count(limits.NEW_ACCOUNTS, "", address)
        password_hash = await self._hash(request.password) if request.password else None
        await self.store.create(request.name, request.player, password_hash, digest(request.token))

    async def change(self, who: wire.Account, token: str, request: wire.AccountRequest, address: str) -> None:
        account = who.player.account
        if isinstance(request, wire.ChangePassword | wire.DeleteAccount) and who.has_password:
            await self._verify(who.name, request.password, address)
        match request:
            case wire.Rename():
                _check_name(request.name, request.player)
                await self.store.rename(account, request.name, request.player)
            case wire.ChangePassword():
                await self.store.set_password(account, await self._hash(request.new), digest(token))
            case wire.SignOut() if not who.has_password:
                raise RefusedError("only-key")
            case wire.SignOut():
                await self.store.revoke(digest(token))
            case wire.DeleteAccount():
                await self.store.delete(account)
            case wire.Block():
                await self.store.block(account, request.account, undo=request.undo)

    async def _verify(self, name: str, password: str, address: str) -> int:
        if not is_name(name):
            raise RefusedError("no-such-account")
        account, password_hash = await self.store.password_hash(name)
        if password_hash is None:
            raise RefusedError("no-password")
        attempt = await self.attempts.count(limits.WRONG_PASSWORDS, str(account), address)
        try:
            await self._on_hashing_thread(lambda: self._hasher.verify(password_hash, _normalised(password)))
        except argon2.exceptions.VerificationError as error:
            raise RefusedError("wrong-password") from error
        await self.attempts.forgive(attempt)
        return account

    async def _hash(self, password: str) -> str:
        if not wire.SHORTEST_PASSWORD <= len(password) <= wire.LONGEST_PASSWORD:
            raise RefusedError("password-length", least=wire.SHORTEST_PASSWORD, most=wire.LONGEST_PASSWORD)
        return await self._on_hashing_thread(lambda: self._hasher.hash(_normalised(password)))

    async def _on_hashing_thread(self, work: Callable[[], T]) -> T:
        """Each hash takes 64 MB, so they are made one at a time."""
        if self._waiting >= limits.WAITING_PASSWORDS:
            raise RefusedError("busy")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


def _normalised(password: str) -> str:
    """One form for each password, since keyboards differ in how they write the same Arabic letters."""
    return unicodedata.normalize("NFKC", password)


def _check_name(name: str, player: wire.Player) -> None:
    check_names(player)
    if name not in player.names.values():
        raise RefusedError("name", most=MAX_NAME_LENGTH)
