# What the narrator tells of a game.

## The deal

event-game = A game of { $alive } players begins.
    .brief = { $alive } players.
event-role = Your role is { $fact }. You are in seat { $seat }.
    .brief = You are { $fact }, seat { $seat }.
team = { $count ->
    [0] You are the only mafia.
   *[other] With you in the mafia: { $members }.
}
with-role = { $target } the { $role }

## Phases

begin-night = Night { $day }.
begin-discussion = { WORDS("number", $alive) } alive. Discussion{ $timed ->
        [yes] , { $time }.
       *[no] .
    }
begin-vote = Time to vote. { WORDS("votes-needed", $needed) }
    .brief = Vote. { $needed ->
        [0] Most votes decide.
       *[other] { $needed } needed.
    }
begin-runoff = A tie, at { WORDS("count-votes", $count) } each. Vote again: { $names }.
    .brief = Runoff: { $names }.
begin-defence = { $target } is accused, with { WORDS("count-votes", $count) }, and has the floor.
    .brief = { $target } is accused, { WORDS("count-votes", $count) }.
    .at-you = You are accused, with { WORDS("count-votes", $count) }.
votes-needed = { $n ->
    [0] No skips are left, so the most votes decide.
    [one] One vote is needed.
   *[other] { count-votes } are needed.
}

idle-night = You sleep until dawn.
turn-defence = Choose Done to keep your vote, or take it back.
    .brief = Keep your vote, or take it back?
    .at-you = You have the floor. Defend yourself, then choose Done.
    .at-you-brief = Defend yourself.
turn-end = Play again?
waiting-for-vote = Only your vote is missing.
waiting-for-done = The others have finished. Choose Done to go on.
    .brief = Only you are not done.
lounge = You are out, but can listen on, talk with the others who are out, or fast-forward to the end.
    .brief = You are in the lounge.
ten-seconds = Ten seconds.
not-chosen-yet = You have not chosen yet.

hint-night = Up and Down go through the names, and Enter picks one.
    .spoken = Answer with a name or a seat number.
hint-discussion = Accuse, defend or listen. When you are ready to vote, press Down, then Enter.
    .spoken = Say accuse or defend with a name, or just listen. When you are ready to vote, say done.
hint-vote = Pick a name with Down and Enter, or type it. You can change your vote until the count.
    .spoken = Say vote for, and a name or a seat number. Say undo to take it back.
hint-end = Press Down, then Enter, for a rematch.
    .spoken = Say play again for a rematch.

## Outcomes

event-dawn = { $count ->
    [0] Dawn. Nobody died.
   *[other] Dawn.
}
event-left-night = { $target } was killed.
    .at-you = You were killed.
event-left-vote = { $target } is voted out.
    .at-you = You are voted out.
event-stayed = { $target } has lost the majority against them, and stays.
    .brief = { $target } stays.
    .at-you = The majority against you is gone. You stay.
    .own = Nobody is voted out.
    .own-brief = Nobody is out.
event-skip-spent = { $count ->
    [0] That was the last skip.
    [one] One skip is left.
   *[other] { WORDS("number", $count) } skips are left.
}
event-lot = Still a tie. The lot falls on { $target }.
    .at-you = Still a tie. The lot falls on you.
event-found = Your finding: { $target } is the { $fact }.
event-found-mafia = Your finding: { $target } is mafia.
event-found-not-mafia = Your finding: { $target } is not mafia.
event-marked-silenced = You are silenced. Today you can vote, but not speak.
    .brief = You are silenced today.
event-extended = { $actor } asks for more time. { $time } added.
    .you = { $time } added.
    .own = { $time } added.
event-paused = Paused.
event-resumed = Resumed.

event-ended-town = The town wins. { outcome }
event-ended-mafia = The mafia wins. { outcome }
event-ended-jester = The jester wins. { outcome }
event-ended-draw = A draw. Nobody has left for five days and nights.
outcome = { $won ->
    [yes] You have won!
    [watched] { "" }
   *[no] You have lost.
}
unmasked = { $role }: { $names }.
# `unmasked-ROLE` stands in for that, where a role's name changes with the number of its holders.
unmasked-citizen = citizen{ holders }
unmasked-detective = detective{ holders }
unmasked-doctor = doctor{ holders }
unmasked-bodyguard = bodyguard{ holders }
unmasked-vigilante = vigilante{ holders }
unmasked-jester = jester{ holders }
unmasked-killer = killer{ holders }
unmasked-godfather = godfather{ holders }
unmasked-framer = framer{ holders }
unmasked-consigliere = consigliere{ holders }
# The ending of the role's name, and then who had it.
holders = { $count ->
    [one] { "" }
   *[other] s
}: { $names }.

