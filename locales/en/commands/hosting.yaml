# Running a room. See `basics.yaml`.

commands:
  invite: [invitation, "[<tell>] [the] (invitation|invite) [link]", invite friends, "[<tell>] the link"]
  score: [score, "[<tell>] (the|tonight's|this evening's) score", scoreboard]
  make-account: [make an account, "(create an account|register)"]
  hand-over: [hand over to <target>, "hand the room [over] to <target>", "make <target> [the] host", "hand [the room] over"]
  let-in: [let <target> in, "(let in|admit) [<target>]", "let (somebody|him|her|them) in"]
  turn-away: [turn <target> away, "turn away [<target>]", "turn (somebody|him|her|them) away"]
  lock-room: [lock the room, "lock (room|the door)"]
  ask-at-door: [let people in one by one, one by one, ask at the door]
  open-room: [open the room, "(open|unlock) [the] (room|door)"]
  keep-guests-out: [keep guests out, no guests]
  allow-guests: [allow guests, let guests in]
  new-invitation: [new invitation, "[make a] new (invitation|link)"]
  keep-room: [keep this room, "(keep|save) [the|this] room"]
  unkeep-room: [stop keeping this room, "(stop keeping|give up) [the|this] room"]
  end-game: [end the game, "(end|abandon) [the|this] game"]
