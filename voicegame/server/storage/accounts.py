"""Accounts, their tokens and whom they block. Passwords arrive here as hashes, and tokens as digests."""

from collections.abc import Collection

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.storage.database import SqlStore, transaction
from voicegame.server.storage.schema import accounts, blocks, members, tokens
from voicegame.words.folding import name_key

# These run at every hello, and building a statement costs more than running it.
_BY_TOKEN = (
    sa.select(accounts, members.c.room)
    .select_from(accounts.join(tokens).outerjoin(members, members.c.account == accounts.c.id))
    .where(tokens.c.digest == sa.bindparam("digest"))
)
_BLOCKED_BY = (
    sa.select(accounts.c.id, accounts.c.player)
    .join(blocks, blocks.c.blocked == accounts.c.id)
    .where(blocks.c.account == sa.bindparam("account"))
)
_VALID = (
    sa.select(tokens.c.digest)
    .join(accounts)
    .where(tokens.c.digest.in_(sa.bindparam("digests", expanding=True)), ~accounts.c.banned)
)


class AccountStore(SqlStore):
    @transaction
    def create(
        self, db: sa.Connection, name: str, player: wire.Player, password_hash: str | None, digest: str
    ) -> None:
        row = self.database.insert(accounts).values(
            **_named(name, player), password_hash=password_hash, banned=False
        )
        account = db.scalar(row.on_conflict_do_nothing().returning(accounts.c.id))
        if account is None:
            raise RefusedError("name-taken")
        db.execute(
            self.database.insert(tokens).values(digest=digest, account=account).on_conflict_do_nothing()
        )

    @transaction
    def by_token(self, db: sa.Connection, digest: str) -> wire.Account | None:
        row = db.execute(_BY_TOKEN, {"digest": digest}).first()
        if row is None:
            return None
        if row.banned:
            raise RefusedError("banned")
        return wire.Account(
            row.name,
            _player(row.id, row.player),
            has_password=row.password_hash is not None,
            blocked=tuple(_player(*each) for each in db.execute(_BLOCKED_BY, {"account": row.id})),
            room=row.room or "",
        )

    @transaction
    def password_hash(self, db: sa.Connection, name: str) -> tuple[int, str | None]:
        """The id and the password hash of the account with that name."""
        row = db.execute(sa.select(accounts).where(accounts.c.folded_name == name_key(name))).first()
        if row is None:
            raise RefusedError("no-such-account")
        return row.id, row.password_hash

    @transaction
    def add_token(self, db: sa.Connection, account: int, digest: str) -> None:
        db.execute(
            self.database.insert(tokens).values(digest=digest, account=account).on_conflict_do_nothing()
        )

    @transaction
    def revoke(self, db: sa.Connection, digest: str) -> None:
        db.execute(tokens.delete().where(tokens.c.digest == digest))

    @transaction
    def valid_among(self, db: sa.Connection, digests: Collection[str]) -> set[str]:
        return set(db.scalars(_VALID, {"digests": list(digests)}).all())

    @transaction
    def set_password(self, db: sa.Connection, account: int, password_hash: str, digest: str) -> None:
        """Change the password, and revoke every token but the one with this digest."""
        db.execute(accounts.update().where(accounts.c.id == account).values(password_hash=password_hash))
        db.execute(tokens.delete().where(tokens.c.account == account, tokens.c.digest != digest))

    @transaction
    def rename(self, db: sa.Connection, account: int, name: str, player: wire.Player) -> None:
        try:
            db.execute(accounts.update().where(accounts.c.id == account).values(_named(name, player)))
        except sa.exc.IntegrityError as error:
            raise RefusedError("name-taken") from error

    @transaction
    def delete(self, db: sa.Connection, account: int) -> None:
        db.execute(accounts.delete().where(accounts.c.id == account))

    @transaction
    def ban(self, db: sa.Connection, name: str, *, banned: bool) -> None:
        change = accounts.update().where(accounts.c.folded_name == name_key(name)).values(banned=banned)
        if not db.execute(change).rowcount:
            raise RefusedError("no-such-account")

    @transaction
    def block(self, db: sa.Connection, account: int, other: int, *, undo: bool) -> None:
        own = blocks.c.account == account
        if undo:
            db.execute(blocks.delete().where(own, blocks.c.blocked == other))
        elif other == account:
            raise RefusedError("not-yourself")
        elif db.scalar(sa.select(accounts.c.id).where(accounts.c.id == other)) is None:
            raise RefusedError("no-such-account")
        elif db.execute(sa.select(sa.func.count()).where(own)).scalar_one() >= limits.BLOCKED:
            raise RefusedError("too-many-blocked", most=limits.BLOCKED)
        else:
            row = self.database.insert(blocks).values(account=account, blocked=other)
            db.execute(row.on_conflict_do_nothing())

    @transaction
    def blockers(self, db: sa.Connection, account: int) -> set[int]:
        return set(db.scalars(sa.select(blocks.c.account).where(blocks.c.blocked == account)))


def _named(name: str, player: wire.Player) -> dict[str, str]:
    stored = msgspec.json.encode(wire.Player(player.names, player.gender)).decode()
    return {"name": name, "folded_name": name_key(name), "player": stored}


def _player(account: int, stored: str) -> wire.Player:
    return replace(msgspec.json.decode(stored, type=wire.Player), account=account)
