# Running a room: its door, its invitation, its score, and the votes that strangers take.

host-title = Running the room
    .also = host / host menu / host's menu

## The door

door-open = Anybody with the code can come in.
door-ask = The host lets people in one by one.
door-locked = The room is locked. Only its invitation opens it.
door-guests = Guests can come in.
door-no-guests = Only people with an account can come in.
action-lock-room = Lock the room
action-ask-at-door = Let people in one by one
action-open-room = Open the room
action-keep-guests-out = Keep guests out
action-allow-guests = Allow guests
room-knocks = { $actor } asks to come in.
action-let-in = Let somebody in
do-let-in = Let { $target } in
did-let-in = { $target } can come in.
action-turn-away = Turn somebody away
do-turn-away = Turn { $target } away
did-turn-away = { $target } is turned away for this evening.
refused-knocked = The host lets people in one by one. Waiting for an answer.
refused-not-knocking = That person is not waiting to come in.
refused-room-locked = That room is locked. Ask its host for the invitation.
refused-room-without-guests = That room takes no guests. Make an account first.

## The invitation

action-invite = Invitation
room-invitation = The invitation is { $link }
action-new-invitation = Make a new invitation
sure-new-invitation = The old invitation will stop working. Make a new one
room-new-invitation = The room has a new invitation, and the old one no longer works.

## Keeping a room

action-keep-room = Keep this room
action-unkeep-room = Stop keeping this room
sure-unkeep-room = Its code will be lost once it is empty. Stop keeping this room
room-kept = This room is kept, with its code and settings.
room-not-kept = This room closes once it is empty.
find-kept = My room
refused-owner-only = Only the room's owner can do that.
refused-owner-stays = The room's owner cannot be removed.
refused-keeps-another = You keep another room already. Stop keeping that one first.

## The evening

action-score = This evening's score
score-title = This evening's wins.
score-row = { $actor }, { $wins } of { $games }.
    .you = You, { $wins } of { $games }.
score-none = No game has been finished this evening.
start-anyway = Not ready: { $names }. Start anyway
action-hand-over = Hand the room over
do-hand-over = Make { $target } the host
notice-host-idle = People are waiting. Start, or say something, or somebody else hosts in { WORDS("count-seconds", $seconds) }.
plan-talk_time = Time to talk
talk_time-paced = As the pace says
talk_time-short = Short, half the standard
talk_time-usual = Standard
talk_time-long = Long, twice the standard
talk_time-longer = Longer, four times the standard
talk_time-longest = Longest, ten times the standard
talk_time-untimed = Until everybody is done

## Pausing and ending

action-end-game = End the game
event-ended-abandoned = The game was ended early, with no winner.
motion-pause = { $actor } asks to pause.
    .you = You ask to pause.
motion-resume = { $actor } asks to resume.
    .you = You ask to resume.
motion-move-on = { $actor } asks to end this phase.
    .you = You ask to end this phase.
motion-end-game = { $actor } asks to end the game.
    .you = You ask to end the game.
motion-count = It has { $count } of the { $needed } votes that it needs.
refused-already-voted = You have asked already. { motion-count }
refused-players-decide = Only the living players have a say in that.
refused-newcomer-has-no-say = You have no say in that until you have played a game here.
refused-paused-online = The game is paused. You can still talk.
refused-cannot-end-game = No game is running.

# For a client that is too old to word these itself. It gets each in every language.
narrator-name = Narrator
spelled-out-abandoned = { event-ended-abandoned }
spelled-out-motion-pause = Somebody asks to pause. { motion-count }
spelled-out-motion-resume = Somebody asks to resume. { motion-count }
spelled-out-motion-move-on = Somebody asks to end this phase. { motion-count }
spelled-out-motion-end-game = Somebody asks to end the game. { motion-count }

## After a bot has held a seat

stand-in-played = A bot played for you, and said nothing in your name.
stand-in-move = { $when }, it chose: { $move }.
