# The command line.

cli-home = voicegame plays Mafia by ear, with keys or speech. With no command, it opens the main menu.
cli-play = Starts a practice game against bots straight away. With an invitation's link, or --server, it goes online instead.
cli-check = Tests the speaker, voices, microphone, speech model, screen reader and settings, and says how to mend each.
cli-understand = Shows what the game makes of the recordings that you name, or else of each line on standard input.
cli-simulate = Plays bots against bots, to judge a line-up.

option-help = Shows this help.
option-version = Shows the version.
option-lang = The language: { $languages }.
language-choice = { $code } for { $language }
language-choices = { $a }, or { $b }
option-name = Your name at the table, in either script.
option-gender = How Arabic addresses you: male or female.
option-speech = Use self for the narrator, screen-reader for your own, both to share the work, or off for text only.
option-listen = Use off for keys only, key to speak after pressing Space, or hands-free to be heard all the time.
option-transcript = A file that gets one line of JSON for everything that you are told.
option-rules = The game: classic, negotiator or wink. The default is classic.
option-players = How many players sit at the table, from 5 to 25.
option-roles = The line-up, as role ids with commas between them.
option-set = A setting of the game, such as pace=standard or skips=1. It can be repeated.
option-seed = A number that makes the same deal come up again.
option-speed = Runs the table's clock this many times faster.
option-games = How many games to play.
option-town = How the town's bots play: random or smart.
option-mafia = How the mafia's bots play: random or smart.
option-json = Prints the result as JSON.
option-understand-players = The names that can be voted for, from seat 1, with commas between them.
option-phase = The phase to try the lines in: vote, confirm, or talk for lines of chat.
option-download = Agrees to downloading the speech model.
option-model = The speech model: small, base for a weak machine, or a folder.

simulated = Games played: { $games }. Town wins: { $town }. Mafia wins: { $mafia }. Jester wins: { $jester }. Draws: { $draw }.

usage-unknown-option = There is no option { $option }. Add --help to hear them all.
usage-option-value = { $option } is missing its value, or takes none. Add --help to hear more.
usage-missing = { $option } is needed.
usage-choice = { $option } must be one of: { $known }.
usage-other = There are extra words on the command line. Put quotes around a value that has spaces in it.
refused-unknown-command = There is no command called { $given }. The commands are: { $known }.
refused-number = { $option } takes a number from { $least } to { $most }. It was given { $given }.
refused-option-too-long = An option's value is too long. The limit is { $most } characters.
refused-setting-form = --set takes a name, an equals sign and a value, such as pace=slow. It was given { $given }.
refused-transcript = The transcript cannot be written to { $file }. Check that its folder exists and can be written to.

## Servers

cli-serve = Runs a server, for people to play on together.
cli-accounts = Lists a server's accounts, or those that have ever had the name that you give.
cli-ban = Bans the account that you name from a server. Any name that players have heard will do.
cli-reset-password = Gives the account that you name a new password, and signs its devices out.
option-account = An account's number, in place of its name.
option-days = How many days the ban lasts. Without it, the ban is for good.
option-no-guests = Lets in only people who have an account.
option-server = The server's address. For several nodes, put commas between them.
option-create = Creates a room on the server.
option-join = Joins the room that has this code.
option-find = Joins an open room that suits your language and pace, or opens one.
option-register = Makes a new account. The password is asked for, or read from VOICEGAME_PASSWORD.
option-host = The address to listen on. The default is this machine alone, and 0.0.0.0 is every network.
option-port = The port to listen on. The default is 8765, and 0 picks a free one.
option-database = The database's URL, or an SQLite file. The default is server.db, beside the settings.
option-certificate = A PEM file with the certificate, for TLS.
option-key = A PEM file with the certificate's key.
option-behind-proxy = Takes each client's address from the proxy's X-Forwarded-For.
option-undo = Lifts the ban.
serving = Serving at { $url }
serving-page = The page is at { $url }
banned = { $name } is banned.
banned-for = { $name } is banned. Days: { $days }.
password-reset = The new password of { $name } is on the next line.
accounts-count = Accounts: { $count }.
account-line = Account { $number }: { $names }. Last used { $used }.
account-is-guest = A guest.
account-in-room = In room { $code }.
account-banned = Banned for good.
account-banned-until = Banned until { $day }.
refused-which-account = Give a name, or --account and a number.
refused-several-accounts = Several accounts have had that name. Choose one with --account and its number.
refused-no-account-found = No account has had that name or number.
refused-guest-has-no-password = That is a guest, who has no password.
refused-link = That is not an invitation. One looks like http://mafia.example.org/join/123456.
unbanned = { $name } is no longer banned.
refused-needs-server = --create, --join, --find and --register need --server and its address.
refused-one-way-in = Give only one of --create, --join and --find.
refused-practice-only = --seed and --speed are for practice only. A server has its own speed.
refused-port-in-use = Port { $port } of { $host } is in use. Another server may be running.
refused-cannot-listen = The server cannot listen on port { $port } of { $host }. Check that the address is this machine's, and the port is allowed.
refused-certificate = The certificate or its key cannot be read. They must be PEM files that match, with no passphrase.
package-missing = This needs the Python package { $package }, which is not installed. An install of the server alone cannot play. Install the whole game.
refused-database-url = That is not a database's address. Give a file, or a URL that starts with sqlite or postgresql.
refused-database-open = The database cannot be opened: { $cause }
refused-database-newer = That database was made by a newer version of the game. Update this one.
cli-backup = Copies a server's database to the new file that you name. The server can go on running.
cli-restore = Copies the backup or SQLite file that you name into an empty database, which may be PostgreSQL.
option-public-url = The address at which players reach this node, starting with wss or ws. Other nodes send players there.
option-keep-days = How many days a game is kept, from its start. The default is 30.
option-metrics-host = The address that metrics are served on. The default is this machine alone.
option-metrics-port = Serves metrics for Prometheus on this port.
copied = Copied. Accounts: { $accounts }. Games: { $games }.
refused-public-url = --public-url takes a whole address, such as wss://one.example.org.
refused-backup-exists = { $file } exists already, and was left alone. Name a new file.
refused-database-not-ours = No database of this game is there, so nothing was done. Check the path.
refused-database-not-empty = The database to copy into has data, or a server is using it. Nothing was copied. Give an empty one with --database.
option-no-page = Serves no page for browsers.
option-origin = The address of another site that may open a socket, such as https://mafia.example.org. It can be repeated.
refused-origin = --origin takes a whole address, such as https://mafia.example.org.
