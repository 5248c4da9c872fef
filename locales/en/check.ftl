# `voicegame check`

check-speaker = The speaker works: { $device }.
check-speaker-other = Your chosen sound device is not there, so { $device } is in use. Plug it in, or pick another in the settings.
check-speaker-no-library = There is no sound, because PortAudio is not installed. On Debian or Ubuntu, install libportaudio2.
check-speaker-no-device = No speaker was found. Plug in a speaker or headset, and pick it in the system's sound settings.
check-speaker-cannot-open = The speaker takes no sound. Close any program that may be holding it, or pick another in the settings.
check-language-en = The English voice
check-language-ar = The Arabic voice
check-voice = { $language } works.
check-voice-robotic = { $language } works. It is the built-in one, and the settings offer a more natural one.
check-voice-other = { $language } that you chose does not work, so another stands in. Pick it again in the settings, or pick another.
check-voice-none = { $language } does not work, and no other can stand in. Install voicegame again.
check-microphone = The microphone opens: { $device }. The game does not use it.
check-microphone-none = No microphone was found. The game does not need one.
check-microphone-blocked = The microphone cannot be opened. The system's privacy settings may block it. The game does not need it.
check-reader-none = No screen reader was found. The game does not need one.
check-reader-missing = The game is set to use a screen reader, but none was found. Start it, or run voicegame --speech self.
check-reader-unused = { $reader } is running. To keep the narrator from talking over it, choose the screen reader under Speech in the settings.
check-reader-called = { $reader } is running, and the game speaks through it directly.
check-reader-terminal = { $reader } is running, and will read the game from the terminal.
check-passed = Everything that the game needs is working.
check-failed = Something above needs mending.
