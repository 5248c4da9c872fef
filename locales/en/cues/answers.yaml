# Cues for a yes or a no, which are looked for only while one is awaited. See `shared.yaml`.

cues:
  "yes": >
    yes, yeah, yep, yup, ya, yea, yah, aye, sure, ok, okay, alright, all right, correct, right, confirm, confirmed,
    go ahead, go for it, go on, do it, of course, absolutely, definitely, exactly, affirmative, agreed, fine,
    sounds good, send it, uh huh, mhm, please do, indeed, why not, certainly, you bet, that's it, that's the one, proceed,
    no (problem|objection|worries), roger, aight, k, bingo, spot on, true, lock it in, go, good, perfect, works, agree, approved
  "no": >
    no, nah, nope, naw, nay, negative, cancel, wrong, incorrect, no way, (don't|do not) [do (it|that|this)], stop, abort,
    (absolutely|definitely|of course|certainly) not, never mind, nevermind, forget (it|that|this), uh uh, not (that|right),
    not what I (said|meant), scratch that, not really, not at all, changed my mind,
    rather not, better not, hell no, never, not a chance, by no means, mistake, undo, hold off, disagree, decline, not (now|correct)
  correction: no wait, wait no, wait, actually, I mean, I meant, sorry, on second (thought|thoughts)
  unsure: maybe, perhaps, hold on, hang on, let me think, one sec
  filler: go, do, me, meant, mean, what I (said|meant|want), the one
