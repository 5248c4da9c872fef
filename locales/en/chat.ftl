# What a line of chat is taken for. Only its writer hears these.

offer-talk = Say that to the table
say-with-claim = That is a claim. { $claim }
heard-chat-first = Your message: { $text }
meant = Taken as a question.
meant-accuse = Taken as accusing { $target }.
meant-defend = Taken as defending { $target }.
    .self = Taken as defending yourself.
meant-victim = Taken as asking to kill { $target }.
unmeant = Your question is taken back.
unmeant-accuse = Not accusing { $target }, then.
unmeant-defend = Not defending { $target }, then.
    .self = Not defending yourself, then.
unmeant-victim = Not asking to kill { $target }, then.
action-unsay = That is not what I meant
hint-unsay = If that is wrong, type undo.
    .spoken = If that is wrong, say undo.
meant-confess = Taken as saying that you are mafia.
unmeant-confess = No confession, then.
offer-talk-mafia = Say that to the mafia
night-phrase-1 = Whom should we kill?
