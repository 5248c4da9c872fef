# The Latvian card-table game. A message `wink_NAME` stands in for the shared `NAME` in this game.

game-wink = Wink, the Latvian game
plan-winks = Winks for each ace
plan-inspector = The inspector works
inspector-night = By night
inspector-day = By day
phase-professions = Professions
role-spades = ace of spades
role-hearts = ace of hearts
role-clubs = ace of clubs
role-diamonds = ace of diamonds
role-inspector = inspector
role-angel = angel
unmasked-inspector = inspector{ holders }
unmasked-angel = angel{ holders }

## Cards

wink_event-role = Your card: { $fact }. You are in seat { $seat }.
    .brief = { $fact }, seat { $seat }.
wink_event-shown = { $target }'s card: { $fact }.
    .at-you = Everyone sees your card: { $fact }.
wink_do-claim = Tell everyone that your card is the { $role }
wink_do-claim-finding = { wink_do-claim }, and that { $target } is { $finding }

## Professions

begin-professions-first = The town wakes, and everyone names a profession. { $target } begins.
    .brief = Professions. { $target }.
    .at-you = The town wakes, and everyone names a profession. You begin.
begin-professions = { $target }'s turn.
    .at-you = Your turn.
action-profession = Name a profession
ask-profession = What is your profession?
do-profession = Your profession is { $role }
hint-professions = Down gives suggestions, or type: I work as, and your own.
    .spoken = Say baker, pilot or teacher, or say: I work as, and your own.
acted-profession = { $actor }'s profession: { $role }.
    .you = Your profession: { $role }.
after-profession = Say more about yourself, or choose Done.
choice-baker = baker
choice-teacher = teacher
choice-farmer = farmer
choice-pilot = pilot
choice-tailor = tailor
choice-painter = painter
choice-driver = driver
choice-cook = cook
choice-engineer = engineer
choice-lawyer = lawyer
choice-carpenter = carpenter
choice-singer = singer
choice-merchant = merchant
choice-writer = writer
choice-sailor = sailor
choice-photographer = photographer

## Discussion and votes

wink_begin-discussion = { WORDS("number", $alive) } alive. The discussion is open{ $timed ->
        [yes] , for { $time }.
       *[no] .
    }
begin-discussion-again = The discussion goes on.
wink_hint-discussion = Nominate a player to start a vote. Down gives all your moves. When everyone is done, night falls.
    .spoken = Say nominate and a name to start a vote. When everyone says done, night falls.
wink_waiting-for-done = The others have finished. Nominate somebody, or choose Done for night to fall.
    .brief = { waiting-for-done.brief }
action-nominate = Nominate
ask-nominate = Whom do you nominate to leave?
do-nominate = Start a vote against { $target }
acted-nominate = { $actor } nominates { $target }.
    .you = You nominate { $target }.
    .at-you = { $actor } nominates you.
wink_begin-poll = { WORDS("votes-needed", $needed) } Should { $target } leave?
    .at-you = { WORDS("votes-needed", $needed) } The others are voting.
wink_begin-defence = With { WORDS("count-votes", $count) } against, { $target } has the last word.
    .at-you = With { WORDS("count-votes", $count) } against you, this is your last word.
wink_begin-verdict = The second vote decides. { wink_begin-poll }
    .at-you = The second vote decides. { wink_begin-poll.at-you }
wink_event-stayed = { $target } stays.
    .at-you = You stay.
event-report-vote-dropped = The vote is dropped.
event-report-may-nominate = You may nominate again.

## Winking, watching and inspecting

action-wink = Wink
ask-wink = At whom will you wink?
do-wink = Wink at { $target }
acted-wink = You winked at { $target }.
event-marked-winked = Somebody winked at you. You have a few seconds left.
event-left-wink = { $target } falls, killed by a wink.
    .at-you = You fall, killed by a wink.
