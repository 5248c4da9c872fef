# Playing with other people: servers, accounts and rooms.

## Servers

friends-title = Play with friends
    .also = friends / online / play online
server-known = Server { $address }
server-new = Give a server's address
    .also = address / connect / new server
server-host = Host on this computer
    .also = host / host for friends
address-ask = What is the server's address? Type it and press Enter, or press Down to spell it.
    .spoken = What is the server's address? Say all of it, with dot for each dot, or say spell it.
address-spell = Spell the address
    .also = spell / spell it
address-alphabet = 1:1:one 2:2:two 3:3:three 4:4:four 5:5:five 6:6:six 7:7:seven 8:8:eight 9:9:nine 0:0:zero
    { "." }:dot:point ::colon -:dash:hyphen /:slash { alphabet }
list-slowly = { $a }, { $b }
connecting = Connecting.
connection-lost = The connection is lost. Trying again.
connection-long-lost = Still no connection. If the host has closed the game, it goes on when they host again. You can wait, or leave.
connection-back = Reconnected.
online-title = On the server. Join, create or find a room.
online-exit = Disconnect
hosting-starting = Starting a server on this computer. If the firewall asks, allow it.
hosting-title = How friends reach this computer
    .also = address / my address
hosting-address = Friends on your network can use the address { $address }. That is: { $spelled }.
hosting-alone = This computer is on no network, so friends cannot reach it yet.
quit-hosting = You are hosting, so every game here stops until you host again. Quit
quit-online = A bot will hold your seat until you return. Quit
leave-online = You will be out of this game for good. Leave
leave-room = Leave this room
servers-damaged = The list of servers and keys is cut short or damaged, so some may be missing. The file is { $file }
servers-unsaved = This device's key cannot be saved. Add a password, or the account is lost when you quit. The file is { $file }

## Accounts

account-entrance = You need a free account here, as { $name }. Choose a quick account, one with a password, or sign in.
account-or-guest = Come in as { $name }: as a guest, with a quick account, or by signing in.
account-of-guest = An account for { $name }. Choose a quick account, or one with a password.
account-guest = As a guest, with only a name
    .also = guest / as a guest
action-make-account = Make an account
account-exists = You have an account already.
account-quick = Quick account, kept on this device
    .also = quick / quick account / device key
account-register = Account with a password
account-sign-in = Sign in
    .also = log in / login
account-other-name = Use another name
name-ask-another = Which other name? Type it and press Enter, or press Down for other ways.
    .spoken = Which other name? Say it, or say spell it.
signed-in = Signed in as { $name }.
signed-in-as-guest = You are a guest here, as { $name }.
signed-out = You are signed out.
account-title = My account
account-password = Change my password
account-add-password = Add a password, for other devices
account-sign-out = Sign out
account-delete = Delete my account
account-delete-question = This cannot be undone. Delete the account { $name }
password-ask = Type the password for { $name }, and press Enter. It is never shown or spoken.
password-current = Type your present password, and press Enter.
password-new = Type a new password of { $least } characters or more, and press Enter. It is never shown or spoken.
    .spoken = A password must be typed, and needs { $least } characters or more. Never say one aloud. Say help for other choices.
password-again = Type the same password again, and press Enter.
password-differs = The two were not the same.
password-changed = The password is set, and your other devices are signed out.
password-dropped = No password is being asked for now, so that line was dropped.
password-exposed = This connection is not encrypted, so others on the network could read your password. Send it anyway

## Finding a room

find-join = Join with a code
    .also = join / code / join a room / join room
find-create = Create a room
    .also = create / new room
find-game = Find a game
    .also = find
find-pace = At which pace?
find-browse = Public rooms
listing = { $host }'s room, { $rules }, { $pace }, people { $count }
listing-playing = { $host }'s room, in mid-game, { $rules }, { $pace }, people { $count }
listing-none = There are no public rooms. Find a game will open one.
code-ask = What is the room's code? Type its six digits and press Enter, or pick them with Down.
    .spoken = What is the room's code? Say its six digits, together or one at a time.

## In a room

room-lobby = Lobby.
room-title = This room
room-code = Room code: { $code }.
room-hint-host = Give friends the code, and choose Start when they are here.
    .spoken = Give friends the code, and say start when they are here.
room-hint-guest = Choose Ready. The host starts the game.
    .spoken = Say: I am ready. The host starts the game.
room-watching = You are watching, and hear only what is public.
room-bots = { $count ->
    [0] No bots.
    [one] One bot.
   *[other] { WORDS("number", $count) } bots.
}
room-public = The room is public
room-private = The room is private
room-unchanged = It was like that already.
room-unstalled = The server can save again, and the room goes on.
member-host = the host
member-ready = ready
member-watching = watching
member-away = away
member-guest = a guest
room-joined = { $actor } has joined.
room-left = { $actor } has left the room.
room-new-host = { $actor } is now the host.
    .you = You are now the host.
room-renamed = { $old } is now called { $actor }.
    .you = In this room, you are now called { $actor }.
room-ready = { $actor } is ready.
    .you = You are ready.
