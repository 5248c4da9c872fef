# For each profession in `wink`: how a bot introduces itself, a ground against its holder, and its own alibi.

reply-intro-baker = I'm up before dawn with my dough, so don't mind the light in my window.
ground-trade-baker = a baker is awake while we all sleep
ground-alibi-baker = a baker can't leave the oven at night

reply-intro-teacher = Thirty children lie to me daily, so I know a liar's voice.
ground-trade-teacher = a teacher knows every excuse in the book
ground-alibi-teacher = a teacher spends the night marking homework

reply-intro-farmer = I sleep when my hens do, and wake with the rooster.
ground-trade-farmer = a farmer has a spade and plenty of land
ground-alibi-farmer = a farmer is too tired for crime

reply-intro-pilot = I've only just landed, and I hear the town has trouble.
ground-trade-pilot = a pilot can be out of the country by morning
ground-alibi-pilot = a pilot is above the clouds at night

reply-intro-tailor = I've taken the measure of everyone here.
ground-trade-tailor = somebody sews the mafia's suits
ground-alibi-tailor = a tailor needs living customers

reply-intro-painter = If you see red on my sleeve, it's only paint.
ground-trade-painter = a painter can explain any red stain
ground-alibi-painter = a painter can't work in the dark

reply-intro-driver = I know every street, and I hear plenty from the back seat.
ground-trade-driver = every gang needs a driver
ground-alibi-driver = the whole town would hear my old engine

reply-intro-cook = You've all eaten my soup, and you're all still alive.
ground-trade-cook = nobody owns more knives than a cook
ground-alibi-cook = a cook would have used the soup

reply-intro-engineer = I built the town's bridge, and I trust only numbers.
ground-trade-engineer = an engineer has the plans of every house
ground-alibi-engineer = an engineer would have planned it better

reply-intro-lawyer = Whoever is accused today may have my card.
ground-trade-lawyer = a lawyer's best clients are the mafia
ground-alibi-lawyer = a lawyer knows what the sentence would be

reply-intro-carpenter = I made this table, so please don't bang on it.
ground-trade-carpenter = a carpenter earns from every coffin
ground-alibi-carpenter = a carpenter can't do anything quietly

reply-intro-singer = I sing at weddings, and I hope to keep away from funerals.
ground-trade-singer = a singer walks home when the streets are empty
ground-alibi-singer = a singer has a hundred witnesses every night

reply-intro-merchant = I buy and sell everything but my vote.
ground-trade-merchant = a merchant would sell any of us
ground-alibi-merchant = half the town owes me money

reply-intro-writer = I came here for a quiet place to finish my novel.
ground-trade-writer = a writer makes up stories for a living
ground-alibi-writer = a writer kills only on paper

reply-intro-sailor = I've been through worse storms than this.
ground-trade-sailor = a sailor knows where the water is deep
ground-alibi-sailor = a sailor sleeps on board

reply-intro-photographer = Smile, everyone. I never forget a face.
ground-trade-photographer = a photographer is used to dark rooms
ground-alibi-photographer = my flash would give me away
