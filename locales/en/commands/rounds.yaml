# A poll takes fewer words than a question does: "ok" and "sure" are said at a table all day long.

commands:
  aye: ["yes", "y", "[<i>] vote yes"]
  nay: ["no", "n", "[<i>] vote no"]
  referee: [referee, "[<i>] be the referee"]
