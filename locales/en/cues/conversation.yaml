# Cues for what a line of chat asks of another player. See `shared.yaml`.

# A phrase is of these kinds too, if a part of it is.
inherited: [you, who, asks, vote, side]

rules:
  you: "(you|u|ya)"
  your: "(your|ur|yr)"
  iam: "(I'm|I am|im)"
  mafia: "(mafia|maf|mafioso|maffia|mob|killer|killers|murderer|godfather|bad guy|bad guys|scum)"

cues:
  # Before a name, these show that it is spoken to, or spoken of. After one, `is` shows the second.
  vocative: hey, yo, oi, psst, dear, hi, hello, thanks, thank you
  about: >
    about, abt, of, on, for, against, with, at, in, than, trust, believe, suspect, accuse, accusing, accused, vote, voted, voting,
    pick, picked, choose, chose, is, does, did, could, can, would, if, whether, think, reckon, figure, read, after, it's, why, buy
  is: is, was, has, had, keeps, seems, seem, looks, sounds, might, may
  you: "<you>, <your>, you're, yourself, you've, you'd, you'll"
  i: "I, we, <iam>"
  me: me, myself
  of-me: (think|feel|make) (of|about) me, (trust|believe|suspect) me, am I (sus|suspicious), opinion (of|on) me
  # These make a question of a line, wherever they stand.
  asks: >
    (are|r|do|did|would|will|can|could|have|were) <you>, (tell|show|give) (me|us), (what|what's|how) <your>, what (are|do|did|were|would),
    thoughts, <your> (read|take|opinion|view|turn|vote|guess), curious, I wonder, spit it out, time to claim, claim [<your>] role, results,
    walk us through, be honest, come clean, point a finger, name (someone|somebody|a suspect), wdyt, reveal, how do, share, any, need to know, list, what the, what was, am I
  who: who, whom, who's, who'd, who'll, whose, which (one|of us|of them|player|way|name), what name, where's <your> vote
  anybody: anyone, anybody, someone, somebody, any (ideas|names|leads|guesses|hunches|theories), a name
  why: >
    why, y did, how come, explain, justify, reason, reasons, reasoning, evidence, proof, prove, based on what, on what (basis|grounds), was that vote, logic,
    what makes <you>, what made <you>, (got|have) against, to make <you>, back (that|it) [accusation|claim] up, <your> case, what's the case, so sure, what gives
  # What is asked about.
  findings: >
    check, checks, checked, checking, investigate, investigated, investigation, investigations, inspect, inspected, result, results, finding, findings,
    find anything, (did|have) <you> (find|found|learn|learned|discover|get anything|see anything), found anything, find out, found out, learn, protect, protected, protection,
    save, saved, heal, healed, guard, guarded, visit, visited, (look|looked) into, last night, overnight, <your> night, (at|the) night, asleep, any (info|information|news|intel), cleared
  card: >
    role, roel, yourself, roles, card, character, identity, (what|who) (are|r) <you> [really|exactly|anyway|then], who <you> [really] are, what <you> [really] are, (which|what|whose) (side|team),
    time to claim, claim, power, powers, ability, <you> draw, <you> dealt, <you> playing, supposed to be, job
  vote: >
    vote, votes, voting, voted, lynch, lynching, hang, hanging, eliminate, eliminated, eliminating, kick, kicking, boot, (send|sending) home, on the block,
    writing down, going (with|for), get rid of, (take|throw|want) out, ballot, <your> (pick|choice), picking, choosing, nominate,
    who (are|r) <you> (voting|going|gonna|picking|choosing|sending|leaning|lynching|kicking|eliminating|putting|thinking of voting)
  suspect: >
    suspect, suspects, scumreads, suspicious of, suspecting, suspicion, suspicions, radar, point a finger, <your> (guess|gut|list|money|bet), hunch, leads,
    who (are|r) <you> (suspicious|suspecting|thinking|looking|watching|eyeing|worried|most|sus|sussing|onto)
  opinion: think, thoughts, opinion, take, reckon, wdyt, ideas, view
  side: "<mafia>, town, townie, villager, good (guy|guys), one of (them|us), (our|their) side, with us, evil"
  quality: liar, lie, caught, fake, innocent, guilty, clean, lying, sus, suspicious, shady, honest, trustworthy, good, bad
  skip: >
    skip, skipping, skipped, abstain, abstaining, (we|let's|to|just|should|I'll|I will) pass, pass (today|this|on), no (lynch|vote|elimination|votes),
    not (vote|voting|lynch|eliminate|hang|kick) (anyone|anybody|today|at all|this round), (vote|lynch|eliminate|kick) [for|out] (nobody|no one),
    (nobody|no one) (goes|leaves|out), sit this [one|round] out, hold off, wait (for|until|till) tomorrow, wait a (day|round), no point (hanging|voting|lynching), without voting,
    spare everyone, sparing everyone, (straight|go) to [the] night, vote skip
  killing: >
    kill, killing, shoot, hit, murder, whack, target, victim, dies, die, dead, (take|knock|bump) (out|off), get rid of, go (for|with|after), has to go, must go,
    eliminate, finish, silence, tonight, how about, what about, let's do, I say, next
  confess: >
    <iam> [actually|really|just|in|with] [the|a|one of the] <mafia>, it was me, (I|we) (killed|murdered) (him|her|them|everyone), I did (it|the killing|the killings),
    I confess, <you> (got|caught) me, my (card|role) (says|is) <mafia>, <iam> one of them, <iam> guilty
  greet: hi, hello, hey, hiya, howdy, good (morning|evening|afternoon|day|luck), morning, evening, greetings, how are <you> [doing], how's it going, what's up, nice to (meet|see) <you>
  thank: thanks, thank <you>, thx, ty, cheers, appreciate, appreciated
  filler: not gonna lie, so, wait, and, but, come on, quick question
  # What somebody has done. They are checked against the record.
  is-silent: quiet, silent, silence, (hasn't|has not|haven't|never|barely|hardly) (said|spoken|talked|speaks|talks), (didn't|did not|never) (vote|voted|speak|talk), not (a word|talking)
  has-switched: (changed|changes|changing|switched|switches|switching|flipped|swapped) [his|her|<your>|their] (vote|votes|mind|sides), flip flopping
  has-claimed: claimed, claims, claiming
  has-defended: defended, defends, defending, stood up for, (covering|covered|covers) for, vouched, protecting
  has-voted: voted, votes, jumped on (that|the) vote, (his|her|<your>) vote
  has-accused: accused, accuses, accusing, blamed, blames, blaming, (went|going|goes) after

roles:
  detective: det, sheriff, investigator, police, seer
  citizen: civilian
  doctor: doc, medic, healer, nurse

# At a table of Sara, who speaks, Omar, Layla, Khaled and Noor. These run as tests. A dash is no meaning.
examples:
  Layla, what's your role?: question 3 your-role
  are you the doctor omar: question 2 your-role
  Noor, who did you check?: question 5 your-findings
  who are you voting for, Khaled: question 4 your-vote
  let's skip: question skipping
  Omar, what do you think of Layla?: ask-about 3 2
  do you trust khaled, noor: ask-about 4 5
  Omar is mafia?: ask-about 2
  Omar, who do you suspect?: ask 2
  Khaled, why did you vote for Noor?: why 4 5
  why me?: why 1
  Omar is mafia, he voted against Layla: accuse 2, reason 2 has-voted 3
  I suspect Noor because she hasn't said a word: accuse 5, reason 5 is-silent
  I am the mafia: confess
  I'm not mafia: defend 1
  Good morning, Omar: greet 2
  Omar, lovely weather: address 2
  lovely weather: "-"
