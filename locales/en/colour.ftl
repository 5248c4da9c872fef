# A few words of drama, told after the facts of a dawn or an ending. They must give nothing away.

colour-death-1 = One more chair stands empty.
colour-death-2 = Nobody heard a thing.
colour-death-3 = Somebody here is only pretending to grieve.
colour-death-4 = The coffee tastes bitter this morning.
colour-death-5 = The news runs from door to door.
colour-death-6 = Neighbours greet each other warily.
colour-quiet-1 = The town breathes again.
colour-quiet-2 = Every door opens, this time.
colour-quiet-3 = The calm will not last.
colour-quiet-4 = But the mafia are still among you.
colour-town-1 = Tonight, nobody will lock their door.
colour-town-2 = The last mask has fallen.
colour-town-3 = There is dancing in the square.
colour-mafia-1 = The town has new masters.
colour-mafia-2 = They no longer need to whisper.
colour-mafia-3 = One by one, the lights go out.
colour-jester-1 = The joke was on all of you.
