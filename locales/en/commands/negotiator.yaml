# Added to the shared commands, in this game only.

games:
  negotiator:
    commands:
      choose: ["and <target>"]
      negotiate: [negotiate with <target>, "[<i>] (negotiate [with]|recruit) <target>", negotiate]
      investigate: ["[<i>] ask about <target>"]
      warn: [warn <target>, "[<i>] warn [<target>]"]
      expel: [expel <target>, "[<i>] expel [<target>]"]
      only: [only <target>, "[<i>] [vote] only against <target>", "[answer] the whole round", only]
    worded:
      only: [only, only against, vote only against]
    lists:
      finding: {recruit: [the recruit, recruit], not-recruit: [not the recruit, not recruit]}
      role:
        sniper: [sniper]
        armoured: [armoured, armored]
        reporter: [reporter]
        mafioso: [mafioso]
        negotiator: [negotiator]
        recruit: [recruit]
    examples:
      negotiate with Omar: negotiate 2
      I'll recruit seat four: negotiate 4
      protect Sara and Omar: protect 1 2
      save 3 5: protect 3 5
      ask about Layla: investigate 3
      I am the reporter and Noor is the recruit: claim reporter 5 recruit
      what is a sniper: explain sniper
      expel Khaled: expel 4
      I vote yes: aye
