# The Latvian card-table game. A message `wink_NAME` stands in for the shared `NAME` in this game.

game-wink = الْغَمْزَة، اللُّعْبَةُ اللَّاتْفِيَّة
plan-winks = غَمَزَاتُ كُلِّ آس
plan-inspector = عَمَلُ الْمُفَتِّش
inspector-night = فِي اللَّيْل
inspector-day = فِي النَّهَار
phase-professions = الْمِهَن
role-spades = آسُ الْبَسْتُونِي
role-hearts = آسُ الْكُبَّة
role-clubs = آسُ السِّبَاتِي
role-diamonds = آسُ الدِّينَارِي
role-inspector = { GENDER($gender, "مُفَتِّش", "مُفَتِّشَة") }
role-angel = مَلَاك
unmasked-inspector = الْمُفَتِّش{ holders }
unmasked-angel = { $count ->
    [one] الْمَلَاك
    [two] الْمَلَاكَان
   *[other] الْمَلَائِكَة
}: { $names }.

## Cards

wink_event-role = { GENDER($you, "وَرَقَتُكَ", "وَرَقَتُكِ") }: { $fact }. { GENDER($you, "مَقْعَدُكَ", "مَقْعَدُكِ") } رَقْمُ { $seat }.
    .brief = { $fact }، الْمَقْعَد { $seat }.
wink_event-shown = وَرَقَةُ { $target }: { $fact }.
    .at-you = الْجَمِيعُ يَرَى { GENDER($you, "وَرَقَتَكَ", "وَرَقَتَكِ") }: { $fact }.
wink_do-claim = { do-claim }
wink_do-claim-finding = { do-claim-finding }

## Professions

begin-professions-first = تَسْتَيْقِظُ الْمَدِينَة، وَيَقُولُ كُلُّ لَاعِبٍ مَا مِهْنَتُهُ. الْكَلِمَةُ لِ{ $target }.
    .brief = الْمِهَن. { $target }.
    .at-you = تَسْتَيْقِظُ الْمَدِينَة، وَيَقُولُ كُلُّ لَاعِبٍ مَا مِهْنَتُهُ. نَبْدَأُ { GENDER($you, "بِكَ", "بِكِ") }.
begin-professions = الْكَلِمَةُ لِ{ $target }.
    .at-you = { GENDER($you, "الْكَلِمَةُ لَكَ", "الْكَلِمَةُ لَكِ") }.
action-profession = ذِكْرُ مِهْنَة
ask-profession = مَا { GENDER($you, "مِهْنَتُكَ", "مِهْنَتُكِ") }؟
do-profession = { GENDER($you, "مِهْنَتُكَ", "مِهْنَتُكِ") } { $role }
hint-professions = السَّهْمُ السُّفْلِيُّ يَقْرَأُ اقْتِرَاحَات، أَوِ { GENDER($you, "اكْتُبْ", "اكْتُبِي") } «مِهْنَتِي» ثُمَّ أَيَّ مِهْنَة.
    .spoken = { GENDER($you, "قُلْ خَبَّاز أَوْ مُعَلِّم، أَوْ قُلْ", "قُولِي خَبَّازَة أَوْ مُعَلِّمَة، أَوْ قُولِي") } «مِهْنَتِي» ثُمَّ أَيَّ مِهْنَة.
acted-profession = مِهْنَةُ { $actor }: { $role }.
    .you = { GENDER($you, "مِهْنَتُكَ", "مِهْنَتُكِ") }: { $role }.
after-profession = { GENDER($you, "عَرِّفْ بِنَفْسِكَ أَكْثَر، أَوِ اخْتَرْ", "عَرِّفِي بِنَفْسِكِ أَكْثَر، أَوِ اخْتَارِي") } «اِنْتَهَيْتُ».
choice-baker = { GENDER($gender, "خَبَّاز", "خَبَّازَة") }
choice-teacher = { GENDER($gender, "مُعَلِّم", "مُعَلِّمَة") }
choice-farmer = { GENDER($gender, "مُزَارِع", "مُزَارِعَة") }
choice-pilot = { GENDER($gender, "طَيَّار", "قَائِدَةُ طَائِرَة") }
choice-tailor = { GENDER($gender, "خَيَّاط", "خَيَّاطَة") }
choice-painter = { GENDER($gender, "رَسَّام", "رَسَّامَة") }
choice-driver = { GENDER($gender, "سَائِق", "سَائِقَة") }
choice-cook = { GENDER($gender, "طَبَّاخ", "طَبَّاخَة") }
choice-engineer = { GENDER($gender, "مُهَنْدِس", "مُهَنْدِسَة") }
choice-lawyer = { GENDER($gender, "مُحَامٍ", "مُحَامِيَة") }
choice-carpenter = { GENDER($gender, "نَجَّار", "نَجَّارَة") }
choice-singer = { GENDER($gender, "مُطْرِب", "مُطْرِبَة") }
choice-merchant = { GENDER($gender, "تَاجِر", "تَاجِرَة") }
choice-writer = { GENDER($gender, "كَاتِب", "كَاتِبَة") }
choice-sailor = { GENDER($gender, "بَحَّار", "بَحَّارَة") }
choice-photographer = { GENDER($gender, "مُصَوِّر", "مُصَوِّرَة") }

