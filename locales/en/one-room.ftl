# Playing in one room, with a loudspeaker.

## The room

one-room-title = We are all in one room
    .also = one room / same room / all in one room / in person
make-apart = We are not in one room
room-one-room = Everybody is in one room, and talks aloud
room-apart = The players are no longer in one room.
room-seats-free = { $count ->
    [0] There are enough players.
    [one] One more player is needed.
   *[other] { WORDS("number", $count) } more players are needed.
}
start-with-bots = { $count ->
    [one] One seat is empty. Start with a bot in it
   *[other] { WORDS("number", $count) } seats are empty. Start with bots in them
}
action-loudspeaker = Be the loudspeaker
member-loudspeaker = the loudspeaker
room-loudspeaker = { $actor }'s device is the loudspeaker.
    .you = This device is the loudspeaker, and has no seat. Turn it up, and put it where everybody can hear.
refused-loudspeaker-taken = Another device is the loudspeaker.
refused-not-in-one-room = Only a game in one room has a loudspeaker.
one-room-private = The others must not hear your secrets. Do you wear earphones, or read with no speech

## The game

one-room-roles = Each of you, find your role on your own device.
one-room-sleep = Everybody sleeps. Keep your device in your hand.
one-room-call = { $call } Everybody, pick a name.
one-room-wake = Everybody, open your eyes.
one-room-talk = Talk aloud. The host moves the game on.
call-doctor = The doctor wakes.
call-detective = The detective wakes.
call-bodyguard = The bodyguard wakes.
call-vigilante = The vigilante wakes.
call-framer = The framer wakes.
call-consigliere = The consigliere wakes.
call-silencer = The silencer wakes.
call-negotiator = The negotiator wakes.
call-sniper = The sniper wakes.
call-reporter = The reporter wakes.

## What a player picks at somebody else's call

action-decoy = Pick a name
ask-decoy = This call is not yours. Pick any name, as a decoy.
    .brief = Any name.
do-decoy = Pick { $target } as a decoy
picked-decoy = { $target }, as a decoy.
