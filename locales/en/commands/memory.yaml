# Looking back, notes, and what there is between games.

worded:
  note: [note, note that, remember, remember that]

commands:
  about: [tell me about <target>, "(about|what about|what do (I|we) know about) <target>", tell me about a player]
  voters: [who voted for <target>, "who [has] voted (for|against) (<target>|a player)"]
  voters-today: [who voted for <target> today, "who [has] voted (for|against) (<target>|a player) today"]
  voters-yesterday: [who voted for <target> yesterday, "who voted (for|against) (<target>|a player) yesterday"]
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
