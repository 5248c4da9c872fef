# Public statements.

stated-accuse = { $actor } accuses { $target }.
    .you = You accuse { $target }.
    .at-you = { $actor } accuses you.
stated-defend = { $actor } defends { $target }.
    .you = You defend { $target }.
    .at-you = { $actor } defends you.
    .own = { $actor } denies being mafia.
    .self = You deny being mafia.
stated-claim = { $actor } claims to be a { $role }.
    .you = You claim to be a { $role }.
stated-claim-finding = { $actor } claims to be a { $role }, and says that { $target } is { $finding }.
    .you = You claim to be a { $role }, and say that { $target } is { $finding }.
    .at-you = { $actor } claims to be a { $role }, and says that you are { $finding }.
## How well the bots play
plan-bots = Bots
bots-easy = Easy
bots-normal = Normal
bots-hard = Hard
