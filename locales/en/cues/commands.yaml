# Cues for commands in the player's own words, where `commands/` has no form that fits. See `shared.yaml`.

rules:
  it: "(it|that|this)"

cues:
  myself: myself, self, on me, (save|heal|protect) me, my own (life|skin)
  # What came before is withdrawn.
  correction: >
    no, nope, nah, no wait, wait no, wait, actually, I mean, I meant, sorry, oops, scratch that, make (it|that),
    rather, on second (thought|thoughts), changed my mind, never mind, nevermind, hold on, hang on
  instead: from
  not: leave, spare, forget, ignore
  # The line asks for something, and its question mark is only manners.
  polite: (can|could|would|will) (you|u), (can|could|may) (I|we) (get|have), mind
  # With these, a vote on nobody in particular asks to end the talk.
  together: let's, we, time to, shall
  # These are worth a question, and no more.
  hedge: maybe, probably, perhaps, I guess, I think, I suppose, I reckon, (this|that|the|the other|which|any) one, mafia, might, leaning [towards]
  nobody: nobody, no one, noone, no body, none [of them], anyone, anybody, blank
  report: >
    yesterday, last night, brb, afk, first time, leave my vote, yet, with you, I'm with, agree with, well done, (great|good|nice|hard|every) time
  filler: >
    me, for me, us, in, up, down, out, off, over, goes, go, go ahead [and], like to, get, do, final, answer,
    game, instead, him, her, guy, sure, one more time, tell me, remind me, give me, show me, read, list, so far

# Words that ask for an action. Of several actions, the one that is possible now is meant.
actions:
  choose: >
    pick, picking, choose, choosing, choice, select, (go|going) (with|for), take, target, (lock|locking) in, lock,
    put me down, count me, (switch|switching|change|changing|move|moving), (has|got) to be, gotta be, settle on, stick with, sticking with
  vote nominate: >
    vote, voting, my vote, my vote's, ballot, cast, lynch, lynching, hang, execute, nominate, kick, boot, evict, exile,
    banish, throw out, chuck, send home, (switch|change|move|put|cast|give) my vote
  vote kill shoot nominate: >
    eliminate, eliminating, (take|taking) out, (get|getting) rid of, (has|needs) to go, must go, remove, go after
  kill shoot: >
    kill, killing, murder, shoot, shooting, attack, hit, whack, stab, assassinate, finish off, (bump|bumping|knock) off, murdering, attacking, hitting,
    take down, dies, die, victim, waste, snipe, ice
  protect guard: >
    (save|heal|protect) me, protect, protecting, protection, save, saving, heal, healing, guard, guarding, shield, cover, watch over,
    look after, treat, patch up, rescue, keep, safe, alive tonight, (doesn't|does not|won't) die,
    patch, cure
  investigate examine inspect: >
    investigate, investigating, investigation, check, checking, (look|looking) (into|at), inspect, examine, scan,
    probe, (find out|ask) about, search, peek, have a (look|peek), verify, reveal, dig into, test, spy on,
    (find out|see|know|learn|check|tell me) (if|whether), (find out|see|know) (what|who), see, find out, identify
  accuse: accuse, accusing, accusation, suspect, blame, (point|pointing) [the|my|a] finger, (call|calling) out, suspicion
  defend: defend, defending, vouch, vouching, (stick|sticking|stand|standing|speak|speaking) up for, back up, defence, defense, trust, support
  skip: >
    skip, skipping, pass, passing, abstain, abstaining, (sit|sitting) [<it>|this (one|vote|round)] out, no (vote|lynch|elim|elimination|kill),
    count me out, leave me out
  retract: >
    unvote, undo, retract, withdraw, revoke, (take|taking) [<it>|(my|that|the) vote] back, (take|get|pull) my vote (off|away),
    (cancel|remove|clear|pull|delete|drop|scrap|erase|reset|forget) (my|that|the) [last] (vote|pick|choice)
  done ready: >
    done, finished, ready, that's (all|it) [from me], nothing (more|else|further), nothing [more|else] to (add|say),
    no more from me, said my piece, (move|moving) on, wrap [<it>] up, enough (talk|talking|chat|chatter), (open|start) the (vote|voting), I'm good, all set,
    end my turn, I yield, I rest my case
  more-time: >
    (more|extra|additional) (time|seconds|minutes), extend, extension, (another|one more|an extra|a few more) [couple|few] [of] (minute|minutes|min|mins|30|thirty),
    add [some] time, [a (bit|little)] longer, (give|need) [me|us] a minute, add (a minute|30 seconds|thirty seconds)
  start: start, begin, let's play, deal
  leave: leave the (room|table|lobby), get me out [of here]

# Words that ask about something. They count in a question, or among known words. The first that fits wins.
topics:
  repeat: >
    repeat, say [<it>] again, come again, pardon, huh, what was that, what did you [just] say, sorry what,
    wait what, (didn't|did not|couldn't|can't) (hear|catch|get), missed that, one more time, once more, excuse me
  help: >
    help, options, commands, what (do|can|should) (I|we) (do|say|type), can I (say|do|type), supposed to do, what now, now what, I'm lost,
    confused, stuck, how (do|can) I, how (I|to), how does, what happens
  mafia-left: how many (mafia|mafias|mafiosi|killers|bad guys)
  skips: skips
  winner: who won, winner, did (I|we) win, how did it end
  muted: muted, (mic|microphone|mike), can (they|people|you) hear me
  time: time, timer, clock, how long, how much longer, seconds, secs, minutes, mins, countdown, phase
  votes: >
    votes, vote count, tally, count, score, standings, how many [are|is] on, winning, leading, in the lead, ahead, voting, voted,
    (the|this) vote, results, ballots
  role: role, (what|who) am I, (what|who) I am, card, character, (side|team), playing as, am I
  dead: dead, died, who's out, who is out, killed, eliminated, graveyard, who have we lost
  alive: alive, left, remaining, remains, living, survivors, still (got|in|here|playing|standing|around), players
  claims: claims, claimed

# As in `commands/`. A question mark before a command means that the game asks first.
examples:
  I'm gonna go with Layla: "?vote 3"
  lynch Noor: vote 5
  uh I guess Omar: "?vote 2"
  could you vote for Layla, please?: "?vote 3"
  Omar no wait Khalid: "?vote 4"
  Khalid instead of Omar: "?vote 4"
  switch from Omar to seat five: "?vote 5"
  not Omar, Layla: "?vote 3"
  vote Omar because he didn't answer Layla: "?vote 2"
  zorp Omar: "?vote 2"
  I'll vote for nobody: skip
  who's winning the vote: votes
  how much time do we have left?: time
  رخفث خةشق: "?vote 2"
  anyone but Omar: "-"
  Omar voted for me: "-"
  Omar or Layla: "-"
  vote Omar?: "-"
  should I skip: "-"
  don't skip: "-"
  say that again, the kids were shouting: repeat
  one sec: "-"
  vote for this one: "-"