room-not-ready = { $actor } is not ready.
    .you = You are not ready.
room-all-ready = Everybody is ready.
room-spectates = { $actor } will watch.
    .you = You will watch.
room-sits = { $actor } will play.
    .you = You will play.
room-held = A bot is holding { $actor }'s seat.
    .you = The table has waited long, so a bot is holding your seat. Any move takes it back.
room-back = { $actor } is back.
    .you = The seat is yours again.
room-vote-out = Votes to remove { $actor } from the room: { $count }.
    .you = Votes to remove you from the room: { $count }.
outside-kicked = You have been removed from the room.
outside-banned = { refused-banned }
outside-elsewhere = Your seat has moved to another device or window.
outside-closed = You are no longer in the room. You were away too long, or the server went back to a backup.
game-restored = The server has gone back to a backup. Whatever came after it no longer happened.
nicknames = Falcon Cedar River Comet Tiger Lantern Marble Thunder Willow Compass Pepper Summit

room-start = Start the game
action-ready = Ready
action-not-ready = Not ready
action-spectate = Only watch
action-take-seat = Take a seat
action-code = Room code
action-members = Who is in the room
action-plan = Room settings
action-add-bot = Add a bot
action-remove-bot = Remove a bot
make-public = Make the room public
make-private = Make the room private
people-title = Other people
action-mute = Mute a player
do-mute = Mute { $target }
did-mute = { $target } is muted. Their votes are still read.
action-unmute = Unmute a player
do-unmute = Unmute { $target }
did-unmute = { $target } is no longer muted.
action-block = Block a player
do-block = Block { $target }
did-block = { $target } is blocked: muted for good, and kept out of your rooms.
action-unblock = Unblock a player
do-unblock = Unblock { $target }
did-unblock = { $target } is no longer blocked.
action-kick = Remove a player
do-kick = Remove { $target } from the room
do-vote-kick = Ask the room to remove { $target }

## Refusals

refused-code-without-server = That is a room's code. Give its server's address first.
refused-address = That is not an address. It looks like 192.168.1.5, or mafia.example.org.
refused-unreachable = The server does not answer. Check its address, and your connection.
refused-proxy = The server does not answer through this computer's proxy. Check its address, and the system's proxy settings.
refused-not-a-server = What answers at that address is not a server of this game.
refused-certificate-untrusted = The server's certificate cannot be trusted, so nothing was sent. Tell whoever runs it.
refused-not-connected = Not connected, so nothing was sent. Still trying.
refused-storage = The server cannot save: its disk is full, or its database is away. Everything is paused until it can.
refused-busy = The server is busy. Try again in a moment.
refused-too-fast = That is too many commands at once. Wait a few seconds.
refused-too-many-connections = The server has too many connections. Try again later.
refused-too-many-rooms = The server has no space for another room. Try again later.
refused-too-many-sign-ins = Too many wrong passwords. { wait-minutes }
refused-too-many-codes = Too many wrong codes. { wait-minutes }
refused-too-many-new-rooms = Too many new rooms. { wait-minutes }
refused-too-many-accounts = Too many new accounts from your network. { wait-minutes }
wait-minutes = Wait { WORDS("count-minutes", $minutes) }.
refused-too-many-blocked = You can block at most { $most } players.
refused-sign-in-first = Sign in first.
refused-name-taken = Somebody has that name on this server. If it is you, sign in.
refused-no-such-account = There is no account with that name. A new player must register first.
refused-wrong-password = That password is wrong. Check the keyboard's language.
refused-no-password = That account has no password. Add one from the device that made it.
refused-password-length = A password needs { $least } to { $most } characters.
refused-only-key = This device has the account's only key. Add a password first, or delete the account.
refused-banned = This account is banned from the server.
refused-banned-timed = This account is banned from the server for now. Days left: { $days }.
refused-account-needed = A guest cannot do that. Make an account first.
refused-server-without-guests = This server takes no guests. Make an account.
refused-too-many-renames = Too many changes of name. { wait-minutes }
refused-flood = The server closed the connection, because too much was sent at once.
refused-hello-late = The connection was too slow to begin, so the server closed it. Try again.
refused-code-form = A code is six digits, each from 1 to 8. Give it again from the start.
refused-no-such-room = No room has that code. Check it, and give it again.
refused-room-full = That room is full.
refused-barred = You cannot enter that room.
refused-in-a-room = You are still in this room. Leave it first.
refused-not-in-room = That player is not in the room.
refused-host-only = Only the host can do that.
refused-between-games = That must wait until this game is over.
refused-not-begun = The game has not begun. Ask for help to hear what you can do.
refused-watching = You are watching. You can talk and play once this game is over.
refused-no-free-seat = Every seat is taken.
refused-too-many-people = That has only { $most } seats, and more people than that are sitting.
refused-game-too-long = You have said all that one game can hold. Only the moves that it waits for are taken.
refused-nobody = There is nobody to do that to.
refused-only-people = That is a bot. This is only for people.
refused-redirect-unsafe = Your room is on another of the server's machines, which cannot be reached safely. Tell whoever runs it.
