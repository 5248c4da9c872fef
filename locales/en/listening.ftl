# Spoken commands.

## Whisper reads these before it listens. Nobody hears them, and a change needs `scripts/bench listening`.

listen-for-vote = Vote for { $name }.
listen-for-move = { $verb } { $name }.
listen-for-skip = Skip.
listen-for-done = Done.
listen-for-number = Seven. Two. Nine. One. Five. Three. Eight. Six. Four.
listen-for-answer = Yes. No.
listen-for-name = Spell it. My name is Sara. Omar.
listen-for-chat = { $names }. Who is in the mafia?

## Turning it on

first-listen = How will you give commands: keys only, speech after the Space key, or hands-free?
setting-listen = Listening
listen-off = Off, keys only
    .also = keys / keyboard / off
listen-key = After the Space key
    .also = space
listen-hands-free = Hands-free
    .also = hands free / always / voice
leave-hands-free = You will need the keyboard from then on. Stop being hands-free
setting-speech-model = Speech model
model-small = The accurate model
model-base = The light model for a weak computer
setting-headphones = I wear headphones
headphones-question = The microphone could take your screen reader's speech for commands. Choose: I wear headphones, with the narrator, or after the Space key.
headphones-worn = I wear headphones
    .also = headphones

## Listening

listening-off = Spoken commands are off. Choose Listening in the settings.
listening-key = To give a command, press Space and speak.
listening-hands-free = Listening.
listening-loading = The speech model is not ready yet. The keys work meanwhile.
listening-failed = The speech model has stopped working, so spoken commands are off. The keys still work. Run voicegame check.
listening-asleep = Not listening, until you say: start listening.
listening-awake = Listening again.
microphone-no-library = Nothing can be heard, because PortAudio is not installed. The keys still work.
microphone-no-device = There is no microphone. Plug one in. The keys still work.
microphone-cannot-open = The microphone cannot be opened. The system's privacy settings may block it. The keys still work.
microphone-silent = The microphone has given no sound so far. It may be muted, or blocked by the system's privacy settings.
microphone-back = The microphone is back.
repeat-secret = That may be a secret. Ask for it again to hear it.
heard-nothing = Nothing was heard.
heard-unclear = That was not clear. Once more?
heard-perhaps = That sounded like { $answer }. Say it once more.
spoken-yes = yes
spoken-no = no
heard-name = Is your name { $name }
heard-chat = Your message: { $text } Send it
did-you-say = Did you say: { $command }
speech-too-long = That was too long, and nothing was done. The limit is { $most } seconds.
numbered-title = Say a number.
numbered-item = { $number }, { $label }.
spoken-commands-1 = Say any menu item as you hear it, or go through a menu with next, previous, select and back.
spoken-commands-2 = In a game, say vote for, accuse or defend, with a name or a seat number. You can also say skip, done, undo and more time.
spoken-commands-3 = To talk to the table, start with the word say. Your message is read back before it is sent.
spoken-commands-4 = You can ask: who is alive, the votes, my role, time left, or what can I say.
spoken-commands-5 = For the narrator, say repeat, stop, slower or faster. You can speak over it. Say stop listening when you want to talk to somebody else.

## The speech model

model-offer = Understanding speech needs a speech model, a download of { $megabytes } megabytes. It runs on this computer alone. Fetch it? Yes or no, or go down to another size.
    .spoken = Spoken commands need a speech model, a download of { $megabytes } megabytes. Until then only the keys work. To agree, press Down, then Enter.
model-question = Download it, at { $megabytes } megabytes
model-fetching = Fetching the speech model, { $megabytes } megabytes.
model-wait = The game goes on by itself once the model is ready.
model-retrying = The game will keep trying.
model-converting = Getting the speech model ready.
model-meanwhile = Use the keys meanwhile.
model-preparing = Preparing the speech model. This happens only once.
model-progress = Speech model download, { $percent } percent.
refused-model-needed = Recordings need the speech model, a download of { $megabytes } megabytes. Add --download to agree.
refused-model-unknown = There is no speech model called { $given }. Give a folder, or one of: { $known }.
refused-model-network = The speech model could not be downloaded. Check the connection, and try again.
refused-model-missing = That speech model is not available to download.
refused-model-disk = The speech model could not be saved. Free some disk space, and try again.
refused-model-unusable = The speech model could not be prepared. It needs free disk space, and Whisper's model.safetensors, config.json and tokenizer.json.
refused-model-damaged = The speech model is damaged. Delete this folder, and try again: { $folder }

## Recordings

recording-missing = There is no file called { $file }
recording-unreadable = This is not a WAV, AIFF or FLAC recording, or it is damaged: { $file }
recording-empty = This recording is empty: { $file }
recording-too-long = A recording may be { $most } seconds long, and this one is longer: { $file }

## Room codes

listen-for-code = 7, 2, 5, 1, 3, 8. Six. Four. Delete.
listen-for-address = 192.168.1.5. Mafia dot example dot org. Spell it.
listen-for-letters = S, A, R, A. One, dot, two. Bravo. Delete. Finish.
heard-code = Did you say: { $code }
spoken-commands-6 = { hint-talk.spoken } { hint-talk-hands-free }
