# What several games share: the mafia's meeting, polls of yes and no, public roles, and a referee.

## The meeting

phase-introduction = Introduction
begin-introduction = The town closes its eyes, and the mafia meet.
    .brief = The mafia meet.
idle-introduction = Day comes in a moment.
confer-introduction = You can talk with your team until day comes.

## Polls. The narrator does not say "yes" during one, so that no echo can be taken for a vote.

phase-poll = Vote
phase-verdict = Final vote
action-aye = { yes }
action-nay = { no }
answer-aye = Yes, against { $target }
answer-nay = No, keep { $target }
ballot-cast-yes = { $voters } { $count ->
        [one] votes
       *[other] vote
    } against { $target }.
    .brief = { $voters }.
    .you = You vote against { $target }.
    .at-you = { $voters } { $count ->
        [one] votes
       *[other] vote
    } against you.
ballot-changed-yes = { ballot-cast-yes }
    .you = { ballot-cast-yes.you }
    .at-you = { ballot-cast-yes.at-you }
ballot-cast-no = { $voters } would keep { $target }.
    .you = You would keep { $target }.
    .at-you = { $voters } would keep you.
ballot-changed-no = { $voters } would now keep { $target }.
    .you = You would now keep { $target }.
    .at-you = { $voters } would now keep you.
tally-yes = { $standing ->
        [far] { "" }
        [short] One more is needed.
       *[enough] That is enough.
    }
event-counted = { WORDS("number", $count) } against { $target }.
    .at-you = { WORDS("number", $count) } against you.
earlier-polls = Earlier in this round:
waiting-for-answer = The table is waiting for your answer.
hint-poll = Down, then Enter, votes against. The next item keeps them.
    .spoken = Yes or no is all you need to say.
# Whisper reads this before it listens. A change needs `scripts/bench polls`.
listen-for-poll = Yes. No.
refused-no-poll = No vote is open now.
refused-yes-or-no = This vote is on one player. A yes or a no is the answer.
refused-own-poll = You cannot vote on yourself.

## Public roles

event-shown = { $target }'s role: { $fact }.
    .at-you = Everyone knows your role: { $fact }.

## The referee

action-referee = Be the referee
member-referee = referee
room-referees = { $actor } will referee.
    .you = You are the referee. You hear only what is public, can always speak, and by day can warn or expel a player.
said-referee = The referee says: { $text }
refused-referee-taken = This room has a referee already.
refused-no-referee = This game is played without a referee.
refused-refereeing = The referee can speak at any time, and warn or expel by day.

## A secret move by day

cover-item = A secret move

## Answering a whole round of polls at once

action-only = Answer the whole round
do-only = Vote against { $target } in this round
hint-poll-list = To answer the whole round at once, type only, and the names. It is in the menu too.
    .spoken = To answer them all at once, say: the whole round.
poll-list-title = Pick each player to vote against, and then That is all.
    .spoken = Name each player to vote against, and then say: that is all.
poll-list-finish = That is all
    .also = that's all / done / finish
poll-list-added = Against { $target }.
poll-list-removed = Not against { $target }.
poll-list-set = You vote against { $names }, and keep the rest.
poll-list-empty = You keep all the rest.
poll-list-late = You cannot vote against { $names } in this round now. Give the other names again.
poll-list-unclear = Give only names or seat numbers, or nobody.
poll-list-closed = That round of votes is over.
counted-with-voters = { $result }: { $names }.
