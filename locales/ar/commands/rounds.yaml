# A poll takes fewer words than a question does: "تمام" and "صح" are said at a table all day long.

commands:
  aye: [نعم, "(أيوه|أيوا|إي نعم)", "[<i>] (أصوت|صوتي|صوت) (نعم|بنعم)"]
  nay: [لا, "(كلا|لا لا)", "[<i>] (أصوت|صوتي|صوت) (لا|بلا)"]
  referee: [التحكيم, "[<i>] (الحكم|أكون الحكم|تحكيم)"]

speech:
  leanings: {aye: 0.3, nay: -0.3}
