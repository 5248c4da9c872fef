"""Getting an account on a server, and looking after it."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.naming import name_menu
from voicegame.client.server_link import ServerLink
from voicegame.protocol import messages as wire
from voicegame.words.folding import name_key
from voicegame.words.given_names import suggest

TOKEN_BYTES = 32

OnPassword = Callable[[str], object]


class AccountScreens:
    def __init__(
        self,
        dialogue: Dialogue,
        link: ServerLink,
        player: wire.Player,
        name: str,
        token: str,
        *,
        is_exposed: bool,
    ) -> None:
        """`is_exposed` says that what is sent can be read on the way."""
        self.token = token  # This device's key to the account.
        self._dialogue = dialogue
        self._link = link
        self._player = player
        own = (each for each in self._player.names.values() if name_key(each) == name_key(name))
        self._name = next(own, self._player.name(dialogue.words.language))
        self._must_warn = is_exposed

    def entrance_items(self) -> list[Item]:
        dialogue = self._dialogue
        return [
            dialogue.item("account-quick", partial(self.register, "")),
            dialogue.item("account-register", self.register),
            dialogue.item("account-sign-in", self.sign_in),
            dialogue.item("account-other-name", self.ask_for_name),
        ]

    def entrance_title(self) -> str:
        return self._dialogue.words("account-entrance", name=self._name)

    def ask_for_name(self, title: str = "name-ask") -> None:
        dialogue = self._dialogue
        dialogue.return_to(0)

        def take(name: str) -> None:
            self._player = replace(self._player, names=suggest(name).names)
            self._name = next(
                each for each in self._player.names.values() if name_key(each) == name_key(name)
            )
            dialogue.return_to(0)
            dialogue.say_title()

        dialogue.open(partial(name_menu, dialogue, dialogue.words.language, take, title))

    def register(self, password: str | None = None) -> None:
        """An empty password is none: the token is then the only key."""
        if password is None:
            no_password = self._dialogue.item("account-quick", partial(self.register, ""))
            self._ask_password("password-new", self.register, [no_password])
        else:
            self._send_secret(
                wire.Register(0, self._name, self._player, self._new_token(), password), password
            )

    def sign_in(self, password: str | None = None) -> None:
        if password is None:
            self._ask_password("password-ask", self.sign_in)
        else:
            self._send_secret(wire.SignIn(0, self._name, self._new_token(), password), password)

    def account_items(self, account: wire.Account) -> list[Item]:
        dialogue, send = self._dialogue, self._link.send

        def with_password(then: OnPassword) -> None:
            if account.has_password:
                self._ask_password("password-current", then)
            else:
                then("")

        def change(old: str) -> None:
            def send_new(new: str) -> None:
                say_so = partial(dialogue.cancel, "password-changed")
                self._send_secret(wire.ChangePassword(0, new, old), new, say_so)

            if account.has_password:
                dialogue.pop()
            self._ask_password("password-new", send_new)

        def delete(password: str) -> None:
            self._send_secret(wire.DeleteAccount(0, password), password)

        question = dialogue.words("account-delete-question", name=account.name)
        return [
            dialogue.item(
                "account-password" if account.has_password else "account-add-password",
                partial(with_password, change),
            ),
            dialogue.item("account-sign-out", partial(send, wire.SignOut(0)), is_drastic=True),
            dialogue.item(
                "account-delete",
                partial(dialogue.confirm, question, partial(with_password, delete), fleeting=False),
            ),
        ]

    def _new_token(self) -> str:
        self.token = secrets.token_urlsafe(TOKEN_BYTES)
        return self.token

    def _ask_password(self, title: str, on_password: OnPassword, items: list[Item] | None = None) -> None:
        words = self._dialogue.words
        text = words(title, name=self._name, least=wire.SHORTEST_PASSWORD)
        self._dialogue.open(lambda: Menu(text, items or [], on_password, is_password=True))

    def _send_secret(
        self, request: wire.Request, password: str, then: Callable[[], object] | None = None
    ) -> None:
        dialogue = self._dialogue

        def send() -> None:
            self._must_warn = self._must_warn and not password
            self._link.send(request, then)

        if len(password) > wire.LONGEST_PASSWORD:
            dialogue.refuse(
                "refused-password-length", least=wire.SHORTEST_PASSWORD, most=wire.LONGEST_PASSWORD
            )
        elif password and self._must_warn:
            dialogue.confirm(dialogue.words("password-exposed"), send, fleeting=False)
        else:
            send()
