# Voice chat.

option-talk = For voice chat: key to open the microphone with F9, open to have it open whenever you may speak, or off.

## The microphone
action-microphone = Open or close my microphone
action-open-microphone = Open my microphone
action-close-microphone = Close my microphone
wake-word = Narrator
    .also = hey narrator
on-air-table = Your microphone is open.
on-air-mafia = Your microphone is open, to the mafia.
on-air-lounge = Your microphone is open, to the lounge.
off-air = Your microphone is closed.
talk-waiting = You are in the queue. People before you: { $count }.
hint-talk = { $key } opens and closes your microphone. Rising notes mean that the room can hear you.
    .spoken = To talk to the room, say: open my microphone. Rising notes mean that they can hear you.
hint-talk-key = While they can, press Space and wait for its sound before you give a command.
hint-talk-hands-free = To give a command then, say narrator, and wait for the beep. They hear all that you say before it.
talk-headphones = From a loudspeaker, your screen reader would read your secrets to the table. Are you wearing headphones
talk-no-headphones = The microphone stays closed. Put on headphones, or choose the narrator in the settings.
refused-no-room = That is for rooms with other people.
talk-not-connected = Voice chat is not connected yet. Try again in a moment.
talk-is-off = Your microphone is turned off in the settings.
talk-text-only = This room is text only. Start a message with the word say.
talk-no-floor = You may not speak now, so the microphone stays closed.
talk-needs-captions = This room needs captions. Turn on Caption my speech in the settings, and let it load, or type.
refused-caption-late = The caption of your last words came too late, and was not sent.

## The others
action-talking = Who is talking
talking-now = Talking: { $names }.
talking-lately = Just now: { $names }.
talking-nobody = Nobody is talking.
talking-queue = The queue: { $names }.
action-louder = Turn a player up
do-louder = Turn { $target } up
action-quieter = Turn a player down
do-quieter = Turn { $target } down
player-volume = { $target }, volume { $percent }.

## A room's ways
room-voice = People may talk or type
room-captions = All speech must have captions
room-text = The room is text only
room-queue = There is a queue to speak, which you join by opening your microphone
room-no-queue = There is no queue to speak
make-voice = Allow voice without captions
make-captions = Require captions
make-text = Make the room text only
make-queue = Have a queue to speak
make-no-queue = Have no queue to speak

## Settings
setting-talk = My microphone at the table
talk-off = Never open
talk-key = Closed until I open it
talk-open = Open whenever I may speak
setting-captions = Caption my speech
setting-table-talk = What I need from others
table-talk-voice = Their voices are enough
table-talk-captions = Captions of all speech
table-talk-text = Rooms that are text only
keys-talk = While your microphone is open to the table, press Space before a spoken command, and wait for the beep. They hear all that comes before it.
action-muted = Am I muted
muted-no-voice-chat = There is no voice chat here, so nobody hears your microphone.
