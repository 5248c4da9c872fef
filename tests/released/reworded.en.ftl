# The released wording of messages that have been reworded since, where the recordings need it.
tutorial-welcome = One of your four neighbours is secretly the mafia, and kills each night. Find them, and vote them out. Nothing is timed.
tutorial-investigate = { tutorial-power } Press Down to hear each name, and Enter to pick one.
    .spoken = { tutorial-power } Say a seat number, from two to five.
