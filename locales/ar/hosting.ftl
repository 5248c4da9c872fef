# Running a room: its door, its invitation, its score, and the votes that strangers take.

host-title = إِدَارَةُ الْغُرْفَة
    .also = الإدارة / قائمة المضيف

## The door

door-open = يَدْخُلُ كُلُّ مَنْ مَعَهُ الرَّمْز.
door-ask = الدُّخُولُ بِإِذْنِ الْمُضِيف.
door-locked = الْغُرْفَةُ مُقْفَلَة، وَلَا يَفْتَحُهَا إِلَّا رَابِطُ الدَّعْوَة.
door-guests = الْبَابُ مَفْتُوحٌ لِلزُّوَّار.
door-no-guests = لَا يَدْخُلُ إِلَّا مَنْ عِنْدَهُ حِسَاب.
action-lock-room = قَفْلُ الْغُرْفَة
action-ask-at-door = الدُّخُولُ بِإِذْن
action-open-room = فَتْحُ الْغُرْفَة
action-keep-guests-out = مَنْعُ الزُّوَّار
action-allow-guests = السَّمَاحُ لِلزُّوَّار
room-knocks = { $actor } { GENDER($actorGender, "يَسْتَأْذِنُ", "تَسْتَأْذِنُ") } فِي الدُّخُول.
action-let-in = قَبُولُ مَنْ بِالْبَاب
do-let-in = قَبُولُ { $target }
did-let-in = فَتَحْنَا الْبَابَ لِ{ $target }.
action-turn-away = رَفْضُ مَنْ بِالْبَاب
do-turn-away = رَفْضُ { $target }
did-turn-away = لَنْ { GENDER($targetGender, "يَدْخُلَ", "تَدْخُلَ") } { $target } فِي هَذِهِ السَّهْرَة.
refused-knocked = الدُّخُولُ بِإِذْنِ الْمُضِيف، وَنَحْنُ نَنْتَظِرُ رَدَّهُ.
refused-not-knocking = هَذَا الشَّخْصُ لَيْسَ بِالْبَاب.
refused-room-locked = هَذِهِ الْغُرْفَةُ مُقْفَلَة. { GENDER($you, "اُطْلُبْ", "اُطْلُبِي") } رَابِطَ الدَّعْوَةِ مِنْ مُضِيفِهَا.
refused-room-without-guests = هَذِهِ الْغُرْفَةُ لَا تَقْبَلُ الزُّوَّار. { GENDER($you, "أَنْشِئْ", "أَنْشِئِي") } حِسَابًا أَوَّلًا.

## The invitation

action-invite = رَابِطُ الدَّعْوَة
room-invitation = رَابِطُ الدَّعْوَةِ هُوَ { $link }
action-new-invitation = تَجْدِيدُ الدَّعْوَة
sure-new-invitation = سَيَتَوَقَّفُ الرَّابِطُ الْقَدِيم. هَلْ أُجَدِّدُ الدَّعْوَة
room-new-invitation = لِلْغُرْفَةِ رَابِطُ دَعْوَةٍ جَدِيد، وَالْقَدِيمُ لَمْ يَعُدْ يَعْمَل.

## Keeping a room

action-keep-room = حِفْظُ الْغُرْفَة
action-unkeep-room = التَّخَلِّي عَنِ الْغُرْفَة
sure-unkeep-room = سَيَضِيعُ رَمْزُهَا حِينَ تَخْلُو. هَلْ { GENDER($you, "تَتَخَلَّى", "تَتَخَلَّيْنَ") } عَنِ الْغُرْفَة
room-kept = هَذِهِ الْغُرْفَةُ مَحْفُوظَةٌ بِرَمْزِهَا وَإِعْدَادَاتِهَا.
room-not-kept = سَأُغْلِقُ هَذِهِ الْغُرْفَةَ حِينَ تَخْلُو.
find-kept = غُرْفَتِي
refused-owner-only = هَذَا لِصَاحِبِ الْغُرْفَةِ وَحْدَهُ.
refused-owner-stays = لَا أَحَدَ يَطْرُدُ صَاحِبَ الْغُرْفَة.
refused-keeps-another = { GENDER($you, "عِنْدَكَ", "عِنْدَكِ") } غُرْفَةٌ مَحْفُوظَةٌ أُخْرَى. { GENDER($you, "تَخَلَّ", "تَخَلَّيْ") } عَنْهَا أَوَّلًا.

## The evening

action-score = نَتِيجَةُ السَّهْرَة
score-title = مَرَّاتُ الْفَوْزِ فِي هَذِهِ السَّهْرَة.
score-row = { $actor }، { $wins } مِنْ { $games }.
    .you = { GENDER($you, "أَنْتَ", "أَنْتِ") }، { $wins } مِنْ { $games }.