## Discussion and votes

wink_begin-discussion = الْأَحْيَاءُ { WORDS("number", $alive) }. النِّقَاشُ مَفْتُوح{ $timed ->
        [yes] ، وَأَمَامَكُمْ { $time }.
       *[no] .
    }
begin-discussion-again = نَعُودُ إِلَى النِّقَاش.
wink_hint-discussion = { GENDER($you, "رَشِّحْ", "رَشِّحِي") } لَاعِبًا لِنُصَوِّتَ عَلَيْهِ. السَّهْمُ السُّفْلِيُّ يَقْرَأُ الْخِيَارَات. وَإِذَا انْتَهَى الْجَمِيعُ حَلَّ اللَّيْل.
    .spoken = { GENDER($you, "قُلْ", "قُولِي") } «أُرَشِّحُ» ثُمَّ اسْمَ لَاعِبٍ لِنُصَوِّتَ عَلَيْهِ. وَإِذَا قَالَ الْجَمِيعُ «اِنْتَهَيْتُ» حَلَّ اللَّيْل.
wink_waiting-for-done = اِنْتَهَى الْآخَرُون. { GENDER($you, "رَشِّحْ أَحَدًا، أَوِ اخْتَرْ", "رَشِّحِي أَحَدًا، أَوِ اخْتَارِي") } «اِنْتَهَيْتُ» لِيَحِلَّ اللَّيْل.
    .brief = { waiting-for-done.brief }
action-nominate = تَرْشِيح
ask-nominate = مَنْ { GENDER($you, "تُرَشِّحُ", "تُرَشِّحِينَ") } لِلْخُرُوج؟
do-nominate = بَدْءُ التَّصْوِيتِ ضِدَّ { $target }
acted-nominate = { $actor } { GENDER($actorGender, "يُرَشِّحُ", "تُرَشِّحُ") } { $target } لِلْخُرُوج.
    .you = { GENDER($you, "رَشَّحْتَ", "رَشَّحْتِ") } { $target } لِلْخُرُوج.
    .at-you = { $actor } { GENDER($actorGender, "يُرَشِّحُ", "تُرَشِّحُ") }{ GENDER($you, "كَ", "كِ") } لِلْخُرُوج.
wink_begin-poll = { WORDS("votes-needed", $needed) } مَنْ يُصَوِّتُ ضِدَّ { $target }؟
    .at-you = { WORDS("votes-needed", $needed) } الْآخَرُونَ يُصَوِّتُون.