action-watch = Watch a player
ask-watch = Whom will you watch for a wink?
do-watch = Watch { $target }
picked-watch = Watching { $target }.
event-found-watch = You saw { $target } wink!
action-inspect = Inspect a card
ask-inspect = Whose card will you turn over?
do-inspect = Show everyone your card and { $target }'s
acted-inspect = { $actor } inspects { $target }.
    .you = You inspect { $target }.
    .at-you = { $actor } inspects you.
event-left-inspection = { $target } is arrested.
    .at-you = You are arrested.

## The night. Each role is called, alive or not.

wink_begin-night = The town falls asleep.
call-mafia = The mafia wake.
call-angel = The angel wakes.
call-inspector = The inspector wakes.
ask-protect-angel = Angel, whom will you protect?
ask-shoot-inspector = Inspector, whom will you shoot? Only mafia can be hurt.
    .brief = Whom will you shoot?
wink_do-shoot = Shoot { $target }
wink_event-dawn = The town wakes.
wink_event-left-night = The mafia took { $target }.
    .at-you = The mafia took you.
event-report-mafia-failed = The mafia failed.
event-left-shot = The inspector hit { $target }.
    .at-you = The inspector hit you.
event-report-inspector-missed = The inspector hit nobody.

## Refusals. In a shared room, even "not accepted" would give a player away, so those that tell a role are silent.

refused-aside = The angel takes no part in the day's talk or votes, but can watch a player.
refused-target-aside = The angel cannot be nominated.
refused-discussion-only = That is possible only during the open discussion.
refused-resting = Your last nomination failed, so you must wait a little. You will be told when.
refused-nominations-spent = You have nominated twice today, which is the limit.
refused-nomination-final = A nomination cannot be taken back. A no would still change your vote.
refused-deciding-yes = You cannot cast the deciding vote against your teammate. Nobody else knows of this.
refused-no-winks = There is no winking at this table.
refused-hearts-only = At a table of eight or nine, only the ace of hearts may wink.
refused-winks-spent = You have no winks left.
refused-inspection-spent = You have inspected today already.
refused-power-in-discussion = { refused-discussion-only }
wink_cover-refused-teammate = { "" }
wink_cover-refused-not-your-power = { "" }
cover-refused-deciding-yes = { "" }
cover-refused-no-winks = { "" }
cover-refused-hearts-only = { "" }
cover-refused-winks-spent = { "" }
cover-refused-inspection-spent = { "" }
cover-refused-power-in-discussion = { "" }

## The manual

rules-wink-1 = The players who hold an ace are secretly the mafia, and know each other. The rest are the town. { rules-classic-2 }
rules-wink-2 = On the first day everyone names a profession. Ask for professions to hear them again. Whoever leaves shows their card.
rules-wink-3 = At any moment of the discussion, anyone may nominate a player. The others answer yes or no. With a majority, that player has a last word, and a second majority puts them out.
rules-wink-4 = The mafia may not nominate a teammate, or cast the deciding vote against one.
rules-wink-5 = From eight players, the mafia can kill by day with a wink. The victim leaves seconds later. Each town player can watch one other, and is told if that one winks.
rules-wink-6 = Night falls once one of the mafia or two town players have left that day, after ten minutes, or when everyone is done. Then the mafia pick somebody to kill.
rules-wink-7 = The commands are nominate, wink at, watch and inspect, each with a name or a seat number.
wink_about-citizen = You are with the town. Nominate and vote the mafia out. You can watch one player at a time, to catch a wink.
about-inspector = You are with the town. Each night, shoot one player: only mafia can be hurt. If you work by day, inspect one card a day instead, which shows yours too.
about-angel = You are with the town, and everyone knows it. By day you neither talk nor vote. Each night, protect another player from the mafia.
about-spades = You are mafia, and your pick decides at night. From ten players, you can kill by day with a wink.
about-clubs = You are mafia, and at night your pick comes after that of spades. From ten players, you can kill by day with a wink.
about-hearts = You are mafia, and at night your pick comes after spades and clubs. From eight players, you can kill by day with a wink.
about-diamonds = You are mafia, and at night your pick comes last. From ten players, you can kill by day with a wink.
