# Lists, numbers, and the names of things. `docs/architecture.md` explains the variables and attributes.

language-name = English
# What this language calls others. Any may be left out.
language-en = English
language-ar = Arabic
unnamed = Player
list-and = { $a } and { $b }
    .more = { $a }, { $b }
list-or = { $a } or { $b }
    .more = { $a }, { $b }
list-choices = { $a } or { $b }
    .more = { $a }, { $b }
yes = Yes
no = No
on = On
off = Off

number = { $n ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $n }
}
count-votes = { $n ->
    [0] no votes
    [one] one vote
   *[other] { number } votes
}
count-seconds = { $n ->
    [one] 1 second
   *[other] { $n } seconds
}
count-minutes = { $n } minutes
players = { $count } players
duration = { $minutes ->
    [0] { WORDS("count-seconds", $total) }
    [1] { WORDS("count-seconds", $total) }
   *[other] { $seconds ->
        [0] { WORDS("count-minutes", $minutes) }
       *[other] { WORDS("count-minutes", $minutes) } and { WORDS("count-seconds", $seconds) }
    }
}

seat = { $target }, seat { $seat }
    .at-you = Yourself, seat { $seat }

phase-lobby = Waiting
phase-night = Night
phase-discussion = Discussion
phase-vote = Vote
phase-runoff = Runoff
phase-defence = Defence
phase-end = Game over

pace-untimed = Untimed
pace-standard = Standard
pace-relaxed = Relaxed, twice the time
pace-slow = Slow, four times the time
pace-slowest = Slowest, ten times the time

role-citizen = citizen
role-detective = detective
role-doctor = doctor
role-bodyguard = bodyguard
role-vigilante = vigilante
role-jester = jester
role-killer = killer
role-godfather = godfather
role-framer = framer
role-consigliere = consigliere
role-silencer = silencer
finding-mafia = mafia
finding-not-mafia = not mafia

# Each letter, then a colon and what the narrator calls it. Other words for it may follow.
alphabet =
    a:A:Alpha b:B:Bravo c:C:Charlie d:D:Delta e:E:Echo f:F:Foxtrot g:G:Golf h:H:Hotel i:I:India
    j:J:Juliet k:K:Kilo l:L:Lima m:M:Mike n:N:November o:O:Oscar p:P:Papa q:Q:Quebec r:R:Romeo
    s:S:Sierra t:T:Tango u:U:Uniform v:V:Victor w:W:Whiskey x:X:X-ray y:Y:Yankee z:Z:Zulu
