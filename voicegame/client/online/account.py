"""Getting an account on a server, and looking after it."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.naming import name_menu
from voicegame.client.server_link import OnAnswer, ServerLink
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
        allows_guests: bool,
    ) -> None:
        """`is_exposed` says that what is sent can be read on the way."""
        self.token = token  # This device's key to the account.
        self.is_guest = False
        self._allows_guests = allows_guests
        self._dialogue = dialogue
        self._link = link
        self._player = player
        own = (each for each in self._player.names.values() if name_key(each) == name_key(name))
        self._name = next(own, self._player.name(dialogue.words.language))
        self._must_warn = is_exposed

    def entrance_menu(self) -> Menu:
        dialogue, guest = self._dialogue, self._guest_items()
        items = [
            dialogue.item("account-quick", partial(self.register, "")),
            dialogue.item("account-register", self.register),
            dialogue.item("account-sign-in", self.sign_in),
            *guest,
            dialogue.item("account-other-name", self.ask_for_name),
        ]
        title = "account-of-guest" if self.is_guest else "account-or-guest" if guest else "account-entrance"
        return Menu(dialogue.words(title, name=self._name), items)

    def open_for_guest(self) -> None:
        self._dialogue.open(self.entrance_menu)

    def ask_for_name(self, title: str = "name-ask") -> None:
        dialogue = self._dialogue
        dialogue.return_to(0)

        def take(name: str) -> None:
            self._player = replace(self._player, names=suggest(name).names)
            self._name = next(
                each for each in self._player.names.values() if name_key(each) == name_key(name)
            )
            dialogue.return_to(0)
            if self.is_guest:
                self.open_for_guest()
            else:
                dialogue.say_title()

        dialogue.open(partial(name_menu, dialogue, dialogue.words.language, take, title, may_be_old=True))

    def sit_down(self) -> None:
        """Get in with only a name: as a guest, or else with a quick account."""
        if self._allows_guests:
            own = {code: name for code, name in self._player.names.items() if name == self._name}
            self._link.send(
                wire.Guest(0, replace(self._player, names=own | self._player.names), self._new_token())
            )
        else:
            self.register("")

    def sign_in_if_known(self, otherwise: Callable[[], object]) -> None:
        """Ask for a password only if the name has one."""
        expected = {"wrong-password": self.sign_in, "no-such-account": otherwise, "no-password": otherwise}
        self._link.send(wire.SignIn(0, self._name, self._new_token(), ""), expected=expected)

    def register(self, password: str | None = None) -> None:
        """With an empty password, the token is the only key. A guest keeps theirs, and so their seat."""
        if password is None:
            no_password = self._dialogue.item("account-quick", partial(self.register, ""))
            self._ask_new_password(self.register, [no_password])
        else:
            token = self.token if self.is_guest else self._new_token()
            self._send_secret(wire.Register(0, self._name, self._player, token, password), password)

    def sign_in(self, password: str | None = None) -> None:
        if password is None:
            self._ask_password("password-ask", self.sign_in, self._guest_items())
            return
        old = self.token

        def keep_old() -> None:
            self.token = old

        self._send_secret(wire.SignIn(0, self._name, self._new_token(), password), password, None, keep_old)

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
            self._ask_new_password(send_new)

        def delete(password: str) -> None:
            self._send_secret(wire.DeleteAccount(0, password), password)

        question = dialogue.words("account-delete-question", name=account.name)
        items = [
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
        return items[-1:] if account.guest else items

    def _guest_items(self) -> list[Item]:
        may_be_guest = self._allows_guests and not self.is_guest
        return [self._dialogue.item("account-guest", self.sit_down)] if may_be_guest else []

    def _new_token(self) -> str:
        self.token = secrets.token_urlsafe(TOKEN_BYTES)
        return self.token

    def _ask_password(self, title: str, on_password: OnPassword, items: list[Item] | None = None) -> None:
        words = self._dialogue.words
        text = words(title, name=self._name, least=wire.SHORTEST_PASSWORD)
        self._dialogue.open(lambda: Menu(text, items or [], on_password, is_password=True))

    def _ask_new_password(self, on_password: OnPassword, items: list[Item] | None = None) -> None:
        """A new password is typed twice, since a slip can be neither seen nor heard."""
        dialogue = self._dialogue

        def take_first(first: str) -> None:
            if wire.SHORTEST_PASSWORD <= len(first) <= wire.LONGEST_PASSWORD:
                dialogue.pop()
                self._ask_password("password-again", partial(compare, first))
            else:
                self._refuse_length()

        def compare(first: str, second: str) -> None:
            if first == second:
                on_password(first)
            else:
                dialogue.pop()
                dialogue.refuse("password-differs")
                self._ask_new_password(on_password, items)

        self._ask_password("password-new", take_first, items)

    def _refuse_length(self) -> None:
        self._dialogue.refuse(
            "refused-password-length", least=wire.SHORTEST_PASSWORD, most=wire.LONGEST_PASSWORD
        )

    def _send_secret(
        self, request: wire.Request, password: str, then: OnAnswer = None, otherwise: OnAnswer = None
    ) -> None:
        dialogue = self._dialogue

        def send() -> None:
            self._must_warn = self._must_warn and not password
            self._link.send(request, then, otherwise)

        if len(password) > wire.LONGEST_PASSWORD:
            self._refuse_length()
        elif password and self._must_warn:
            dialogue.confirm(dialogue.words("password-exposed"), send, fleeting=False)
        else:
            send()
