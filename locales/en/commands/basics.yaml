# What a player can type, in hassil's syntax: [optional], (either|or), <rule> and {list}.
# A command's first form is the one that the game shows, so it has no brackets.
# Letter case and punctuation make no difference. The examples are run as tests.

chat: [say]
introductions: [my name is, I am, I'm, it's, call me]
fillers: [please]
# Real words that are one letter from a command, and must never be taken for it.
not-slips: [dose, dome, ship, slip, clam]

speech:
  # Said alone, these may be talk, or a word that sounds like them. They are only asked about.
  weak-alone: [first, second, third, me, wait, pass, nobody, no one, ready]
  # Whisper favours some seats and answers over others that sound like them. These nats even that out.
  leanings: {3: 1, 4: -0.5, 6: 0.7}

rules:
  target: "({name}|[seat|number|player|seat number|player number] {seat}|the {seat}|[the] {seat} (seat|player)|{name} (seat|number) {seat})"
  i: "(I|I'll|I will|I want to|I'd like to|let's|let me)"
  a: "(a|an|the)"
  tell: "(what is|what's|what are|tell me|read|list)"

commands:
  choose: ["<target>", "[<a>] {role}", "{finding}", "[<i>] (pick|choose) <target>"]
  vote:
    - vote <target>
    - "[<i>] vote [for|against|out] [<target>]"
    - "[<i>] (vote|kick) <target> out"
    - (lynch|kick) <target>
    - "[<i>] change [my vote] to <target>"
    - (my vote is [for]|I'm voting [for]) <target>
  skip: [skip, "[<i>] (skip|pass|abstain) [the vote|this vote]", "[<i>] vote [to|for] (skip|nobody|no one)", "(nobody|no one)"]
  kill: [kill <target>, "[<i>] (kill|attack|shoot) [<target>]"]
  shoot: [shoot <target>, "[<i>] (shoot|kill) [at] [<target>]"]
  protect: [protect <target>, "[<i>] (protect|save|heal|guard) [<target>]"]
  guard: [guard <target>, "[<i>] (guard|protect) [<target>]"]
  investigate: [investigate <target>, "[<i>] (investigate|check|examine) [<target>]"]
  examine: [examine <target>, "[<i>] (examine|check|investigate) [<target>]"]
  frame: [frame <target>, "[<i>] frame [<target>]"]
  silence: [silence <target>, "[<i>] silence [<target>]"]
  done: [done, "[I am|I'm] (done|finished|ready)"]
  unsay: [not what I meant, undo, "take (it|that) back", "(that is|that's) not what I meant", I didn't mean that]
  retract: [undo, "[<i>] (undo|retract|withdraw|cancel) [that|my vote|my pick]", "take (back [my vote]|(it|that) back)", unvote, no wait, wait no]
  more-time: [more time, "(I need|give me) more time"]
  say: [talk, chat, say, say something]

  start: [start, "(start|play) [a game|the game|again]", rematch, new game]
  pause: [pause, pause the game, wait]
  resume: [resume, "(resume|continue|unpause) [the game]"]
  move-on: [move on, end this phase now, next phase]
  fast-forward: [fast forward, "(fast forward|skip) to the end"]
  leave: [leave, "leave (the|this) (game|room)", main menu]
  quit: [quit, exit]

  ready: [ready, "(I am|I'm) ready"]
  not-ready: [not ready, "(I am|I'm) not ready"]
  spectate: [spectate, "[<i>] (only|just) watch"]
  take-seat: [take a seat, "[<i>] sit [down]"]
  code: [room code, "[<tell>] [the] [room] code"]
  members: [who is in the room, "(who's in the room|members)"]
  plan: [room settings]
  add-bot: [add a bot, "add [one|another] bot"]
  remove-bot: [remove a bot, "remove [one] bot"]
  mute: [mute <target>, mute a player]
  unmute: [unmute <target>, unmute a player]
  block: [block <target>, "block [a player]"]
  unblock: [unblock <target>, "unblock [a player]"]
  kick: [remove <target>, "(remove|kick|vote kick|votekick) <target> [from the room]", "(remove|kick) a player"]

  "yes": ["yes", "(yeah|yep|y|ok|okay|confirm|correct|sure)"]
  "no": ["no", "(nope|n|cancel|wrong)"]
  up: [up, previous]
  down: [down, next]
  pick: [select, enter]
  back: [back, go back, cancel]

  help: [help, "what (can|do|should) I (do|say) [now]", options]
  time: [time, "[phase and] time left", "how (much time|long) [[is] left]", "[what] phase [is it]"]
  alive: [who is alive, "[who's] alive", "(who is|who's) (here|left)", players]
  votes: [votes, "[<tell>] [the] votes [so far]", "who voted [for whom]", tally]
  role: [my role, "[<tell>] [my] (role|team|findings)", who am I, "am I [<a>] mafia"]
  claims: [claims, "who (claims|claimed) [what|which role]", "who (claims|claimed|has claimed) [to be] [<a>] {role}"]
  lineup: [line up, lineup, "[which|what] roles [are] in this game"]
  repeat: [repeat, "repeat that", "[say [that|it]] again", pardon]
  hush: [stop, "(stop talking|quiet|be quiet|hush)"]
  listen: [listen]
  start-listening: [start listening, "(unmute|wake up)"]
  stop-listening: [stop listening, mute]
  my-voice: [my voice]
  teach-voice: [learn my voice, "(teach [it|you] my voice|voice lesson|teach voice)"]
  forget-voice: [forget my voice, delete my voice]
  slower: [slower, "(speak|talk) slower", slow down]
  faster: [faster, "(speak|talk) faster", speed up]
  earlier: [earlier, "(earlier|previous) message"]
  later: [later, "(later|next) message"]
  first: [first message]
  last: [last message]
  next-history: [next history]
  previous-history: [previous history]
  language: ["language {language}", "[speak|switch to] {language}", "[change] language"]
  settings: [settings]
  rules: [rules, "[<tell>] the rules", how (do I|to) play]
  roles: [roles, "[<tell>] the roles"]
  explain: ["explain {role}", "(explain|help|what is|what's) [<a>] {role}", "what does [<a>] {role} do"]
  keys: [keys, "(commands|shortcuts|keys and commands)"]

lists:
  language: {en: [English], ar: [Arabic, Arabi]}
  finding: {mafia: [mafia, guilty], not-mafia: [not mafia, innocent]}
  role:
    citizen: [citizen, villager]
    detective: [detective, cop]
    doctor: [doctor]
    bodyguard: [bodyguard]
    vigilante: [vigilante]
    jester: [jester]
    killer: [killer]
    godfather: [godfather]
    framer: [framer]
    consigliere: [consigliere]
    silencer: [silencer]
  seat:
    me: [myself, me, yourself]
    1: [one, first, 1st]
    2: [two, second, 2nd]
    3: [three, third, 3rd]
    4: [four, fourth, 4th]
    5: [five, fifth, 5th]
    6: [six, sixth, 6th]
    7: [seven, seventh, 7th]
    8: [eight, eighth, 8th]
    9: [nine, ninth, 9th]
    10: [ten, tenth, 10th]
    11: [eleven, eleventh, 11th]
    12: [twelve, twelfth, 12th]
    13: [thirteen, thirteenth, 13th]
    14: [fourteen, fourteenth, 14th]
    15: [fifteen, fifteenth, 15th]
    16: [sixteen, sixteenth, 16th]
    17: [seventeen, seventeenth, 17th]
    18: [eighteen, eighteenth, 18th]
    19: [nineteen, nineteenth, 19th]
    20: [twenty, twentieth, 20th]
    21: [twenty one, twenty first, 21st]
    22: [twenty two, twenty second, 22nd]
    23: [twenty three, twenty third, 23rd]
    24: [twenty four, twenty fourth, 24th]
    25: [twenty five, twenty fifth, 25th]

# In a vote, at a table of Sara, Omar, Layla, Khaled and Noor. A dash means that nothing may happen, and a
# question mark that the game asks first.
examples:
  vote sara: vote 1
  "  VOTE   Sara! ": vote 1
  I vote for seat three: vote 3
  vote for the third player: vote 3
  "3": vote 3
  "٣": vote 3
  Omar, seat 2: vote 2
  vote Kh: "?vote 4"
  vote khalid: vote 4
  vote lalya: "?vote 3"
  vtoe omar: "?vote 2"
  lynch Omar: vote 2
  vote ليلى: vote 3
  vote omar out please: vote 2
  I'm done.: "?done"
  skip: skip
  take it back: retract
  I think Nour is mafia: accuse 5
  I dont think layla is mafia: defend 3
  hi: "-"
  I suspect Noor: accuse 5
  I am the detective and Omar is not mafia: claim detective 2 not-mafia
  who's alive?: alive
  say that again: repeat
  say vote for Omar: say
  "'vote for Omar": say
  switch to Arabic: language ar
  don't vote for Omar: "-"
  vote for Sara, no wait: "-"
  Omar, seat 3: "-"
  vote for: "-"
  vote 9: "-"
  vote Zebedee: "-"
  kill omar: "-"
  "yes": "-"
