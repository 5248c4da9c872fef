# The Iranian television game. A message `negotiator_NAME` stands in for the shared `NAME` in this game.

game-negotiator = Negotiator, the Iranian game
plan-self_saves = The doctor's self-saves
phase-turns = Speaking turns
role-sniper = sniper
role-armoured = armoured
role-reporter = reporter
role-mafioso = mafioso
role-negotiator = negotiator
role-recruit = recruit
finding-not-recruit = not the recruit
unmasked-sniper = sniper{ holders }
unmasked-reporter = reporter{ holders }
unmasked-mafioso = mafioso{ holders }
unmasked-negotiator = negotiator{ holders }
unmasked-recruit = recruit{ holders }

## The day

begin-turns-first = Day { $day }, with { WORDS("number", $alive) } alive. Each speaks in turn, starting with { $target }.
    .brief = Day { $day }. { $target } speaks.
    .at-you = Day { $day }, with { WORDS("number", $alive) } alive. Each speaks in turn, starting with you.
begin-turns = { $target }'s turn.
    .at-you = Your turn.
turn-turns = Speak, then choose Done.
    .brief = Speak.
hint-turns = You can accuse or defend, but claiming a role is a foul. Down, then Enter, ends your turn.
    .spoken = Say accuse or defend with a name. Claiming a role is a foul.
begin-poll-first = Who must defend themselves? { WORDS("votes-needed", $needed) } First, { $target }?
    .brief = Poll, { $needed } needed. { $target }?
    .at-you = Who must defend themselves? { WORDS("votes-needed", $needed) } The first vote is on you.
negotiator_begin-poll = Next, { $target }?
    .brief = { $target }?
    .at-you = Now the vote is on you.
event-report-no-defendants = Nobody has enough votes, so nobody defends.
begin-defence-first = { $size ->
        [one] { $target } must defend, and has the floor.
       *[other] To the defence: { $group }. { $target } has the floor.
    }
    .at-you = { $size ->
        [one] Only you must defend.
       *[other] To the defence: { $group }.
    }
negotiator_begin-defence = { $target }'s defence.
    .at-you = Your defence.
begin-verdict-first = The final vote: who leaves? { WORDS("votes-needed", $needed) } { $target }?
    .brief = Final vote. { $target }?
    .at-you = The final vote: who leaves? { WORDS("votes-needed", $needed) } It begins with you.
negotiator_begin-verdict = { negotiator_begin-poll }
    .at-you = { negotiator_begin-poll.at-you }
event-report-tie = A tie, so nobody leaves.
event-report-armour = { $target } is voted out, but stays, and loses the armour.
    .at-you = You are voted out, but you stay, and lose your armour.

## Fouls

negotiator_do-claim = This is a foul: a town player is expelled at once, and mafia is given away. Still claim to be the { $role }
negotiator_do-claim-citizen = { do-claim }
negotiator_do-claim-finding = { negotiator_do-claim }, and that { $target } is { $finding }
event-left-foul = A foul! { $target } is expelled.
    .at-you = A foul! You are expelled.
event-report-not-expelled = A foul, but { $target } is not expelled. Only town players are.
    .at-you = A foul, and everyone hears that you are not expelled.
action-warn = Warn for an oath
ask-warn = Who swore an oath?
do-warn = Warn { $target }
acted-warn = The referee warns { $target }: give reasons, not oaths.
    .at-you = The referee warns you: give reasons, not oaths.
action-expel = Expel for a role claim
ask-expel = Who claimed a role?
do-expel = Expel { $target }
acted-expel = The referee rules that { $target } claimed a role.
    .at-you = The referee rules that you claimed a role.

## The night

negotiator_begin-night = Night { $day }. Masks on, everyone.
    .brief = { begin-night }
confer-night = You are not the shooter, but you can advise your team.
negotiator_ask-kill = You are the shooter. Whom will the mafia kill?
action-negotiate = Negotiate
ask-negotiate = With whom will you negotiate, in place of tonight's kill? Choose Done to wait.
do-negotiate = Use your one negotiation on { $target }
picked-negotiate = { $actor } will negotiate with { $target }, so there is no kill tonight.
    .you = Negotiating with { $target }, so there is no kill tonight.
