# The words that bots listen for in free talk. Letter case and apostrophes make no difference.
# A phrase has at most four words, and the longest one wins. Roles and numbers come from `commands/`.

# Letters that may be joined to a name, and the words that make a number into a seat.
prefixes: []
suffixes: [s]
seat: [seat, number, player]

cues:
  # Said of the player named shortly before: "Omar seems a bit suspicious".
  accuse: [
    mafia, maf, bad guy, hostile, mafioso, killer, murderer, godfather, guilty, suspicious, suspect, sus, shady, fishy, sketchy,
    lying, lies, lied, a liar, bluffing, faking, evil, impostor, imposter, weird, strange, the problem,
    a problem, hiding something, too quiet, too defensive, talking too much, talks too much, must go,
    has to go, should go, should be eliminated, trying to distract, trying to throw, is it, is the one,
  ]
  defend: [
    innocent, clean, legit, honest, trustworthy, a citizen, a villager, a bystander, town, one of us,
    on our side, telling the truth, is safe, is fine, is good, is okay, is ok, seems fine, seems okay,
  ]
  # Said of the player named next: "let's vote out Omar".
  accuse-next: [
    accuse, suspect, blame, doubt, doubts about, suspicious of, vote, vote for, vote out, vote against,
    voting, voting for, voting out, vote is, vote goes to, kill, kick, kick out, eliminate, lynch, hang,
    get rid of, go for, go with, it's, it is, it's obviously, it's definitely, it's probably, it's not,
    it is not, it isn't, must be, has to be, can't be, cannot be, mafia is, killer is,
  ]
  defend-next: [trust, believe, believe in, defend, vouch for, save, spare, agree with, I'm with]
  # These turn a cue round.
  not: [
    not, never, no way, isn't, aren't, ain't, wasn't, don't, doesn't, won't, wouldn't, shouldn't, can't,
    cannot, it's not, it is not, it isn't, can't be, cannot be,
  ]
  # The speaker, and the player last named.
  i: [I am, I'm, me]
  them: [he, he's, she, she's, him, her, you, you're, u]
  and: [and]
  filler: [a, an, the, is, are, just, only, really, real, actually, so, also, completely, totally]
  break: [but, because, although, though, therefore]
  # A clause with one of these asserts nothing. Nor does one that opens as a question.
  unsure: [if, unless, whether, or, said, says, thinks, claims, claim, didn't, can't shake, made us, before, not sure, don't know]
  question: [who, who's, what, what's, why, how, is, are, do, does, did, should]
  # These make an accusation or a defence into a finding.
  checked: [I checked, I investigated, I inspected, my check, my finding]
  ask: [
    who do you suspect, whom do you suspect, who do you think, who is mafia, who is the mafia, who's mafia,
    who's the mafia, what do you think, any suspects, any ideas, who should we vote,
  ]
  why: [why, how come, explain, what's the evidence, what is the evidence, your evidence, any proof, prove it]

# At a table of Sara, who speaks, Omar, Layla, Khaled and Noor. These run as tests. A dash is no meaning.
examples:
  I think Omar is the mafia: accuse 2
  omar and layla are sus: accuse 2, accuse 3
  I suspect Omar and Noor: accuse 2, accuse 5
  let's vote out Khalid!: accuse 4
  I don't trust seat three: accuse 3
  Omar, you are lying: accuse 2
  it's not Noor: defend 5
  I don't think Layla is mafia: defend 3
  don't vote for Omar, vote for Noor: defend 2, accuse 5
  I trust ليلى but Omar is lying: defend 3, accuse 2
  I'm not mafia: defend 1
  I am the doctor: claim doctor
  I'm the detective and Omar is mafia: claim detective, found 2 mafia
  I checked Layla, she is innocent: found 3 not-mafia
  Omar, who do you suspect?: ask 2
  why me?: why 1
  Trust me.: defend 1
  why, Layla?: why 3
  What is the evidence?: why
  I am not the doctor: "-"
  I am the mafia: "-"
  is Omar mafia: "-"
  Omar is mafia?: "-"
  if Omar is mafia we lose: "-"
  Omar said Layla is mafia: "-"
  vote for seat nine: "-"
  Good morning, Omar: "-"
