# The released wording of messages that have been reworded since, where the recordings need it.
tutorial-welcome = One of your four neighbours is secretly the mafia, and kills each night. Find them, and vote them out. Nothing is timed.
tutorial-investigate = { tutorial-power } Press Down to hear each name, and Enter to pick one.
    .spoken = { tutorial-power } Say a seat number, from two to five.
rules-negotiator-3 = It takes half the living, less one. Those with the most votes, or one fewer, defend themselves. In the final vote the highest count leaves, and on a tie nobody does.
about-sniper = You are with the town, and have one bullet. It removes any of the mafia but the godfather. If you shoot a town player, you leave instead.
