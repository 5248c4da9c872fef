# The command line.

cli-home = voicegame plays Mafia by ear, with keys or speech. With no command, it opens the main menu.
cli-play = Starts a practice game against bots straight away.
cli-check = Tests the speaker, voices, microphone, speech model, screen reader and settings, and says how to mend each.
cli-understand = Shows what the game makes of the recordings that you name, or else of each line on standard input.
cli-simulate = Plays bots against bots, to judge a line-up.

option-help = Shows this help.
option-version = Shows the version.
option-lang = The language: ar for Arabic, or en for English.
option-name = Your name at the table, in either script.
option-gender = How Arabic addresses you: male or female.
option-speech = self for the narrator, screen-reader for your own, both to share the work, or off for text only.
option-listen = off for keys only, key to speak after pressing Space, or hands-free to be heard all the time.
option-transcript = A file that gets one line of JSON for everything that you are told.
option-rules = The rule set. The default is classic.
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
option-phase = The phase to try the lines in: vote or confirm.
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
