# What is said to the table for all to recall.

commands:
  accuse: [accuse <target>, "[<i>] (accuse|suspect) [<target>]", "[I think] <target> is (mafia|guilty|suspicious)"]
  defend: [defend <target>, "[<i>] (defend|trust) [<target>]", "[I think] <target> is (innocent|not mafia)", "I (don't|do not) think <target> is mafia"]
  claim:
    - claim {role} <target> {finding}
    - "[<i>] claim [a role]"
    - ([<i>] claim [to be]|I am|I'm) [<a>] {role} [[and] <target> [is] {finding}]
  ask:
    - ask <target>
    - "[ask [everybody|everyone]] <suspect>"
    - "[ask] <target> <suspect>"
    - <suspect> <target>
    - ask <target> (who|whom) (he|she) suspects
    - ask [everybody|everyone]
  why:
    - why <target>
    - "[ask] why [<target>|is that]"
    - "[ask] <target> why"
    - why do you (suspect|accuse) <target>
  question:
    - ask <target> {topic}
    - "<target> {topic}"
    - "{topic} <target>"
    - ask a question
  ask-about: [what do you think of <target>, what do you think about <target>, ask about a player]
  reason: ["accuse <target> for {reason}", "give a reason [against (<target>|a player)]"]

lists:
  topic:
    your-role: [what is your role, what's your role]
    your-findings: [what have you found, what did you find, who did you check]
    your-vote: [whom will you vote for, who will you vote for, who are you voting for]
    skipping: [shall we skip, should we skip]
  reason:
    has-voted: [voting, his vote, her vote]
    has-defended: [defending]
    has-accused: [accusing]
    has-switched: [switching]
    has-claimed: [claiming, his claim, her claim]
    is-silent: [silence, being quiet]

rules:
  suspect: "((who|whom) do you suspect|who do you think (it is|is mafia)|what do you think)"

examples:
  whom do you suspect?: ask
  Omar, who do you suspect?: ask 2
  ask Layla: ask 3
  why?: why
  Khaled, why?: why 4
  why do you suspect Noor?: why 5
  Layla, what's your role?: question 3 your-role
  shall we skip, Omar: question 2 skipping
  what do you think of Noor?: ask-about 5
  accuse Khaled for being quiet: reason 4 is-silent
