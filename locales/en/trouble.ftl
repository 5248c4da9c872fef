# Refusals and faults. Each names its cause, and what is possible instead.

not-understood = That was not understood.
not-understood-in-game = That was not understood, and nothing was sent. Type help, or start with say to talk.
    .brief = Not understood. Nothing was sent.
nothing-to-confirm = There is no question to answer.
answer-first = That does not answer the question. Press Down to hear the answers.
    .spoken = That does not answer the question. Say help to hear the answers.
typed-late = A new phase began while you were typing, so nothing was sent. Control Up brings the line back.
typed-other-question = The question changed while you were typing, so nothing was answered. Ask for help to hear it.
line-cleared = Line cleared.
line-too-long = That line is too long. The limit is { $most } characters.

## Moves

refused-not-now = That is not possible now. Ask for help to hear what is.
refused-not-an-option = That is not one of the choices. Ask for help to hear them.
refused-late = Too late: that phase has closed. Nothing was done.
refused-no-game = No game is running. Choose Play to start one.
refused-game-over = The game is over. You can play again, or leave.
refused-you-are-out = You are out, so you can only listen, and talk in the lounge.
refused-target-out = { $target } is out. Ask who is alive.
refused-no-such-seat = There is no such seat. They go from 1 to { $most }.
refused-not-yourself = You cannot pick yourself for that. Pick another player.
refused-teammate = That is your teammate. Pick somebody from the town.
refused-not-your-power = Your role cannot do that. Ask for help to hear what it can.
refused-bullet-spent = You have used your one bullet.
refused-vote-not-open = The vote has not opened. You can accuse now, or choose Done.
refused-vote-closed = The vote has closed, and this is the defence.
refused-vote-locked = No skips are left, so the vote is locked.
refused-no-skips = No skips are left. Vote for a player.
refused-not-in-runoff = Only the tied names can be voted for. Press Down to hear them.
    .spoken = Only the tied names can be voted for. Say next to hear them.
refused-already-done = You are done already. The others are still playing.
refused-nothing-to-retract = There is nothing to take back.
refused-untimed = There is no time limit. Take as long as you like.
refused-already-extended = This phase has had its extra time.
refused-night-silence = The town cannot hear you at night. Wait for dawn.
refused-silenced = You are silenced today. You can still vote.
refused-not-your-floor = Another player has the floor. Wait until they have finished.
refused-paused = The game is paused. Choose Resume.
refused-cannot-start = This game is still running. Finish it or leave it first.
refused-cannot-pause = The game cannot be paused now.
refused-cannot-resume = The game is not paused.
refused-cannot-move-on = A phase can be ended only in an untimed game, while a person is still alive.
refused-cannot-fast-forward = You can fast-forward once only bots are left in the game.
refused-chat-empty = There is nothing to say. Put your words after say.
refused-chat-too-long = That is too long to say. The limit is { $most } characters.
refused-chat-too-fast = That is too many messages at once. Wait a few seconds.

## Setting a game up

refused-name = A name needs at least one letter, and at most { $most } characters.
refused-name-signs = A name has only letters, digits, spaces and hyphens. Leave out other signs.
refused-name-digits = That name has too many digits to be said quickly. Use fewer.
refused-name-scripts = That name mixes two alphabets in one word. Use one.
refused-name-reserved = The game uses that word itself, so it would mislead as a name. Choose another.
refused-name-sentence = That name could be heard as news of the game. Choose another.
# Names that are refused in every language, and words that are refused as part of a longer name.
reserved-names = narrator / the narrator / you / me / myself / yourself / nobody / no one / everybody / everyone / somebody
    / referee / the referee / server / the server / mafia / the mafia / town / the town / citizen / detective / the detective
    / doctor / the doctor / godfather / seat / night / yes / no / the host
not-in-names = mafia / narrator / says / said / is / was / are / has / votes / voted / vote / killed / died / dies / wins / seat / you / not / detective
refused-unknown-rules = There are no rules called { $given }. The choices are: { $known }.
refused-table-size = This game takes { $least } to { $most } players.
refused-unknown-role = This game has no role called { $given }. It has: { $known }.
refused-role-count = There are { $roles } roles for { $players } players. Each player needs one.
refused-no-mafia = The line-up needs at least one mafia role.
refused-too-many-mafia = The mafia must be fewer than half of the players.
refused-unknown-setting = This game has no setting called { $given }. It has: { $known }.
refused-setting-value = { $setting } cannot be { $given }. The choices are: { $known }.
refused-speed = The speed must be above 0, and at most { $most }.
refused-malformed = The server could not read a message from this program.
refused-version = The server speaks version { $version } of the protocol, and this program does not. Update the older one.

## Sound and files

sound-no-library = There is no sound, because PortAudio is not installed. On Debian or Ubuntu, install libportaudio2. Going on in text.
sound-no-device = There is no sound, because no speaker or headset was found. Going on in text.
sound-cannot-open = There is no sound, because the speaker could not be opened. Another program may be holding it. Going on in text.
voice-replaced = The { $language } voice is missing or has failed, so another has taken over.
voice-lost = No { $language } voice works, so { $language } goes on in text.
settings-unreadable = The settings file cannot be read, or is too large. It is left as it is, and the defaults apply. It is { $file }
settings-unsaved = Settings cannot be saved, so changes last until you quit. The file is { $file }
settings-bad-line = Line { $line } of the settings file cannot be read, and is passed over.
settings-bad-value = Line { $line } of the settings file has a wrong value for { $setting }. The default applies.
settings-unknown = Line { $line } of the settings file names an unknown setting, { $setting }.
settings-version = Line { $line } of the settings file gives a version that this program does not know. It reads what it can.
transcript-failed = The transcript can no longer be written. The disk may be full. The game goes on.
fault = Something went wrong inside the game. The details for a bug report are in { $file }
sound-back = The sound is back.
sound-other-device = Your sound device is not there, so another is in use.
microphone-other-device = Your microphone is not there, so the system's is in use.
cpp-runtime-missing = The built-in voice and spoken commands cannot work, because Microsoft's Visual C++ Redistributable is missing. Install it from Microsoft's site, or use the game's own installer, which has it.
sound-moved = The sound device has changed, and others may hear. Speak your secrets on this one
secrets-held = Secrets are spoken only when you ask, until you change that in the settings.
secrets-released = Secrets are spoken again.
reader-lost = The screen reader cannot be reached, so lines are printed for it instead.
refused-same-twice = That is the same player twice. Pick two different ones.

## The practice game's file
notice-practice-damaged = The saved game was damaged. It goes on from as much as could be read.
refused-practice-damaged = The saved game is too damaged to go on with. Its file has been set aside.
refused-practice-unsaved = The game could not be saved. { $cause ->
        [full] The disk is full.
        [denied] Writing to its folder is not allowed.
        [taken] Another copy of the program is using its file.
       *[other] Its file could not be written.
    }
