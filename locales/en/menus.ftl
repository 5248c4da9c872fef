# Menus, questions and settings.

## Moves: the menu item, the question that it asks, and the whole move as it is confirmed.

action-vote = Vote
ask-vote = Whom do you vote for?
do-vote = Vote for { $target }
action-kill = Kill
ask-kill = Whom will the mafia kill?
do-kill = Kill { $target }
action-protect = Protect
ask-protect = Doctor, whom will you protect?
do-protect = Protect { $target }
action-guard = Guard
ask-guard = Bodyguard, whom will you guard?
do-guard = Guard { $target }
action-investigate = Investigate
ask-investigate = Detective, whom will you investigate?
do-investigate = Investigate { $target }
action-examine = Examine
ask-examine = Whose role will you examine?
do-examine = Examine { $target }
action-frame = Frame
ask-frame = Whom will you frame?
do-frame = Frame { $target }
action-silence = Silence
ask-silence = Whom will you silence?
do-silence = Silence { $target }
action-shoot = Shoot
ask-shoot = Whom will you shoot? Choose Done to keep your bullet.
do-shoot = Use your one bullet on { $target }
action-accuse = Accuse
ask-accuse = Whom do you accuse?
do-accuse = Accuse { $target }
action-defend = Defend
ask-defend = Whom do you defend?
do-defend = Defend { $target }
action-claim = Claim a role
action-claim-finding = Claim a role and a finding
ask-claim = Which role do you claim?
ask-claim-target = Whom is your finding about?
ask-claim-finding = What did you find?
do-claim = Tell everyone that you are a { $role }
do-claim-finding = Tell everyone that you are a { $role }, and that { $target } is { $finding }
action-say = Say something
ask-say = Pick a phrase, or type say and your own words.
    .spoken = Speak your message, or say back.
phrase-1 = I agree.
phrase-2 = I do not believe that.
phrase-3 = Why do you think so?
phrase-4 = Trust me.
phrase-5 = Good game.

action-skip = Skip
action-done = Done
action-retract = Take back
action-more-time = More time
action-start = Play again
action-pause = Pause
action-resume = Resume
action-move-on = End this phase now
action-fast-forward = Fast-forward to the end

## At any time

group-table = About the table
action-time = Phase and time left
action-alive = Who is alive
action-votes = The votes so far
action-role = My role and findings
action-claims = Who claims what
action-lineup = Roles in this game
group-history = Earlier messages
action-earlier = Earlier message
action-later = Later message
action-first = First message
action-last = Last message
action-next-history = Next history
action-previous-history = Previous history
group-help = Manual
action-rules = The rules
action-roles = The roles
action-keys = Keys and commands
action-settings = Settings
action-hush = Stop speaking
action-help = What can I do now
action-repeat = Repeat
action-faster = Faster
action-slower = Slower
action-leave = Leave this game
action-quit = Quit
action-listen = Listen for one command
action-start-listening = Start listening
action-stop-listening = Stop listening
action-explain = Explain the { $role }
action-language = { setting-language }
action-up = Previous
action-down = Next
action-pick = Select
action-back = { back }
back = Back

history-all = All messages.
history-narrator = Narrator.
history-votes = Votes.
history-chat = Chat.
history-private = Private.
history-start = No earlier message.
history-end = No later message.
history-empty = No messages here.

confirm = { $question }? Yes or no.
    .spoken = { $question }? Yes or no.
cancelled = Cancelled.
answer-plainly = Is that a yes or a no?
give-up-vote = You have not voted. Give up your vote
chosen = { $value }.
which = Which do you mean: { $choices }?
nothing-selected = { $title } Press Down to hear the choices.
    .spoken = { $title } Say next to hear the choices.
opened = { $title }. Choose with Down.
    .spoken = { $title }. Say which, or say next.
    .brief = { $title }. Choose.
no-completion = Nothing starts like that.
possible = { $title } You can choose: { $choices }.
and-more = more
how-in-game = Use Down and Enter, or type a command, such as: { $example }. Type keys to hear the keys.
    .spoken = For example, say: { $example }. Say commands to hear more.
hint-menu = Up and Down go through the choices, and Enter picks one.
    .spoken = Say the one that you want.
hint-home = { hint-menu }
    .spoken = Say play, rules or settings. At any time you can ask: what can I say?

## The main menu

home-title = Main menu.
home-play = Play against bots
practice-title = Game, table size and pace
plan-size = Table size
plan-pace = Pace
roles-title = Which role?

## The first start

first-language = Welcome to Mafia. For English, press Down until you hear English, then Enter.
    .spoken = Welcome to Mafia. For English, say: English.
first-speech = How would you like to play: with the narrator, your screen reader, both, or text only?
first-gender = Arabic speaks of men and women differently. Should it address you as male or female?
first-named = Welcome, { $name }. { $others } You can change { $count ->
        [1] either
       *[other] them
    } in the settings.
first-named-other = In { $language } your name is { $name }.
first-voice = Would you like a more natural voice? It is a download of { $megabytes } megabytes. Yes or no.
    .spoken = Would you like a more natural voice? It is a download of { $megabytes } megabytes. Yes or no.
voice-keep = Keep this voice
name-ask = What is your name? Type it and press Enter, or press Down for other ways.
    .spoken = What is your name? Say it, or say spell it.
name-pick = Pick a name from a list
    .also = list / pick a name
name-list = Pick a name from the list, with Down.
    .spoken = Say a name, or say next to go through the list.
name-spell = Spell it letter by letter
    .also = spell / spell it / letter by letter
spell-title = Pick each letter, then Finish. Up goes to the end of the list.
    .spoken = Say the letters, together or one at a time. A word will do for each, such as Alpha or Bravo. Then say finish. Delete takes one back.
refused-not-spelled = Those are not letters from this list.
spell-space = Space
spell-delete = Delete a letter
    .also = delete / undo / backspace
spell-finish = Finish
    .also = done / finished / save
spell-empty = Empty

## What to play

plan-rules = Game
plan-lineup = Line-up
plan-skips = Skips
game-classic = Classic
lineup-standard = The standard roles
lineup-entry = { $role } { $count }

## Shortcuts

# A label that starts with this is also reached by the letter that follows it.
menu-article = the
own-claim-finding = Your finding: { $target } is { $finding }
