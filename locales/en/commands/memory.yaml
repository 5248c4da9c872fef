# Looking back, notes, and what there is between games.

worded:
  note: [note, note that, remember, remember that]
  search: [search, search for, who said, who mentioned]

commands:
  about: [tell me about <target>, "(about|what about|what do (I|we) know about) <target>", tell me about a player]
  voters: [who voted for <target>, "who [has] voted (for|against) (<target>|a player)"]
  voters-today: [who voted for <target> today, "who [has] voted (for|against) (<target>|a player) today"]
  voters-yesterday: [who voted for <target> yesterday, "who voted (for|against) (<target>|a player) yesterday"]
  voted: [who did <target> vote for, "(who|whom) (did|has) (<target>|a player) (vote|voted) [for|against]", how did <target> vote]
  # "Said" is a name too, so it is no word of a command.
  said: [what did <target> say, what did a player say]
  dead: [who is out, "(who is|who's) (out|dead)", who died, the dead]
  mafia-left: [how many mafia are left, "how many mafia [left|are there|remain]"]
  skips: [how many skips, "[how many] skips [are] left"]
  winner: [who won, "(the winner|did I win|did we win)"]
  day: ["what happened on day {seat}", "day {seat}", what happened on a day]
  night: ["what happened on night {seat}", "night {seat}", what happened on a night]
  search: [search]
  last-night: [what happened last night, "[who died] last night"]
  catch-up: [catch me up, "(catch up|summary|recap|what did I miss)"]
  notes: [my notes, "[<tell>] [my] (notes|marks)"]
  note: [take a note, "(make|write|add) a note", note]
  mark: ["mark <target> as {finding}", "mark <target> [{finding}]", mark a player]
  unmark: [unmark <target>, "take (a mark off|the mark off <target>)"]
  story: [what really happened]
  tutorial: [tutorial, "(start|play) the tutorial", teach me]
  past-games: [past games, "(my|earlier|old) games"]
  wins: [my wins, "(statistics|stats|my record)"]
