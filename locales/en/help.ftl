# The spoken manual.

rules-classic-1 = A few players are secretly the mafia, and know each other. The rest are the town.
rules-classic-2 = The town wins when no mafia is left. The mafia wins when it is as many as everyone else.
rules-classic-3 = Each night the mafia pick somebody to kill, and players with a power use it. Dawn tells who died, but not their role.
rules-classic-4 = Each day there is a discussion, and then an open vote. More than half of the living must agree on a name. A tie goes to a runoff.
rules-classic-5 = The accused gets a defence, during which voters may take back their votes. If the majority holds, the accused is out.
rules-classic-6 = A day on which nobody is voted out spends a skip. The town usually has two. After that, the most votes decide.
rules-classic-7 = You can change a choice or take it back until its phase closes. Choose Done when you have nothing more to do.

about-citizen = You are with the town, and have no power at night. Listen, and vote the mafia out.
about-detective = You are with the town. Each night, learn whether one player is mafia. The godfather looks innocent, and a framed player guilty.
about-doctor = You are with the town. Each night, protect one player from every attack. It may be yourself.
about-bodyguard = You are with the town. Each night, guard another player. If they are attacked, you die in their place.
about-vigilante = You are with the town. You have one bullet, to use on any night.
about-jester = You play alone. You win if the town votes you out.
about-killer = You are mafia. Each night, pick with your team whom to kill. By day, pass for town.
about-godfather = You lead the mafia, and your pick settles a tie at night. Detectives find you innocent.
about-framer = You are mafia. Each night, besides the kill, make one player look like mafia to detectives.
about-consigliere = You are mafia. Each night, besides the kill, learn one player's true role.
about-silencer = You are mafia. Each night, besides the kill, stop one player from speaking the next day.
about-mafia = The mafia know each other, and kill at night. They win when they are as many as everyone else.

keys-menus = Up and Down go through what you can do, and Enter picks. They are all that you need.
keys-typing = You can also type: vote and a name, a seat number alone, skip, done, undo, or who is alive. Tab completes a word. To talk, start with say.
