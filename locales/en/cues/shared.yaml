# Cues are the words by which the game follows people's own way of putting things. These serve both
# commands and chat. Each kind is a list of templates, with commas between them and the syntax of
# `commands/`. The longest phrase wins. Roles and numbers come from `commands/`.

# What may be joined to a word, which the star stands for.
joined:
  filler: ["*s"]
  ending: ["*ing"]

# Words that would be taken for others once their spelling is folded, and those of a phone's dictation.
respelled: {
  we're: we are, we'll: we will, I'll: I will, full stop: ., number to: number 2, number too: number 2,
  number for: number 4, number ate: number 8, seat ate: seat 8, number won: number 1,
}

rules:
  not: "(n't| not)"

cues:
  # These make a number into a seat.
  seat: seat, number, player, num, nr
  not: >
    not, never, no way, no chance, no longer, neither, nor, hardly, cannot, won't, can't, ain't, ain't no, is no, refuse to,
    (is|are|was|do|does|would|should|could|must|need)<not>, stop, quit, done with, zero chance, no reason to,
    no need to, no point [in], against voting, unlikely, nowhere near, far from, anything but, last (person|one), no reason, mistake, wrong,
    nonsense, ridiculous, hard to (imagine|believe|see), unfair, enough, zero sense, doubtful, impossible, nobody, no one
  # Before a name, this may as well be an outcry.
  bare-no: "no"
  and: and, also, plus
  # These end a clause.
  but: but, although, though, however, so, therefore, then, anyway, otherwise
  because: because, cause, cuz, coz, bc, since
  # What follows is the one who is not meant.
  instead: instead of, rather than, in place of
  except: (anyone|anybody|everyone|everybody) (but|except), except, other than, besides
  # What follows hangs on something.
  "if": if, unless, in case, suppose, imagine, assuming
  # A clause with one of these settles nothing.
  unsure: >
    whether, or, either, not sure, unsure, no idea, dunno,
    idk, [I] (don't|do not) know, can't (decide|tell), torn, undecided, wonder, wondering, not yet, until,
    haven't decided, between
  report: >
    said, says, saying, told, tells, thinks, believes, claims, claimed, claiming, voted, votes, accused,
    accuses, suspects, suspected, trusts, trusted, defended, defends, killed, kills, died, dead, got, tried,
    wants, wanted, called, calls, asked, (did|has|have|had)<not>, was going to,
    almost, always, last (game|week|time), calling, saved, protected, used to, thought, everyone (thinks|says)
  # These open a question, even with no question mark.
  question: >
    who, who's, whom, what, what's, why, how, how's, when, where, which, is, are, am, do, does, did, should,
    shall, was, were, has, have, would, can, could, will, does (anyone|anybody)
  filler: >
    a, an, the, is, are, am, be, being, to, for, on, of, at, with, as, it, it's, that, that's, this, till, just, only,
    really, real, very, too, super, pretty, quite, way, kinda, kind of, sort of, a bit, a little, totally,
    completely, definitely, def, obviously, clearly, certainly, surely, absolutely, honestly, tbh, imo, ngl,
    literally, seriously, for sure, 100, percent, no doubt, zero doubt, dear, love, if I may, if you (please|would|don't mind), thx, ty, rn, prob, probs, fr, lowkey, deadass, yo, u, ur, bruh, smh, lmao, anymore, without a doubt, now, right now, today, tonight,
    this (time|round), yesterday, last night, still, again, here, um, umm, uh, uhh, er, erm, hm, hmm, hmmm, oh, ah, well, like, ok, okay,
    alright, all right, right, fine, yeah, yes, please, pls, plz, thanks, thank you, lol, haha, guys, everyone,
    people, folks, man, bro, dude, mate, hey, look, listen, sorry, I, I'd, I've, I'm, we,
    let's, let me, will, gonna, going to, want, wanna, need, gotta, have to, would, should, must, can, all, my, our
