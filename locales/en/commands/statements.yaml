# What is said to the table for all to recall.

commands:
  accuse: [accuse <target>, "[<i>] (accuse|suspect) [<target>]", "[I think] <target> is (mafia|guilty|suspicious)"]
  defend: [defend <target>, "[<i>] (defend|trust) [<target>]", "[I think] <target> is (innocent|not mafia)", "I (don't|do not) think <target> is mafia"]
  claim:
    - claim {role} <target> {finding}
    - "[<i>] claim [a role]"
    - ([<i>] claim [to be]|I am|I'm) [<a>] {role} [[and] <target> [is] {finding}]
