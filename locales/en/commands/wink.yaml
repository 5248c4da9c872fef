# Added to the shared commands, in this game only.

games:
  wink:
    commands:
      nominate: [nominate <target>, "[<i>] nominate [<target>]", "[<i>] vote (for|against|out) <target>", vote <target>]
      wink: [wink at <target>, "[<i>] wink [[at] <target>]"]
      watch: [watch <target>, "[<i>] (watch|look at) <target>", "watch [a player]"]
      inspect: [inspect <target>, "[<i>] (inspect|check) [<target>]", inspect a card]
      profession: ["I work as {profession}", "[I work as|I am|I'm|[my] profession [is]] [<a>] {profession}", "[name a] profession"]
      claims: ["[<tell>] [the] professions"]
    # These are followed by the player's own words.
    worded:
      profession: [I work as, I work as a, I work as an, my profession is, profession, I am a, I am an, I'm a, I'm an]
    lists:
      role:
        spades: [ace of spades, spades]
        hearts: [ace of hearts, hearts]
        clubs: [ace of clubs, clubs]
        diamonds: [ace of diamonds, diamonds]
        inspector: [inspector]
        angel: [angel]
      profession:
        baker: [baker]
        teacher: [teacher]
        farmer: [farmer]
        pilot: [pilot]
        tailor: [tailor]
        painter: [painter]
        driver: [driver]
        cook: [cook]
        engineer: [engineer]
        lawyer: [lawyer]
        carpenter: [carpenter]
        singer: [singer]
        merchant: [merchant]
        writer: [writer]
        sailor: [sailor]
        photographer: [photographer]
    examples:
      I nominate Omar: nominate 2
      vote for Layla: nominate 3
      wink at seat four: wink 4
      watch Noor: watch 5
      inspect 2: inspect 2
      I'm a pilot: profession pilot
      I work as an astronaut: profession
      professions: claims
      I am the inspector: claim inspector
