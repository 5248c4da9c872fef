# Teaching the game the player's own voice.

action-my-voice = My voice
action-teach-voice = Learn my voice
action-forget-voice = Forget my voice
setting-keeps-learning = Keep learning
setting-offers-lesson = Suggest the lesson
lesson-offer = I understand you better after a lesson of two minutes. What I learn stays on this computer, and no sound is kept. Take it now
lesson-hint = I understand you better after a short lesson. Between games, say: learn my voice.
lesson-not-now = The lesson is for between games, outside a room.
# Besides the digits. Each must be a command as it is written here.
lesson-words = yes / no / next / previous / select / back / repeat
lesson-begin = Say each word after me, in your own way. Any sound will do, if you always use it for that word. To stop, say stop the lesson, or stay silent.
lesson-begin-one = Say your sound for this.
lesson-halfway = Halfway. Once more.
lesson-again = Once more, briefly.
lesson-too-soon = Wait until I have finished.
lesson-skip = Skip this word
lesson-stop = Stop the lesson
lesson-stopped = The lesson has stopped. What you taught is kept.
lesson-done = Learned.
lesson-keep-learning = May I go on learning, whenever you confirm what I heard
lesson-no-more = I will learn nothing more.
lesson-redo = Redo one word
lesson-word = The word { $word }
lesson-command = Teach a sound for a command
lesson-command-ask = Which command? Type it, or pick one with Down.
    .spoken = Which command? Say it, or say next to go through the usual ones.
listen-for-lesson = { listen-for-number } { listen-for-answer }
voice-forgotten = Your voice is forgotten.
voice-damaged = What was learned of your voice cannot be read. Take the lesson again. The file is { $file }
refused-voice-phrase = A command has letters or digits, and at most { $most } characters.
refused-voice-full = No more than { $most } phrases can be learned.
refused-voice-unsaved = What is learned of your voice could not be changed. Free some disk space, or check this folder: { $folder }

## From recordings

cli-teach = Learns your voice from the folder that you name. Each subfolder is named as a command is typed, and holds recordings of it.
taught = Phrases learned: { $phrases }. Recordings used: { $recordings }.
recording-no-take = This recording has no speech, or more than { $most } seconds of it: { $file }
refused-teach-no-folder = This is not a folder that can be read: { $folder }
refused-teach-recordings = Give a folder whose subfolders hold from 1 to { $most } recordings. This is not one: { $folder }