ask-protect-second = And who else? Choose Done to protect only one.
do-protect-pair = Protect { $target } and { $other }
picked-protect-pair = Protecting { $target } and { $other }.
    .self = Protecting yourself and { $other }.
ask-investigate-reporter = Reporter, whom will you ask about?
ask-shoot-sniper = Sniper, whom will you shoot? If they are town, you leave. Choose Done to keep your bullet.
    .brief = Shoot whom, or Done?
negotiator_event-left-night = { $target } left in the night.
    .at-you = You did not survive the night.
negotiator_event-dawn = { $count ->
        [0] Masks off. Nobody left in the night.
       *[other] Masks off.
    }
event-report-true-shot = The sniper's shot was true.
event-report-negotiation = A negotiation took place.
event-turned = The mafia have recruited you.
event-found-recruit = Your finding: { $target } is the recruit.
event-found-not-recruit = Your finding: { $target } is { $fact }.

## Refusals, and what a shared room hears of those that tell a role

refused-fellow-defendant = Two defendants may not vote on each other.
refused-not-the-shooter = Only the shooter picks. You can advise by talking to your team.
refused-negotiation-early = You can negotiate once one of the mafia has left, or two at a table of 12 or more.
refused-negotiation-spent = The one negotiation has been used.
refused-nothing-to-report = Your work begins on the night after a negotiation.
refused-one-save = Tonight you protect only one player.
refused-no-self-saves = You cannot protect yourself any more. Pick another player.
cover-refused-not-the-shooter = { cover-refusal }
cover-refused-negotiation-early = { cover-refusal }
cover-refused-negotiation-spent = { cover-refusal }
cover-refused-nothing-to-report = { cover-refusal }
cover-refused-one-save = { cover-refusal }
cover-refused-no-self-saves = { cover-refusal }
cover-refused-same-twice = { cover-refusal }

## The manual

rules-negotiator-1 = { rules-classic-1 } { rules-classic-2 }
rules-negotiator-2 = By day, each player speaks in turn. Then each is called, and the others answer yes to vote against them, or no. You may vote against as many as you like.
rules-negotiator-3 = It takes half the living, rounded up, less one. Those with the most votes, or one fewer, defend themselves. In the final vote the highest count leaves, and on a tie nobody does.
rules-negotiator-4 = At night the mafia's shooter picks somebody to kill, and players with a power use it. Roles stay secret.
rules-negotiator-5 = Once the mafia have lost a member, their negotiator may try to recruit a town player in place of a kill.
rules-negotiator-6 = Claiming a finding, or any role but citizen, is a foul. A town player is expelled for it, and night falls. A room may have a referee, who judges free talk.
rules-negotiator-7 = { rules-classic-7 }
negotiator_about-citizen = You are with the town, and have no power at night. The mafia may try to recruit you.
negotiator_about-doctor = You are with the town. Protect two players on each of the first two nights, and one after that. You can usually protect yourself twice.
negotiator_about-detective = You are with the town. Each night, learn whether one player is mafia. The godfather and the recruit look innocent.
about-sniper = You are with the town, and have one bullet. It removes any of the mafia but the godfather, unless they are protected. If you shoot a town player, you leave instead.
about-armoured = You are with the town. Your armour stops the mafia's shots. The first time you are voted out you stay, but lose it.
about-reporter = You are with the town. After a negotiation, learn each night whether one player is the recruit.
negotiator_about-godfather = You lead the mafia, and are their shooter. The detective finds you innocent, and the sniper cannot harm you.
about-mafioso = You are mafia. Advise your team at night. Once the godfather has left, a mafioso is the shooter.
about-negotiator = You are mafia. Once your team has lost a member, you have one try at recruiting a citizen or the armoured, in place of a kill.
about-recruit = You now win with the mafia, and meet them when night falls. The detective finds you innocent, but the reporter can find you.
