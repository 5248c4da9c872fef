"""Accounts, their tokens and whom they block. Passwords arrive here as hashes, and tokens as digests."""

import uuid
from collections.abc import Collection
from math import ceil

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.storage.database import SqlStore, transaction
from voicegame.server.storage.schema import (
    DAY_SECONDS,
    Now,
    accounts,
    blocks,
    heard_names,
    members,
    rooms,
    tokens,
)
from voicegame.words.folding import name_key

IS_BANNED = accounts.c.banned & (accounts.c.banned_until.is_(None) | (accounts.c.banned_until > Now()))
# These run at every hello, and building a statement costs more than running it.
_BY_TOKEN = (
    sa.select(
        accounts,
        members.c.room,
        sa.select(rooms.c.code).where(rooms.c.kept_by == accounts.c.id).limit(1).label("kept"),
        IS_BANNED.label("is_banned"),
        (accounts.c.banned_until - Now()).label("ban_seconds"),
        (Now() - tokens.c.used).label("unused_seconds"),
    )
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
    .where(tokens.c.digest.in_(sa.bindparam("digests", expanding=True)), ~IS_BANNED)
)


class AccountStore(SqlStore):
    @transaction
    def create(
        self,
        db: sa.Connection,
        name: str,
        player: wire.Player,
        password_hash: str | None,
        digest: str,
        *,
        is_guest: bool = False,
    ) -> None:
        row = self.database.insert(accounts).values(
            **_named(name, player, is_guest=is_guest), password_hash=password_hash, banned=False, used=Now()
        )
        account = db.scalar(row.on_conflict_do_nothing().returning(accounts.c.id))
        if account is None:
            raise RefusedError("name-taken")
        self._add_token(db, account, digest)
        self._note_names(db, account, player)

    @transaction
    def by_token(self, db: sa.Connection, digest: str) -> wire.Account | None:
        row = db.execute(_BY_TOKEN, {"digest": digest}).first()
        if row is None:
            return None
        if row.is_banned:
            timed = {"kind": "timed", "days": ceil(row.ban_seconds / DAY_SECONDS)} if row.ban_seconds else {}
            raise RefusedError("banned", **timed)
        if row.unused_seconds > DAY_SECONDS:
            db.execute(tokens.update().where(tokens.c.digest == digest).values(used=Now()))
            db.execute(accounts.update().where(accounts.c.id == row.id).values(used=Now()))
        return wire.Account(
            row.name,
            stored_player(row.id, row.player),
            has_password=row.password_hash is not None,
            blocked=tuple(stored_player(*each) for each in db.execute(_BLOCKED_BY, {"account": row.id})),
            room=row.room or "",
            guest=row.guest,
            kept=row.kept or "",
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
        self._add_token(db, account, digest)
        db.execute(accounts.update().where(accounts.c.id == account).values(used=Now()))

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
    def rename(
        self, db: sa.Connection, account: int, name: str, player: wire.Player, *, is_guest: bool
    ) -> None:
        """This also makes an account of a guest."""
        try:
            db.execute(
                accounts.update()
                .where(accounts.c.id == account)
                .values(_named(name, player, is_guest=is_guest))
            )
        except sa.exc.IntegrityError as error:
            raise RefusedError("name-taken") from error
        self._note_names(db, account, player)

    @transaction
    def delete(self, db: sa.Connection, account: int) -> None:
        db.execute(accounts.delete().where(accounts.c.id == account))

    @transaction
    def forget_unused(self, db: sa.Connection) -> None:
        """An account's only key lasts as long as the account. A banned one stays, to hold its name."""
        has_password = sa.select(accounts.c.id).where(accounts.c.password_hash.is_not(None))
        is_old = tokens.c.used < Now() - limits.TOKEN_DAYS * DAY_SECONDS
        db.execute(tokens.delete().where(is_old, tokens.c.account.in_(has_password)))
        days = sa.case((accounts.c.guest, limits.GUEST_DAYS), else_=limits.ACCOUNT_DAYS)
        is_held = IS_BANNED & ~accounts.c.guest
        db.execute(accounts.delete().where(accounts.c.used < Now() - days * DAY_SECONDS, ~is_held))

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

    def _add_token(self, db: sa.Connection, account: int, digest: str) -> None:
        """It takes the place of the one that has gone unused for longest, if there are too many."""
        row = self.database.insert(tokens).values(digest=digest, account=account, used=Now())
        db.execute(row.on_conflict_do_nothing())
        _keep_latest(db, account, tokens.c.digest, tokens.c.used, limits.TOKENS)

    def _note_names(self, db: sa.Connection, account: int, player: wire.Player) -> None:
        for key in set(map(name_key, player.names.values())):
            row = self.database.insert(heard_names).values(account=account, folded_name=key, taken=Now())
            db.execute(
                row.on_conflict_do_update(index_elements=["account", "folded_name"], set_={"taken": Now()})
            )
        _keep_latest(db, account, heard_names.c.folded_name, heard_names.c.taken, limits.EARLIER_NAMES)


def _keep_latest(
    db: sa.Connection, account: int, key: sa.ColumnElement[str], time: sa.ColumnElement[float], most: int
) -> None:
    own = key.table.c.account == account
    db.execute(
        key.table.delete().where(own, key.not_in(sa.select(key).where(own).order_by(time.desc()).limit(most)))
    )


def _named(name: str, player: wire.Player, *, is_guest: bool) -> dict[str, str | bool]:
    """A guest has no claim to a name, so gets a key that no name folds to."""
    stored = msgspec.json.encode(wire.Player(player.names, player.gender)).decode()
    key = f"#{uuid.uuid4().hex}" if is_guest else name_key(name)
    return {"name": name, "folded_name": key, "player": stored, "guest": is_guest}


def stored_player(account: int, stored: str) -> wire.Player:
    return replace(msgspec.json.decode(stored, type=wire.Player), account=account)
