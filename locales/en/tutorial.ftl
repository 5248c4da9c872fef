# The tutorial. A lesson is named after the action that it teaches.

action-tutorial = Tutorial
first-tutorial = Would you like to learn by playing a short game? Yes or no.
tutorial-later = Go to the main menu
tutorial-welcome = One of your four neighbours is secretly the mafia, and kills each night. Find them, and vote them out. Nothing is timed.
tutorial-investigate = { tutorial-power } Press Down to hear each name, and Enter to pick one.
    .spoken = { tutorial-power } Say a seat number, from two to five.
tutorial-alive = By day, everybody talks. You can ask questions at any time. Press { $key } to hear who is alive.
    .spoken = By day, everybody talks. You can ask questions at any time. Say: who is alive.
tutorial-role = Now press { $key }, for your role and what you have found.
    .spoken = For your role and what you have found, say: my role.
tutorial-repeat = Whenever you miss something, { $key } repeats it. Try it.
    .spoken = Whenever you miss something, say repeat. Try it.
tutorial-accuse = Tell the table whom you suspect. Go down to Accuse, press Enter, and pick a name.
    .spoken = Tell the table whom you suspect. Say accuse, and a name or a seat number.
tutorial-catch-up = The game remembers everything for you. Go down to Looking back, and pick Catch me up. You can also type it.
    .spoken = The game remembers everything for you. Say: catch me up.
tutorial-done = When you have heard enough, choose Done, at the top of the main list. Back leads out of any other list.
    .spoken = When you have heard enough, say done.
tutorial-votes = Every vote is read aloud. Before you cast yours, press { $key } for the count so far.
    .spoken = Every vote is read aloud. Before you cast yours, say: the votes.
tutorial-vote = Now vote, with Down and Enter. You can pick again until the count.
    .spoken = Now say vote for, and a name. If I get it wrong, say undo.
tutorial-end = That is the whole tutorial, so play on. { $key } always tells you what you can do. With friends, F9 opens your microphone. While it is open, press Space or say narrator before any spoken command, and wait for the beep. They hear all that comes before it.
    .spoken = That is the whole tutorial, so play on. You can always ask: what can I say? With friends, once your microphone is open, say narrator before a command, and wait for the beep. They hear all that comes before it.
tutorial-not-now = Leave this game first, and then choose Tutorial.
tutorial-power = Each night you learn whether one player is mafia.
