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

rules:
  suspect: "((who|whom) do you suspect|who do you think (it is|is mafia)|what do you think)"

examples:
  whom do you suspect?: ask
  Omar, who do you suspect?: ask 2
  ask Layla: ask 3
  why?: why
  Khaled, why?: why 4
  why do you suspect Noor?: why 5