score-none = لَمْ نُكْمِلْ أَيَّ لُعْبَةٍ فِي هَذِهِ السَّهْرَة.
start-anyway = مَا زِلْنَا نَنْتَظِرُ { $names }. نَبْدَأُ رَغْمَ ذَلِك
action-hand-over = تَسْلِيمُ الْغُرْفَة
do-hand-over = تَسْلِيمُ الْغُرْفَةِ إِلَى { $target }
notice-host-idle = النَّاسُ يَنْتَظِرُون. { GENDER($you, "اِبْدَأْ أَوْ قُلْ", "اِبْدَئِي أَوْ قُولِي") } شَيْئًا، وَإِلَّا صَارَ { GENDER($you, "غَيْرُكَ الْمُضِيف. أَمَامَكَ", "غَيْرُكِ الْمُضِيف. أَمَامَكِ") } { WORDS("count-seconds", $seconds) }.
plan-talk_time = وَقْتُ الْكَلَام
talk_time-paced = بِحَسَبِ سُرْعَةِ اللَّعِب
talk_time-short = قَصِير، نِصْفُ الْمُعْتَاد
talk_time-usual = الْمُعْتَاد
talk_time-long = طَوِيل، ضِعْفُ الْمُعْتَاد
talk_time-longer = أَطْوَل، أَرْبَعَةُ أَضْعَافِ الْمُعْتَاد
talk_time-longest = الْأَقْصَى، عَشَرَةُ أَضْعَافِ الْمُعْتَاد
talk_time-untimed = حَتَّى يَنْتَهِيَ الْجَمِيع

## Pausing and ending

action-end-game = إِنْهَاءُ اللُّعْبَة
event-ended-abandoned = أَنْهَيْنَا اللُّعْبَةَ مُبَكِّرًا، بِلَا فَائِز.
motion-pause = { $actor } { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } أَنْ نَتَوَقَّفَ قَلِيلًا.
    .you = { GENDER($you, "طَلَبْتَ", "طَلَبْتِ") } أَنْ نَتَوَقَّفَ قَلِيلًا.
motion-resume = { $actor } { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } أَنْ نُكْمِلَ اللَّعِب.
    .you = { GENDER($you, "طَلَبْتَ", "طَلَبْتِ") } أَنْ نُكْمِلَ اللَّعِب.
motion-move-on = { $actor } { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } أَنْ نُنْهِيَ الْمَرْحَلَة.
    .you = { GENDER($you, "طَلَبْتَ", "طَلَبْتِ") } أَنْ نُنْهِيَ الْمَرْحَلَة.
motion-end-game = { $actor } { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } أَنْ نُنْهِيَ اللُّعْبَة.
    .you = { GENDER($you, "طَلَبْتَ", "طَلَبْتِ") } أَنْ نُنْهِيَ اللُّعْبَة.
motion-count = الْمُوَافِقُونَ { WORDS("number", $count) }، وَالْمَطْلُوبُ { WORDS("number", $needed) }.
refused-already-voted = { GENDER($you, "طَلَبْتَ", "طَلَبْتِ") } هَذَا مِنْ قَبْل. { motion-count }
refused-players-decide = الْأَحْيَاءُ وَحْدَهُمْ يُقَرِّرُونَ هَذَا.
refused-newcomer-has-no-say = { GENDER($you, "يَصِيرُ لَكَ صَوْتٌ فِي هَذَا بَعْدَ أَنْ تَلْعَبَ", "يَصِيرُ لَكِ صَوْتٌ فِي هَذَا بَعْدَ أَنْ تَلْعَبِي") } لُعْبَةً هُنَا.
refused-paused-online = اللُّعْبَةُ مُتَوَقِّفَةٌ مُؤَقَّتًا، { GENDER($you, "وَلَكَ أَنْ تَتَكَلَّم", "وَلَكِ أَنْ تَتَكَلَّمِي") }.
refused-cannot-end-game = لَسْنَا فِي لُعْبَةٍ الْآن.

# For a client that is too old to word these itself. It gets each in every language.
narrator-name = الرَّاوِي
spelled-out-abandoned = { event-ended-abandoned }
spelled-out-motion-pause = أَحَدُهُمْ يُرِيدُ أَنْ نَتَوَقَّفَ قَلِيلًا. { motion-count }
spelled-out-motion-resume = أَحَدُهُمْ يُرِيدُ أَنْ نُكْمِلَ اللَّعِب. { motion-count }
spelled-out-motion-move-on = أَحَدُهُمْ يُرِيدُ أَنْ نُنْهِيَ الْمَرْحَلَة. { motion-count }
spelled-out-motion-end-game = أَحَدُهُمْ يُرِيدُ أَنْ نُنْهِيَ اللُّعْبَة. { motion-count }

## After a bot has held a seat

stand-in-played = لَعِبَ { GENDER($you, "مَكَانَكَ", "مَكَانَكِ") } لَاعِبٌ آلِيّ، وَلَمْ يَقُلْ شَيْئًا { GENDER($you, "بِاسْمِكَ", "بِاسْمِكِ") }.
stand-in-move = { $when }، اِخْتَارَ: { $move }.
