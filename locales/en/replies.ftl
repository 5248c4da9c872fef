# A bot's answers, each a whole remark. One may have a form for each temperament, and variants numbered from 2.
# $target is whoever asked, or else the player whom it is about.

## Its role and its findings. These are the same whatever its role.
reply-role-town = I'm with the town, { $target }. That's all you need to know.
reply-role-town-bold = I'm town, { $target }, and I dare anyone to say otherwise!
reply-role-town-warm = I'm on your side, dear { $target }, I promise.
reply-role-town-dry = Town, { $target }. But then, the mafia would say that too.
reply-role-secret = It's too early to tell my role, { $target }.
reply-role-secret-bold = My role is my business, { $target }!
reply-role-secret-warm = I'd love to tell you my role, { $target }, but the mafia are listening.
reply-role-secret-dry = My role, { $target }? Shall I give the mafia my address too?
reply-role-shown = Everybody has seen my role, { $target }.
reply-would-foul = To tell that would be a foul, { $target }.
reply-would-foul-2 = No roles and no findings in this game, { $target }.
reply-no-findings = I have nothing to report from the night, { $target }.
reply-no-findings-bold = If I had caught anyone, { $target }, you'd have heard!
reply-no-findings-warm = I wish I had news from the night for you, { $target }.
reply-no-findings-dry = What I do at night stays with me, { $target }.

## Skipping
reply-will-skip = I'd rather skip today than guess.
reply-will-skip-2 = I'm for a skip, since we don't know enough.
reply-will-skip-3 = No name is safe enough, so I'll skip.
reply-no-skip = A skip gives the mafia a free night. I'd rather vote.
reply-no-skip-bold = No skipping! Somebody goes today.
reply-no-skip-dry = Skip, and hope that the mafia die of boredom? No.
reply-cannot-skip = There's no skip to use, so we must choose.

## On a player, when it has no ground to give
reply-is-out = { $target } is out. Let's think about the living.
reply-nothing-against = I have nothing against { $target } so far.
    .at-you = I have nothing against you so far.
reply-nothing-against-2 = { $target } isn't on my list.
    .at-you = You're not on my list.
reply-nothing-against-3 = Others worry me more than { $target }.
    .at-you = Others worry me more than you.
reply-wary = I'm keeping an eye on { $target }.
    .at-you = I'm keeping an eye on you.
reply-wary-2 = I haven't ruled out { $target }.
    .at-you = I haven't ruled you out.
reply-wary-3 = I'm not easy about { $target }.
    .at-you = I'm not easy about you.
reply-wary-4 = { $target } still has some explaining to do.
    .at-you = You still have some explaining to do.
reply-wary-5 = Something about { $target } sticks with me.
    .at-you = Something about you sticks with me.
reply-wary-6 = { $target } hasn't won me over.
    .at-you = You haven't won me over.
reply-need-reason = Why { $target }? Give me a reason.
    .at-you = I'd need a reason before I suspected you.
reply-need-reason-2 = What has { $target } done? I don't see it.
    .at-you = I don't see what you have done.
reply-need-reason-3 = A name is not enough. What's the case against { $target }?
    .at-you = I've heard no case against you.
reply-listening = I'll hear the others before I name anyone.
reply-listening-2 = Nothing to add. My vote will speak for me.
reply-listening-3 = I pass, but I'm listening closely.
reply-listening-4 = I haven't made up my mind yet.
reply-listening-5 = Go on, I'm taking notes.
reply-listening-6 = I won't throw a name in just to fill my turn.

## To a reason, a defence, a claim and a confession
reply-true-but = That's true of { $target }, and I'll remember it.
    .at-you = That's true of you, and I'll remember it.
reply-untrue = That isn't what { $target } did. I was listening.
    .at-you = That isn't what you did. I was listening.
reply-heard-you = We heard you the first time, { $target }.
reply-heard-you-2 = Saying it again is no proof, { $target }.
reply-plea-accepted = All right, { $target }, I'll believe you for now.
reply-plea-rejected = It will take more than that, { $target }.
reply-plea-needless = Easy, { $target }, nobody has accused you today.
reply-claim-noted = So you say, { $target }. We'll see if it holds.
reply-confess = That's a dangerous joke, { $target }.

## Small talk, and its last words to somebody who keeps asking
reply-greet = Hello, { $target }. Whom do you suspect?
reply-greet-bold = Hello, { $target }! Let's catch them.
reply-greet-warm = Lovely to hear you, { $target }.
reply-greet-dry = Hello, { $target }. Still alive, I see.
reply-thank = You're welcome, { $target }.
reply-address = I didn't follow, { $target }. Ask me about a player, my role or my vote.
reply-nothing-more = That's all I have, { $target }.
reply-asked-again = I've told you already, { $target }.
reply-enough = That's my last word today, { $target }.

## To a partner, at night
reply-no-victim = No kill tonight. Let's just keep our heads down tomorrow.
reply-victim-powerful = Let's kill { $target }. That role is too dangerous to us.
reply-victim-powerful-2 = { $target } has a power, so { GENDER($targetGender, "he", "she") } should go first.
reply-victim-hunting = I say { $target }. { GENDER($targetGender, "He", "She") } has gone after one of us.
reply-victim-hunting-2 = { $target } is on our trail. Let's end that tonight.
reply-victim-trusted = How about { $target }? We'll never get { GENDER($targetGender, "him", "her") } voted out.
reply-victim-trusted-2 = The town trusts { $target }. I'd take { GENDER($targetGender, "him", "her") }.
reply-victim-random = I'd take { $target }. Nobody will trace it to us.
reply-victim-random-2 = Let's try { $target }, unless you have a better name.
reply-victim-agreed = { $target } it is.
reply-victim-agreed-2 = Good choice. Goodnight, { $target }.
reply-victim-conceded = I had another in mind, but fine: { $target }.
reply-victim-conceded-2 = Have it your way. We take { $target }.
