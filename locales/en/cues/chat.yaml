# Cues for what a line of chat is taken for. See `shared.yaml`.

# The role whose opinions are findings. To give a finding is to claim it.
finder: detective

rules:
  is: "(is|are|seems|looks|sounds|he's|she's|you're)"

cues:
  # What a player is said to be. These nouns must stand close to the name, or they may be about anybody.
  bad-side: mafia, maf, mafioso, killer, murderer, godfather, bad (guy|guys), rat, impostor, imposter, traitor, wolf, scum, culprit
  good-side: citizen, villager, civilian, bystander, town, townie, good (guy|guys), one of us, on our side
  bad: >
    guilty, outed, guilt, guiltier, busted, capping, fibbing, suss, scheming, sneaky, (fool|trick) (you|us), made (that|it) up, suspicious, lie, pretending, (killed|murdered) (him|her|them), blood on, fooling, manipulating, twisting, playing dumb, suspect, sus, sussy, shady, fishy, sketchy, dodgy, scummy, shifty, lying, lies, lied, liar,
    bluffing, faking, fake, evil, weird, strange, odd, nervous, defensive, hiding, too quiet, so quiet, deflecting,
    dodging, (a|the) problem, one of them, (must|has to|should|needs to|gotta|has got to) go, [<is>] the one, is it,
    (feels|seems|sounds|is) off, something off, off about, up to something, full of it, contradicting, contradicted,
    (doesn't|does not|don't) add up, holes, red handed, (bad|weird) (feeling|vibe|vibes), slipped,
    (changing|changed) (his|her|your) story, covering for, red flag, playing us, did it, caught
  good: >
    innocent, inno, clean, clear, cleared, legit, honest, trustworthy, genuine, sincere, solid, harmless, framed,
    telling [us] the truth, off (the|my) [suspect] list, <is> (safe|fine|good|okay|ok|alright|cool), (good|fine) (feeling|vibe|vibes), checks out,
    nothing to do with, (did|done) nothing wrong, nothing wrong with, convincing, in the clear
  # What is done to the player named next.
  against: >
    accuse, accusing, suspect, sussing, suspecting, blame, blaming, suspicious of, vote, voting, my vote, kill, kick, boot,
    eliminate, lynch, lynching, hang, get rid of, (go|going) (for|with|after), take out, (eye|eyes|money|money's|bet) [is] on, my vote's, (get|want) rid, points to, point to, evidence against,
    it's, it is, it was, (must|has to|gotta|got to) be, doubts about, distrust, picking on, attacking, pushing,
    targeting, leaning, (lead|leads) to, worry about, worried about, wary of, watch out for, ganging up on, piling on, onto
  favour: >
    trust, believe, believe (you|u), believe in, buy, buying, defend, vouch, vouching, spare, I'm with, stand (with|by),
    faith in, (lay|back|get) off, rule out, hands off, clear, side with, bet my life on,
    it (isn't|can't be|cannot be|couldn't be|wasn't), probably not, it's not, it is not, off of, (vote|votes) off, wrong about, wrong tree with
  # "Leave Omar alone", but not "leave Omar for tomorrow".
  leave: leave
  alone: alone, be, out of (it|this)
  # Before a whole statement these only pass it on, or turn it round.
  think: >
    think, believe, suspect, feel, feels, feeling, guess, reckon, bet, sure, certain, convinced, swear, know, say,
    telling you, mean, see, buy, gut, seem, seems, look, looks, looking, sound, sounds, acting,
    act, strike me, probably, maybe, might, could, likely, possibly, been, has been, keeps, came back, came up, world, true,
    happen to be, a word, anything
  doubt: doubt
  # After a statement, these turn it round.
  refuted: mistake, nonsense, ridiculous, (zero|no) sense, bad idea, unfair, waste
  not: nothing, no, it's not, it is not, it isn't
  # The speaker, and the player last named.
  i: I am, I'm, me, myself, my role is, my card (is|says), as (the|your), I got the, I was dealt, I happen to be, I drew, I rolled, I've been, I play
  them: he, he's, she, she's, him, her, his, you, you're, your, u, ur
  # Wanting something of a role is no claim to it.
  want: want, need, with, for, to, on, against, about, from, like
  here: here, speaking
  filler: >
    giving, major, for a second, out, against, about, goes, in, from, both, actually, actual, simple, plain, regular, ordinary, normal, top, main,
    old, humble, one of, whole, stays, leaning, there's, there is, being, been, getting, awfully, super, most, more, such, mighty, somehow
  # These make an accusation or a defence into a detective's finding.
  report: defending, rip, got (him|her), by (the|a)
  # The rest of the line is somebody else's view.
  hearsay: according to, whoever says, people say, they say
  checked: (I|I've|I have) (checked|investigated|inspected), checked, investigated, my (check|finding|result|investigation)
  ask: >
    (who|whom) do you (suspect|think), (who is|who's) [the] mafia, what do you think, any (suspects|ideas),
    who should we vote
  why: why, how come, explain, what's the evidence, what is the evidence, your evidence, any proof, prove it

# Other words for the roles, beside those in `commands/`.
roles:
  detective: det, sheriff, investigator, police, seer
  doctor: doc, medic, healer, nurse
  citizen: civilian, townie, vanilla
  bodyguard: body guard
  vigilante: vig, vigi

# At a table of Sara, who speaks, Omar, Layla, Khaled and Noor. These run as tests. A dash is no meaning.
examples:
  I think Omar is the mafia: accuse 2
  I believe Omar is mafia: accuse 2
  I doubt Omar is mafia: defend 2
  I no longer trust Omar: accuse 2
  stop voting for Omar: defend 2
  omar and layla are sus: accuse 2, accuse 3
  I suspect Omar and Noor: accuse 2, accuse 5
  let's vote out Khalid!: accuse 4
  I don't trust seat three: accuse 3
  Omar, you are lying: accuse 2
  it's not Noor: defend 5
  leave Noor alone: defend 5
  I don't think Layla is mafia: defend 3
  don't vote for Omar, vote for Noor: defend 2, accuse 5
  I trust ليلى but Omar is lying: defend 3, accuse 2
  I'm not mafia: defend 1
  I am the doctor: claim doctor
  I am the doctor, and Omar is lying: claim doctor, accuse 2
  I'm the detective and Omar is mafia: claim detective 2 mafia
  I checked Layla, she is innocent: claim detective 3 not-mafia
  Omar, who do you suspect?: ask 2
  why me?: why 1
  Trust me.: defend 1
  why, Layla?: why 3
  What is the evidence?: why
  I am not the doctor: "-"
  I am the mafia: "-"
  tell me the detective result: "-"
  the mafia tried to kill Omar: "-"
  is Omar mafia: "-"
  Omar is mafia?: "-"
  if Omar is mafia we lose: "-"
  Omar said Layla is mafia: "-"
  vote for seat nine: "-"
  Good morning, Omar: "-"