wink_begin-defence = ضِدَّ { $target } { WORDS("count-votes", $count) }. الْكَلِمَةُ الْأَخِيرَةُ { GENDER($targetGender, "لَهُ", "لَهَا") }.
    .at-you = { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") } { WORDS("count-votes", $count) }. هَذِهِ { GENDER($you, "كَلِمَتُكَ", "كَلِمَتُكِ") } الْأَخِيرَة.
wink_begin-verdict = هَذَا هُوَ التَّصْوِيتُ الْحَاسِم. { WORDS("votes-needed", $needed) } هَلْ { GENDER($targetGender, "يَخْرُجُ", "تَخْرُجُ") } { $target }؟
    .at-you = هَذَا هُوَ التَّصْوِيتُ الْحَاسِم. { wink_begin-poll.at-you }
wink_event-stayed = { GENDER($targetGender, "يَبْقَى", "تَبْقَى") } { $target } فِي اللُّعْبَة.
    .at-you = { GENDER($you, "تَبْقَى", "تَبْقَيْنَ") } فِي اللُّعْبَة.
event-report-vote-dropped = أَلْغَيْنَا التَّصْوِيت.
event-report-may-nominate = { GENDER($you, "لَكَ أَنْ تُرَشِّحَ", "لَكِ أَنْ تُرَشِّحِي") } مِنْ جَدِيد.

## Winking, watching and inspecting

action-wink = غَمْزَة
ask-wink = لِمَنْ { GENDER($you, "سَتَغْمِز", "سَتَغْمِزِين") }؟
do-wink = الْغَمْزُ لِ{ $target }
acted-wink = { GENDER($you, "غَمَزْتَ", "غَمَزْتِ") } لِ{ $target }.
event-marked-winked = { GENDER($you, "غَمَزَ لَكَ أَحَدُهُمْ. بَقِيَتْ لَكَ", "غَمَزَ لَكِ أَحَدُهُمْ. بَقِيَتْ لَكِ") } ثَوَانٍ قَلِيلَة.
event-left-wink = { GENDER($targetGender, "سَقَطَ", "سَقَطَتْ") } { $target } بِغَمْزَةٍ قَاتِلَة.
    .at-you = لَقَدْ { GENDER($you, "سَقَطْتَ", "سَقَطْتِ") } بِغَمْزَةٍ قَاتِلَة.
action-watch = مُرَاقَبَةُ لَاعِب
ask-watch = مَنْ { GENDER($you, "سَتُرَاقِب", "سَتُرَاقِبِين") }؟
do-watch = مُرَاقَبَةُ { $target }
picked-watch = { GENDER($you, "أَنْتَ تُرَاقِبُ", "أَنْتِ تُرَاقِبِينَ") } { $target }.
event-found-watch = { GENDER($you, "رَأَيْتَ", "رَأَيْتِ") } { $target } { GENDER($targetGender, "يَغْمِز", "تَغْمِز") }!
action-inspect = تَفْتِيشُ لَاعِب
ask-inspect = وَرَقَةَ مَنْ { GENDER($you, "سَتَكْشِف", "سَتَكْشِفِين") }؟
do-inspect = كَشْفُ { GENDER($you, "وَرَقَتِكَ", "وَرَقَتِكِ") } وَوَرَقَةِ { $target } لِلْجَمِيع
acted-inspect = { GENDER($actorGender, "يَكْشِفُ", "تَكْشِفُ") } { $actor } وَرَقَةَ { $target }.
    .you = { GENDER($you, "أَنْتَ تَكْشِفُ", "أَنْتِ تَكْشِفِينَ") } وَرَقَةَ { $target }.
    .at-you = { GENDER($actorGender, "يَكْشِفُ", "تَكْشِفُ") } { $actor } { GENDER($you, "وَرَقَتَكَ", "وَرَقَتَكِ") }.
event-left-inspection = قَبَضَ الْمُفَتِّشُ عَلَى { $target }.
    .at-you = قَبَضَ { GENDER($you, "عَلَيْكَ", "عَلَيْكِ") } الْمُفَتِّش.

## The night. Each role is called, alive or not.

wink_begin-night = تَنَامُ الْمَدِينَة.
call-mafia = تَسْتَيْقِظُ الْمَافْيَا.
call-angel = يَسْتَيْقِظُ الْمَلَاك.
call-inspector = يَسْتَيْقِظُ الْمُفَتِّش.
ask-protect-angel = أَيُّهَا الْمَلَاك، مَنْ { GENDER($you, "سَتَحْمِي", "سَتَحْمِين") }؟
ask-shoot-inspector = { GENDER($you, "أَيُّهَا الْمُفَتِّش، عَلَى مَنْ سَتُطْلِقُ", "أَيَّتُهَا الْمُفَتِّشَة، عَلَى مَنْ سَتُطْلِقِينَ") } النَّار؟ الرَّصَاصَةُ لَا تَضُرُّ إِلَّا الْمَافْيَا.
    .brief = عَلَى مَنِ الرَّصَاصَة؟
wink_do-shoot = إِطْلَاقُ النَّارِ عَلَى { $target }
wink_event-dawn = تَسْتَيْقِظُ الْمَدِينَة.
wink_event-left-night = قَتَلَتِ الْمَافْيَا { $target }.
    .at-you = { GENDER($you, "قَتَلَتْكَ", "قَتَلَتْكِ") } الْمَافْيَا.
event-report-mafia-failed = لَمْ تَقْتُلِ الْمَافْيَا أَحَدًا.
event-left-shot = أَصَابَ الْمُفَتِّشُ { $target }.
    .at-you = { GENDER($you, "أَصَابَكَ", "أَصَابَكِ") } الْمُفَتِّش.
event-report-inspector-missed = لَمْ يُصِبِ الْمُفَتِّشُ أَحَدًا.

## Refusals. In a shared room, even "not accepted" would give a player away, so those that tell a role are silent.

refused-aside = الْمَلَاكُ لَا يَتَكَلَّمُ وَلَا يُصَوِّتُ فِي النَّهَار، وَلَهُ أَنْ يُرَاقِبَ لَاعِبًا.
refused-target-aside = لَا أَحَدَ يُرَشِّحُ الْمَلَاك.
refused-discussion-only = هَذَا فِي وَقْتِ النِّقَاشِ فَقَطْ.
refused-resting = فَشِلَ { GENDER($you, "تَرْشِيحُكَ الْأَخِير، فَانْتَظِرْ قَلِيلًا حَتَّى أُخْبِرَكَ", "تَرْشِيحُكِ الْأَخِير، فَانْتَظِرِي قَلِيلًا حَتَّى أُخْبِرَكِ") }.
refused-nominations-spent = { GENDER($you, "رَشَّحْتَ", "رَشَّحْتِ") } الْيَوْمَ مَرَّتَيْن، وَهَذَا هُوَ الْحَدّ.
refused-nomination-final = لَا تَرَاجُعَ عَنِ التَّرْشِيح. { GENDER($you, "قُلْ «لَا» إِنْ غَيَّرْتَ رَأْيَكَ", "قُولِي «لَا» إِنْ غَيَّرْتِ رَأْيَكِ") }.
refused-deciding-yes = مَمْنُوعٌ أَنْ { GENDER($you, "تُكْمِلَ النِّصَابَ ضِدَّ أَحَدٍ مِنْ فَرِيقِكَ. لَمْ يَسْمَعْ هَذَا غَيْرُكَ", "تُكْمِلِي النِّصَابَ ضِدَّ أَحَدٍ مِنْ فَرِيقِكِ. لَمْ يَسْمَعْ هَذَا غَيْرُكِ") }.
refused-no-winks = لَا غَمْزَ عَلَى هَذِهِ الطَّاوِلَة.
refused-hearts-only = إِذَا كُنْتُمْ ثَمَانِيَةً أَوْ تِسْعَة، فَلَا يَغْمِزُ إِلَّا آسُ الْكُبَّة.
refused-winks-spent = نَفِدَتْ { GENDER($you, "غَمَزَاتُكَ", "غَمَزَاتُكِ") }.
refused-inspection-spent = { GENDER($you, "فَتَّشْتَ الْيَوْم، فَانْتَظِرِ", "فَتَّشْتِ الْيَوْم، فَانْتَظِرِي") } الْغَد.
refused-power-in-discussion = { refused-discussion-only }
wink_cover-refused-teammate = { "" }
wink_cover-refused-not-your-power = { "" }
cover-refused-deciding-yes = { "" }
cover-refused-no-winks = { "" }
cover-refused-hearts-only = { "" }
cover-refused-winks-spent = { "" }
cover-refused-inspection-spent = { "" }
cover-refused-power-in-discussion = { "" }

## The manual

rules-wink-1 = مَنْ يَحْمِلُونَ وَرَقَةَ الْآسِ هُمُ الْمَافْيَا، وَيَعْرِفُ بَعْضُهُمْ بَعْضًا. وَالْبَاقُونَ أَهْلُ الْمَدِينَة. { rules-classic-2 }
rules-wink-2 = فِي الْيَوْمِ الْأَوَّلِ يَقُولُ كُلُّ لَاعِبٍ مَا مِهْنَتُهُ. { GENDER($you, "اُطْلُبِ «الْمِهَن» لِتَسْمَعَهَا", "اُطْلُبِي «الْمِهَن» لِتَسْمَعِيهَا") } مِنْ جَدِيد. وَكُلُّ مَنْ يَخْرُجُ يَكْشِفُ وَرَقَتَهُ.
rules-wink-3 = لِكُلِّ لَاعِبٍ أَنْ يُرَشِّحَ غَيْرَهُ لِلْخُرُوجِ فِي أَيِّ لَحْظَةٍ مِنَ النِّقَاش، فَيُجِيبُ الْبَاقُونَ بِنَعَمْ أَوْ لَا. إِنْ وَافَقَتِ الْأَغْلَبِيَّةُ فَلِلْمُرَشَّحِ كَلِمَةٌ أَخِيرَة، وَإِنْ وَافَقَتْ مَرَّةً ثَانِيَةً خَرَج.
rules-wink-4 = لَا يُرَشِّحُ أَحَدٌ مِنَ الْمَافْيَا زَمِيلَهُ، وَلَا يُكْمِلُ بِصَوْتِهِ النِّصَابَ ضِدَّهُ.
rules-wink-5 = إِذَا كُنْتُمْ ثَمَانِيَةً أَوْ أَكْثَر، فَلِلْمَافْيَا أَنْ تَقْتُلَ فِي النَّهَارِ بِغَمْزَة، فَتَخْرُجُ الضَّحِيَّةُ بَعْدَ ثَوَانٍ. وَلِكُلِّ وَاحِدٍ مِنَ الْمَدِينَةِ أَنْ يُرَاقِبَ لَاعِبًا، فَإِنْ غَمَزَ رَآهُ.
rules-wink-6 = يَحِلُّ اللَّيْلُ إِذَا خَرَجَ فِي النَّهَارِ وَاحِدٌ مِنَ الْمَافْيَا أَوِ اثْنَانِ مِنَ الْمَدِينَة، أَوْ بَعْدَ عَشْرِ دَقَائِق، أَوْ إِذَا انْتَهَى الْجَمِيع. وَفِيهِ تَخْتَارُ الْمَافْيَا ضَحِيَّة.
rules-wink-7 = الْأَوَامِرُ هِيَ «أُرَشِّحُ» وَ«اِغْمِزْ» وَ«رَاقِبْ» وَ«فَتِّشْ»، وَبَعْدَ كُلٍّ مِنْهَا الِاسْمُ أَوْ رَقْمُ الْمَقْعَد.
wink_about-citizen = الْمُوَاطِنُ مِنْ أَهْلِ الْمَدِينَة. يُرَشِّحُ وَيُصَوِّتُ لِإِخْرَاجِ الْمَافْيَا. وَلَهُ أَنْ يُرَاقِبَ لَاعِبًا لِيَضْبِطَهُ وَهُوَ يَغْمِز.
about-inspector = الْمُفَتِّشُ مِنْ أَهْلِ الْمَدِينَة. يُطْلِقُ كُلَّ لَيْلَةٍ رَصَاصَةً لَا تَضُرُّ إِلَّا الْمَافْيَا. وَإِنْ كَانَ عَمَلُهُ فِي النَّهَار، فَتَّشَ لَاعِبًا كُلَّ يَوْمٍ بَدَلَ ذَلِك، فَتَنْكَشِفُ الْوَرَقَتَان.
about-angel = الْمَلَاكُ مِنْ أَهْلِ الْمَدِينَة، وَالْجَمِيعُ يَعْرِفُهُ. لَا يَتَكَلَّمُ وَلَا يُصَوِّتُ فِي النَّهَار، وَكُلَّ لَيْلَةٍ يَخْتَارُ لَاعِبًا غَيْرَهُ لِيَحْمِيَهُ مِنَ الْمَافْيَا.
about-spades = آسُ الْبَسْتُونِي مِنَ الْمَافْيَا، وَالرَّأْيُ فِي اللَّيْلِ رَأْيُهُ. يَقْتُلُ فِي النَّهَارِ بِغَمْزَةٍ إِذَا كُنْتُمْ عَشَرَةً أَوْ أَكْثَر.
about-clubs = آسُ السِّبَاتِي مِنَ الْمَافْيَا، وَرَأْيُهُ فِي اللَّيْلِ بَعْدَ الْبَسْتُونِي. يَقْتُلُ فِي النَّهَارِ بِغَمْزَةٍ إِذَا كُنْتُمْ عَشَرَةً أَوْ أَكْثَر.
about-hearts = آسُ الْكُبَّةِ مِنَ الْمَافْيَا، وَرَأْيُهُ فِي اللَّيْلِ بَعْدَ الْبَسْتُونِي وَالسِّبَاتِي. يَقْتُلُ فِي النَّهَارِ بِغَمْزَةٍ إِذَا كُنْتُمْ ثَمَانِيَةً أَوْ أَكْثَر.
about-diamonds = آسُ الدِّينَارِي مِنَ الْمَافْيَا، وَرَأْيُهُ فِي اللَّيْلِ هُوَ الْأَخِير. يَقْتُلُ فِي النَّهَارِ بِغَمْزَةٍ إِذَا كُنْتُمْ عَشَرَةً أَوْ أَكْثَر.
