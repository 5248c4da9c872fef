# What a host may change in a game, and the warning that a vote may be the last.

plan-first_night = First night
first_night-usual = Like any other
first_night-quiet = Quiet, with no attacks
plan-reveal = Roles are shown
reveal-end = At the end
reveal-leaving = When a player leaves
plan-lounge = The dead learn
lounge-uninformed = No secrets
lounge-informed = Every role
plan-double_saves = Nights with two saves

event-report-quiet-night = Nobody can be attacked tonight.
refused-quiet-night = { event-report-quiet-night }
cover-refused-quiet-night = { cover-refusal }
classic_confer-night = The mafia rest until dawn.
event-found-lounge = { $target } is the { $fact }.
event-report-last-chance = Careful: a wrong vote could lose the town the game.
    .brief = A wrong vote could end it.
do-claim-shown = Remind everyone that you are the { $role }
