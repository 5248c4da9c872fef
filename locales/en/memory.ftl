# Looking back: questions about a game, notes, and past games.

## Questions
group-memory = Looking back
action-catch-up = Catch me up
action-last-night = What happened last night
action-about = Tell me about a player
do-about = Tell me about { $target }
action-voters = Who has voted for a player
do-voters = Who has voted for { $target }
action-voters-today = Who voted for a player today
do-voters-today = Who voted for { $target } today
action-voters-yesterday = Who voted for a player yesterday
do-voters-yesterday = Who voted for { $target } yesterday
action-said = What did a player say
do-said = What { $target } said
action-voted = How a player voted
do-voted = How { $target } voted
action-dead = Who is out
action-mafia-left = How many mafia are left
action-skips = How many skips are left
action-winner = Who won
action-day = What happened on a day
action-night = What happened on a night
action-search = Search
search-ask = Type the words to look for.
    .spoken = Say the words to look for.
recall-which-day = Which day?
recall-which-night = Which night?
recall-no-such-round = The game has not come that far.
recall-nothing-yet = Nothing has been settled.
recall-said-nothing = { $target } has said nothing.
recall-not-found = That is nowhere in this game.
recall-latest = The latest { $most } of { $count }.
recall-nobody-out = Nobody is out.
recall-no-claimant = Nobody has claimed to be a { $role }.
recall-mafia-left = Mafia left: { $left } of { $dealt }.
recall-mafia-at-most = Mafia left: at most { $left } of { $dealt }. Not every role was shown.
recall-not-known = That is not known.
recall-skips = Skips left: { $left }. Spent: { $spent }.
recall-no-skips = No skip has been spent.
recall-no-winner = Nobody has won yet.
recall-whom = Which player?
recall-accuse = Has accused { $names }.
recall-accuse-by = Accused by { $names }.
recall-defend = Has defended { $names }.
recall-defend-by = Defended by { $names }.
recall-voted = { $day }: voted for { $names }.
recall-skipped = { $day }: skipped.
recall-no-votes = No votes cast.
recall-teammate = With you in the mafia: { $role }.
recall-voters = { $day }: { $names } voted for { $target }.
recall-no-voters = Nobody voted for { $target }.
recall-no-such-day = There has been no such day yet.
recall-no-night = No night has ended yet.
recall-most-accused = Most accused: { $names }.
chapter-deal = The deal
chapter-night = Night { $day }
chapter-day = Day { $day }
chapter-end = The end

## Notes and marks, which nobody else is told
action-notes = My notes
action-note = Take a note
note-ask = Type your note, and press Enter. Nobody else gets it.
    .spoken = Say your note. Nobody else gets it.
listen-for-note = { listen-for-chat }
noted = Your note: { $text }
no-notes = You have no notes or marks.
refused-note = A game can have { $most } notes, each of up to { $longest } characters.
action-mark = Mark a player
do-mark = Mark { $target }
recall-which-mark = As mafia, or not mafia?
marked = You have marked { $target } as { $finding }.
action-unmark = Take a mark off
do-unmark = Take the mark off { $target }
mark-removed = { $target } has no mark now.
cover-noted = Noted.

## What really happened
action-story = What really happened
no-story-yet = That is told once the game is over.
story-opening = Here is what really happened.
story-kill = { $actors } went for { $targets }.
story-protect = { $actors } protected { $targets }.
    .own = { $actors } protected { GENDER($actorGender, "himself", "herself") }.
story-guard = { $actors } guarded { $targets }.
story-investigate = { $actors } investigated { $targets }.
story-examine = { $actors } examined { $targets }.
story-frame = { $actors } framed { $targets }.
story-silence = { $actors } silenced { $targets }.
story-shoot = { $actors } shot at { $targets }.
story-negotiate = { $actors } negotiated with { $targets }.
story-wink = { $actors } winked at { $targets }.
story-turned = { $target } joined the mafia.
story-quiet = Nobody died.

## Past games
action-past-games = Past games
action-wins = My wins
past-none = You have not finished a game yet.
past-ask = Which game? The latest comes first. Choose with Down.
    .spoken = Which game? Say one for the latest, or say next to go through them.
past-older = Older games
past-game = { $month } { $day }, { $rules }, { $role }{ $result ->
        [won] , won
        [lost] , lost
       *[neither] { "" }
    }
role-spectator = spectator
months = January / February / March / April / May / June / July / August / September / October / November / December
past-damaged = That game's file cannot be read.
past-reading = This game
past-next-line = Next line
past-previous-line = Previous line
past-next-part = Next night or day
past-previous-part = Previous night or day
past-read-on = Read on
past-save-text = Save as text
past-save-page = Save as a web page
wins-in-all = You have won { $won } of { $played }.
wins-as = As { $role }, { $won } of { $played }.
export-title = Mafia, { $game }
export-contents = Contents
export-seats = The players
export-seat = Seat { $seat }: { $name }, { $role }.
export-saved = Saved. The file is { $file }
archive-unsaved = The game could not be saved. Free some disk space, or check this folder: { $folder }

## A practice game that was left
home-resume = Go on with the last game
practice-kept = The game is kept until you start another.
refused-nothing-to-resume = There is no unfinished game, or its file cannot be read.
