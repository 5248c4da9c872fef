# The settings menu.

settings-title = Settings.
setting = { $name }: { $value }
setting-language = Language
setting-rate = Words a minute
setting-verbosity = Detail
verbosity-brief = Brief
verbosity-normal = Normal
verbosity-learning = Learning, with hints in every game
setting-speech = Speech
speech-self = With the narrator
    .also = narrator / the narrator
speech-off = Text only
setting-name = Name in { $language }
setting-gender = Form of address
gender-male = Male, a man
    .also = man / boy
gender-female = Female, a woman
    .also = woman / girl
setting-shape-arabic = Join and reverse Arabic on screen
speech-screen-reader = With my screen reader
    .also = screen reader / my screen reader
speech-both = Both: the narrator for the story, my screen reader for the rest
setting-screen-reader = How the screen reader is reached
screen-reader-auto = Directly where possible
screen-reader-terminal = It reads the terminal
screen-reader-speech-dispatcher = Through Speech Dispatcher, on Linux
setting-pitch = Pitch
setting-speech-volume = Narrator's volume
setting-sounds-volume = Volume of short sounds
setting-players-volume = Players' volume
more = More
less = Less
setting-range = Pick More or Less, or give a number from { $least } to { $most }.
setting-spoken = Which messages are spoken
setting-secrets = Secrets
secrets-aloud = Spoken as they come
secrets-on-request = Only when I ask, for a shared room
setting-output-device = Sound device
setting-input-device = Microphone device
usual-device = The system's choice

## Voices

setting-voice = { $language } voice
voice-auto = Automatic
voice-espeak = Built in
voice-system = The system's voice
voice-onecore = The voice from Windows Settings
voice-en-US-ljspeech-medium = Natural, an American woman
voice-en-US-john-medium = Natural, an American man
voice-en-GB-cori-high = Natural and slower to start, a British woman
voice-ar-JO-kareem-medium = Natural, a Jordanian man
voice-offer = { $voice }, { $megabytes } megabytes
voice-sample = This is the English voice.
voice-ready = The new English voice is ready.
download-started = Fetching the voice. You can go on meanwhile.
download-progress = Voice download, { $percent } percent.
download-network = The voice could not be downloaded. Check the connection, then pick it again in the settings.
download-missing = That voice is not available to download. Pick another in the settings.
download-disk = The voice could not be saved. Free some disk space, then pick it again in the settings.

## Keys

setting-keys = Change the keys
setting-single-keys = Space and punctuation keys
key-f = F{ $n }
key-escape = Escape
key-pageup = Page Up
key-pagedown = Page Down
key-c-pageup = Control Page Up
key-c-pagedown = Control Page Down
key-home = Home
key-end = End
key-left = Left
key-right = Right
key-space = Space
key-comma = Comma
key-full-stop = Full stop
key-left-bracket = Left bracket
key-right-bracket = Right bracket
key-slash = Slash
key-equals = Equals
setting-ambience-volume = Volume of night and day sounds