## Votes

ballot-cast = { $voters } { $count ->
        [one] votes
       *[other] vote
    }.
ballot-cast-vote = { $voters } { $count ->
        [one] votes
       *[other] vote
    } for { $target }.
    .you = You vote for { $target }.
    .at-you = { $voters } { $count ->
        [one] votes
       *[other] vote
    } for you.
ballot-changed-vote = { $voters } { $count ->
        [one] changes
       *[other] change
    } to { $target }.
    .you = You now vote for { $target }.
    .at-you = { $voters } now { $count ->
        [one] votes
       *[other] vote
    } for you.
ballot-cast-skip = { $voters } { $count ->
        [one] skips
       *[other] skip
    }.
    .you = You skip.
ballot-changed-skip = { $voters } now { $count ->
        [one] skips
       *[other] skip
    }.
    .you = You now skip.
ballot-withdrawn = { $voters } { $count ->
        [one] takes back a vote
       *[other] take back their votes
    }.
    .you = You take back your vote.
ballots-crowd = { WORDS("number", $count) } more votes.
tally = { $target } has { WORDS("number", $count) }{ $standing ->
        [short] , and needs one more.
        [enough] , which is enough.
       *[far] .
    }
    .brief = { $target } has { $count }.
    .at-you = You have { WORDS("number", $count) }{ $standing ->
        [short] , one short of a majority.
        [enough] , which is a majority.
       *[far] .
    }
    .at-you-brief = You have { $count }.
tally-skip = Skip has { WORDS("number", $count) }.

## Night picks

picked-kill = { $actor } wants to kill { $target }.
    .you = You pick { $target } to kill.
picked-protect = Protecting { $target }.
    .self = Protecting yourself.
picked-guard = Guarding { $target }.
picked-investigate = Investigating { $target }.
picked-examine = Examining { $target }.
picked-frame = Framing { $target }.
picked-silence = Silencing { $target }.
    .self = Silencing yourself.
picked-shoot = Shooting { $target }.
retracted = { $actor } takes their pick back.
    .you = Taken back.
you-are-done = You are done.

## Talk

said-table = { $actor } says: { $text }
    .brief = { $actor }: { $text }
    .you = You say: { $text }
said-mafia = { $actor }, to the mafia: { $text }
    .you = You, to the mafia: { $text }
said-lounge = { $actor }, in the lounge: { $text }
    .you = You, in the lounge: { $text }
said-more = { $actor }: { $text }
said-rest = The rest is in the history.
said-too-much = More from { $actor } is in the history.
said-only-signs = only signs, { $text }
emoji = { $name } emoji

## Answers about the table

phase-now = { $phase }, round { $day }.
time-left = { $time } left.
no-time-limit = No time limit.
alive = { WORDS("number", $count) } alive.
out = Out: { $names }.
you-are-out = You are out.
no-votes = No votes yet.
last-ballot = In the last ballot:
standing = { $target } has { WORDS("number", $count) }: { $voters }.
    .at-you = You have { WORDS("number", $count) }: { $voters }.
standing-skip = Skip has { WORDS("number", $count) }: { $voters }.
yet-to-vote = Yet to vote: { $names }.
no-claims = Nobody has claimed a role.
lineup = The roles in this game.
role-count = { $count ->
    [one] One { $role }.
   *[other] { WORDS("number", $count) } { $role }s.
}

## What a shared room hears in place of a secret. It is the same whatever the role.

cover-role = The roles are dealt. Ask for My role when nobody else can hear.
    .brief = The roles are dealt.
cover-night = Ask for My role to hear your part.
hint-covered-dawn = If your role learns anything at dawn, My role will tell you.
cover-question = There is a question. Ask for help to hear it.
cover-picked = { you-are-done }
cover-said = { you-are-done }
cover-retracted = { retracted.you }
cover-refusal = Not accepted. The last message in the history says why.
cover-refused-teammate = { cover-refusal }
cover-refused-not-your-power = { cover-refusal }
cover-refused-bullet-spent = { cover-refusal }
cover-refused-night-silence = { cover-refusal }
cover-refused-silenced = { cover-refusal }

## With other people

event-left-quit = { $target } is out of the game.
event-recount = Votes by and for { $target } no longer count. { WORDS("votes-needed", $needed) }
lounge-online = You are out, but can listen on, and talk with the others who are out.
    .brief = You are in the lounge.
idle-end = The host can start a rematch.
missed-talk = Remarks that you missed, now in the history: { $count }.
