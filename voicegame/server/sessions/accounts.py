"""Who a client is: registering, signing in, and changing an account."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections.abc import Callable, Container
from concurrent.futures import ThreadPoolExecutor
from string import ascii_lowercase
from typing import TypeVar
from weakref import WeakValueDictionary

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
    def __init__(self, database: Database, speed: float = 1, *, allows_guests: bool = True) -> None:
        self.allows_guests = allows_guests
        self.limiters = limits.AccountLimiters(speed)
        self.store = AccountStore(database)
        self.attempts = AttemptStore(database)
        self._hasher = argon2.PasswordHasher()
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._waiting = 0
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, account: int) -> asyncio.Lock:
        """One for all the account's connections to this node."""
        return self._locks.setdefault(account, asyncio.Lock())

    async def by_token(self, token: str) -> wire.Account | None:
        return await self.store.by_token(digest(token)) if token else None

    async def valid_among(self, tokens: set[str]) -> set[str]:
        by_digest = {digest(token): token for token in tokens}
        return {by_digest[each] for each in await self.store.valid_among(by_digest)}

    async def register_or_sign_in(self, request: wire.Credentials, address: str) -> None:
        """Make the request's token work. The client makes the token, so the request can be sent again."""
        token = digest(request.token)
        if who := await self.by_token(request.token):
            if who.guest and isinstance(request, wire.Register):
                await self._register_guest(who, request)
        elif isinstance(request, wire.SignIn):
            await self.store.add_token(await self._sign_in(request, address), token)
        elif isinstance(request, wire.Guest):
            if not self.allows_guests:
                raise RefusedError("server-without-guests")
            check_names(request.player)
            await self.attempts.count(limits.NEW_ACCOUNTS, "", address)
            await self.store.create(request.player.name(""), request.player, None, token, is_guest=True)
        else:
            _check_name(request.name, request.player)
            await self.attempts.count(limits.NEW_ACCOUNTS, "", address)
            password_hash = await self._hash(request.password) if request.password else None
            await self.store.create(request.name, request.player, password_hash, token)

    async def reset_password(self, account: int) -> str:
        """Returns a new one, and signs every device out."""
        password = "-".join("".join(secrets.choice(ascii_lowercase) for _ in range(4)) for _ in range(4))
        await self.store.set_password(account, await self._hash(password), "")
        return password

    async def change(self, who: wire.Account, token: str, request: wire.AccountRequest) -> None:
        account = who.player.account
        if isinstance(request, wire.ChangePassword | wire.DeleteAccount) and who.has_password:
            # A count of its own, which no stranger can use up.
            attempts = await self.attempts.count(limits.WRONG_PASSWORDS, f"{account} signed in")
            await self._verify(
                (await self.store.password_hash(who.name))[1] or "", request.password, attempts
            )
        match request:
            case wire.Rename():
                _check_name(request.name, request.player, who.player.names.values())
                await self.attempts.count(limits.RENAMES, str(account))
                await self.store.rename(account, request.name, request.player, is_guest=who.guest)
            case wire.ChangePassword() if who.guest:
                raise RefusedError("account-needed")
            case wire.SignOut() if who.guest:
                await self.store.delete(account)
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

    async def _register_guest(self, who: wire.Account, request: wire.Register) -> None:
        """The guest keeps their number, and so their seat and their score."""
        account = who.player.account
        _check_name(request.name, request.player)
        await self.attempts.count(limits.RENAMES, str(account))
        password_hash = await self._hash(request.password) if request.password else None
        await self.store.rename(account, request.name, request.player, is_guest=False)
        if password_hash:
            await self.store.set_password(account, password_hash, digest(request.token))

    async def _sign_in(self, request: wire.SignIn, address: str) -> int:
        if not is_name(request.name):
            raise RefusedError("no-such-account")
        account, password_hash = await self.store.password_hash(request.name)
        if password_hash is None:
            raise RefusedError("no-password")
        if not request.password:  # The client only wants to know whether to ask for one.
            raise RefusedError("wrong-password")
        # A stranger's guesses stop the stranger long before they stop the owner.
        attempts = await self.attempts.count(limits.WRONG_PASSWORDS, f"{account} at {address}", address)
        attempts += await self.attempts.count(limits.WRONG_PASSWORDS_FROM_ANYWHERE, str(account))
        await self._verify(password_hash, request.password, attempts)
        return account

    async def _verify(self, password_hash: str, password: str, attempts: list[int]) -> None:
        try:
            await self._on_hashing_thread(lambda: self._hasher.verify(password_hash, _normalised(password)))
        except argon2.exceptions.VerificationError as error:
            raise RefusedError("wrong-password") from error
        await self.attempts.forgive(attempts)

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


def _check_name(name: str, player: wire.Player, allowed: Container[str] = ()) -> None:
    check_names(player, allowed)
    if name not in player.names.values():
        raise RefusedError("name", most=MAX_NAME_LENGTH)
