# What the narrator tells of a game.

## The deal

event-game = تَبْدَأُ اللُّعْبَة، وَعَلَى الطَّاوِلَةِ { WORDS("number.players", $alive) }.
    .brief = { WORDS("number.players", $alive) }.
event-role = { GENDER($you, "أَنْتَ", "أَنْتِ") } { $fact }. { GENDER($you, "مَقْعَدُكَ", "مَقْعَدُكِ") } رَقْمُ { $seat }.
    .brief = { GENDER($you, "أَنْتَ", "أَنْتِ") } { $fact }، الْمَقْعَد { $seat }.
team = { $count ->
    [0] { GENDER($you, "أَنْتَ وَحْدَكَ", "أَنْتِ وَحْدَكِ") } فِي الْمَافْيَا.
   *[other] { GENDER($you, "مَعَكَ", "مَعَكِ") } فِي الْمَافْيَا: { $members }.
}
with-role = { $target } { GENDER($targetGender, "وَهُوَ", "وَهِيَ") } { $role }

## Phases

begin-night = اللَّيْلَةُ { WORDS("number.round", $day) }.
begin-discussion = الْأَحْيَاءُ { WORDS("number", $alive) }. بَدَأَ النِّقَاش{ $timed ->
        [yes] ، وَأَمَامَكُمْ { $time }.
       *[no] .
    }
begin-vote = حَانَ وَقْتُ التَّصْوِيت. { WORDS("votes-needed", $needed) }
    .brief = التَّصْوِيت. { $needed ->
        [0] يَخْرُجُ صَاحِبُ أَكْثَرِ الْأَصْوَات.
       *[other] الْمَطْلُوبُ { WORDS("number", $needed) }.
    }
begin-runoff = تَعَادُل، وَضِدَّ كُلِّ وَاحِدٍ { WORDS("count-votes", $count) }. نُصَوِّتُ مِنْ جَدِيد: { $names }.
    .brief = إِعَادَة: { $names }.
begin-defence = { $target } فِي قَفَصِ الِاتِّهَام، { GENDER($targetGender, "وَضِدَّهُ", "وَضِدَّهَا") } { WORDS("count-votes", $count) }. الْكَلِمَةُ { GENDER($targetGender, "لَهُ", "لَهَا") }.
    .brief = دِفَاعُ { $target }، { WORDS("count-votes", $count) }.
    .at-you = { GENDER($you, "أَنْتَ", "أَنْتِ") } فِي قَفَصِ الِاتِّهَام، { GENDER($you, "وَضِدَّكَ", "وَضِدَّكِ") } { WORDS("count-votes", $count) }.
votes-needed = { $n ->
    [0] لَا تَخَطِّيَ بَعْدَ الْآن، وَيَخْرُجُ صَاحِبُ أَكْثَرِ الْأَصْوَات.
   *[other] الْمَطْلُوبُ { count-votes }.
}

idle-night = { GENDER($you, "نَمْ", "نَامِي") } حَتَّى الْفَجْر.
turn-defence = { GENDER($you, "اِخْتَرْ «اِنْتَهَيْتُ» لِيَبْقَى صَوْتُكَ، أَوْ «تَرَاجُع» لِتَسْحَبَهُ", "اِخْتَارِي «اِنْتَهَيْتُ» لِيَبْقَى صَوْتُكِ، أَوْ «تَرَاجُع» لِتَسْحَبِيهِ") }.
    .brief = { GENDER($you, "تُبْقِي صَوْتَكَ أَمْ تَسْحَبُهُ", "تُبْقِينَ صَوْتَكِ أَمْ تَسْحَبِينَهُ") }؟
    .at-you = { GENDER($you, "الْكَلِمَةُ لَكَ. دَافِعْ عَنْ نَفْسِكَ، ثُمَّ اخْتَرْ", "الْكَلِمَةُ لَكِ. دَافِعِي عَنْ نَفْسِكِ، ثُمَّ اخْتَارِي") } «اِنْتَهَيْتُ».
    .at-you-brief = { GENDER($you, "دَافِعْ عَنْ نَفْسِكَ", "دَافِعِي عَنْ نَفْسِكِ") }.
turn-end = لُعْبَةٌ أُخْرَى؟
waiting-for-vote = لَمْ يَبْقَ إِلَّا { GENDER($you, "صَوْتُكَ", "صَوْتُكِ") }.
waiting-for-done = اِنْتَهَى الْآخَرُون. { GENDER($you, "اِخْتَرْ", "اِخْتَارِي") } «اِنْتَهَيْتُ» لِنُكْمِل.
    .brief = الْكُلُّ { GENDER($you, "يَنْتَظِرُكَ", "يَنْتَظِرُكِ") }.
lounge = { GENDER($you, "أَنْتَ الْآنَ فِي صَالَةِ الْمَوْتَى. اِسْتَمِعْ، أَوْ تَكَلَّمْ مَعَ مَنْ خَرَجُوا، أَوْ قَدِّمِ", "أَنْتِ الْآنَ فِي صَالَةِ الْمَوْتَى. اِسْتَمِعِي، أَوْ تَكَلَّمِي مَعَ مَنْ خَرَجُوا، أَوْ قَدِّمِي") } اللُّعْبَةَ إِلَى النِّهَايَة.
    .brief = { GENDER($you, "أَنْتَ", "أَنْتِ") } فِي صَالَةِ الْمَوْتَى.
ten-seconds = عَشْرُ ثَوَانٍ.
not-chosen-yet = { GENDER($you, "لَمْ تَخْتَرْ", "لَمْ تَخْتَارِي") } بَعْد.

hint-night = { GENDER($you, "تَنَقَّلْ بَيْنَ الْأَسْمَاءِ بِالسَّهْمَيْنِ الْعُلْوِيِّ وَالسُّفْلِيّ، وَاخْتَرْ", "تَنَقَّلِي بَيْنَ الْأَسْمَاءِ بِالسَّهْمَيْنِ الْعُلْوِيِّ وَالسُّفْلِيّ، وَاخْتَارِي") } بِمِفْتَاحِ الْإِدْخَال.
    .spoken = { GENDER($you, "قُلِ", "قُولِي") } الِاسْمَ أَوْ رَقْمَ الْمَقْعَد.
hint-discussion = { GENDER($you, "اِتَّهِمْ أَوْ دَافِعْ أَوِ اسْتَمِعْ. وَحِينَ تَجْهَزُ لِلتَّصْوِيتِ اضْغَطِ", "اِتَّهِمِي أَوْ دَافِعِي أَوِ اسْتَمِعِي. وَحِينَ تَجْهَزِينَ لِلتَّصْوِيتِ اضْغَطِي") } السَّهْمَ السُّفْلِيَّ ثُمَّ الْإِدْخَال.
    .spoken = { GENDER($you, "قُلْ", "قُولِي") } «أَتَّهِمُ» أَوْ «أُدَافِعُ عَنْ» ثُمَّ الِاسْم. وَحِينَ { GENDER($you, "تَجْهَزُ لِلتَّصْوِيتِ قُلْ", "تَجْهَزِينَ لِلتَّصْوِيتِ قُولِي") } «اِنْتَهَيْتُ».
hint-vote = { GENDER($you, "اِخْتَرِ", "اِخْتَارِي") } الِاسْمَ بِالسَّهْمِ السُّفْلِيِّ وَالْإِدْخَال، أَوِ { GENDER($you, "اكْتُبْهُ. وَلَكَ أَنْ تُغَيِّرَ رَأْيَكَ", "اكْتُبِيهِ. وَلَكِ أَنْ تُغَيِّرِي رَأْيَكِ") } حَتَّى نَعُدَّ الْأَصْوَات.
    .spoken = { GENDER($you, "قُلْ", "قُولِي") } «صَوِّتْ ضِدَّ» ثُمَّ الِاسْمَ أَوْ رَقْمَ الْمَقْعَد. وَإِنْ { GENDER($you, "غَيَّرْتَ رَأْيَكَ فَقُلْ", "غَيَّرْتِ رَأْيَكِ فَقُولِي") } «تَرَاجُع».
hint-end = لِلَّعِبِ مِنْ جَدِيد، { GENDER($you, "اِضْغَطِ", "اِضْغَطِي") } السَّهْمَ السُّفْلِيَّ ثُمَّ الْإِدْخَال.
    .spoken = لِلَّعِبِ مِنْ جَدِيد، { GENDER($you, "قُلْ", "قُولِي") } «لُعْبَةٌ جَدِيدَة».

## Outcomes

event-dawn = { $count ->
    [0] طَلَعَ الْفَجْر. لَمْ يُقْتَلْ أَحَد.
   *[other] طَلَعَ الْفَجْر.
}
event-left-night = { GENDER($targetGender, "قُتِلَ", "قُتِلَتْ") } { $target }.
    .at-you = لَقَدْ { GENDER($you, "قُتِلْتَ", "قُتِلْتِ") }.
event-left-vote = { GENDER($targetGender, "خَرَجَ", "خَرَجَتْ") } { $target } بِالتَّصْوِيت.
    .at-you = لَقَدْ { GENDER($you, "خَرَجْتَ", "خَرَجْتِ") } بِالتَّصْوِيت.
event-stayed = { GENDER($targetGender, "نَجَا", "نَجَتْ") } { $target }، فَلَمْ تَعُدِ الْأَغْلَبِيَّةُ { GENDER($targetGender, "ضِدَّهُ", "ضِدَّهَا") }.
    .brief = { GENDER($targetGender, "نَجَا", "نَجَتْ") } { $target }.
    .at-you = { GENDER($you, "نَجَوْتَ، فَلَمْ تَعُدِ الْأَغْلَبِيَّةُ ضِدَّكَ", "نَجَوْتِ، فَلَمْ تَعُدِ الْأَغْلَبِيَّةُ ضِدَّكِ") }.
    .own = لَمْ يَخْرُجْ أَحَدٌ بِالتَّصْوِيت.
    .own-brief = لَمْ يَخْرُجْ أَحَد.
event-skip-spent = { $count ->
    [zero] كَانَتْ تِلْكَ آخِرَ فُرْصَةٍ لِلتَّخَطِّي.
    [one] بَقِيَتْ فُرْصَةٌ وَاحِدَةٌ لِلتَّخَطِّي.
    [two] بَقِيَتْ فُرْصَتَانِ لِلتَّخَطِّي.
   *[other] بَقِيَتْ { WORDS("number.feminine", $count) } فُرَصٍ لِلتَّخَطِّي.
}
event-lot = تَعَادُلٌ مِنْ جَدِيد. وَقَعَتِ الْقُرْعَةُ عَلَى { $target }.
    .at-you = تَعَادُلٌ مِنْ جَدِيد. وَقَعَتِ الْقُرْعَةُ { GENDER($you, "عَلَيْكَ", "عَلَيْكِ") }.
event-found = نَتِيجَةُ الْكَشْف: { $target } { $fact }.
event-found-mafia = نَتِيجَةُ التَّحْقِيق: { $target } مِنَ الْمَافْيَا.
event-found-not-mafia = نَتِيجَةُ التَّحْقِيق: { $target } { GENDER($targetGender, "لَيْسَ", "لَيْسَتْ") } مِنَ الْمَافْيَا.
event-marked-silenced = { GENDER($you, "أَسْكَتَتْكَ الْمَافْيَا. الْيَوْمَ تُصَوِّتُ وَلَا تَتَكَلَّم", "أَسْكَتَتْكِ الْمَافْيَا. الْيَوْمَ تُصَوِّتِينَ وَلَا تَتَكَلَّمِين") }.
    .brief = لَا كَلَامَ { GENDER($you, "لَكَ", "لَكِ") } الْيَوْم.
event-extended = { GENDER($actorGender, "طَلَبَ", "طَلَبَتْ") } { $actor } وَقْتًا إِضَافِيًّا. الزِّيَادَةُ { $time }.
    .you = الْوَقْتُ الْإِضَافِيُّ { $time }.
    .own = الْوَقْتُ الْإِضَافِيُّ { $time }.
event-paused = اللُّعْبَةُ مُتَوَقِّفَةٌ مُؤَقَّتًا.
event-resumed = نُكْمِلُ اللَّعِب.

event-ended-town = فَازَ أَهْلُ الْمَدِينَة. { outcome }
event-ended-mafia = فَازَتِ الْمَافْيَا. { outcome }
event-ended-jester = فَازَ الْمُهَرِّج. { outcome }
event-ended-draw = تَعَادُل. لَمْ يَخْرُجْ أَحَدٌ طَوَالَ خَمْسَةِ أَيَّامٍ بِلَيَالِيهَا.
outcome = { $won ->
    [yes] لَقَدْ { GENDER($you, "فُزْتَ", "فُزْتِ") }!
    [watched] { "" }
   *[no] لَقَدْ { GENDER($you, "خَسِرْتَ", "خَسِرْتِ") }.
}
unmasked = { $role }: { $names }.
# `unmasked-ROLE` stands in for that, where a role's name changes with the number of its holders.
unmasked-citizen = الْمُوَاطِن{ holders }
unmasked-detective = الْمُحَقِّق{ holders }
unmasked-doctor = { $count ->
    [one] الطَّبِيب{ holders }
    [two] الطَّبِيب{ holders }
   *[other] { GENDER($gender, "الْأَطِبَّاء", "الطَّبِيبَات") }: { $names }.
}
unmasked-bodyguard = { $count ->
    [one] الْحَارِس{ holders }
    [two] الْحَارِس{ holders }
   *[other] { GENDER($gender, "الْحُرَّاس", "الْحَارِسَات") }: { $names }.
}
unmasked-vigilante = الْمُنْتَقِم{ holders }
unmasked-jester = الْمُهَرِّج{ holders }
unmasked-killer = { $count ->
    [one] الْقَاتِل{ holders }
    [two] الْقَاتِل{ holders }
   *[other] { GENDER($gender, "الْقَتَلَة", "الْقَاتِلَات") }: { $names }.
}
unmasked-godfather = الْعَرَّاب{ holders }
unmasked-framer = الْمُلَفِّق{ holders }
unmasked-consigliere = الْمُسْتَشَار{ holders }
# The ending of the role's name, and then who had it.
holders = { $count ->
    [one] { GENDER($gender, "", "َة") }
    [two] { GENDER($gender, "َان", "َتَان") }
   *[other] { GENDER($gender, "ُون", "َات") }
}: { $names }.

## Votes. The verb comes first, so it stays singular and agrees with the first voter.

ballot-cast = { GENDER($actorGender, "صَوَّتَ", "صَوَّتَتْ") } { $voters }.
ballot-cast-vote = { GENDER($actorGender, "صَوَّتَ", "صَوَّتَتْ") } { $voters } ضِدَّ { $target }.
    .you = { GENDER($you, "صَوْتُكَ", "صَوْتُكِ") } ضِدَّ { $target }.
    .at-you = { GENDER($actorGender, "صَوَّتَ", "صَوَّتَتْ") } { $voters } { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") }.
ballot-changed-vote = { GENDER($actorGender, "يُصَوِّتُ", "تُصَوِّتُ") } { $voters } الْآنَ ضِدَّ { $target }.
    .you = { GENDER($you, "صَوْتُكَ", "صَوْتُكِ") } الْآنَ ضِدَّ { $target }.
    .at-you = { GENDER($actorGender, "يُصَوِّتُ", "تُصَوِّتُ") } { $voters } الْآنَ { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") }.
ballot-cast-skip = { GENDER($actorGender, "اِخْتَارَ", "اِخْتَارَتْ") } { $voters } التَّخَطِّي.
    .you = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } التَّخَطِّي.
ballot-changed-skip = { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } { $voters } التَّخَطِّيَ الْآن.
    .you = { GENDER($you, "صَوْتُكَ", "صَوْتُكِ") } الْآنَ لِلتَّخَطِّي.
ballot-withdrawn = { GENDER($actorGender, "تَرَاجَعَ", "تَرَاجَعَتْ") } { $voters } عَنِ التَّصْوِيت.
    .you = { GENDER($you, "سَحَبْتَ صَوْتَكَ", "سَحَبْتِ صَوْتَكِ") }.
ballots-crowd = الْأَصْوَاتُ الْجَدِيدَةُ { WORDS("number", $count) }.
tally = ضِدَّ { $target } { WORDS("count-votes", $count) }{ $standing ->
        [short] ، وَيَنْقُصُ صَوْتٌ وَاحِد.
        [enough] . اِكْتَمَلَ النِّصَاب.
       *[far] .
    }
    .brief = { $target }: { WORDS("number", $count) }.
    .at-you = { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") } { WORDS("count-votes", $count) }{ $standing ->
        [short] ، وَيَنْقُصُ صَوْتٌ وَاحِد.
        [enough] . اِكْتَمَلَ النِّصَاب.
       *[far] .
    }
    .at-you-brief = { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") } { WORDS("number", $count) }.
tally-skip = لِلتَّخَطِّي { WORDS("count-votes", $count) }.

## Night picks

picked-kill = { $actor } { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } قَتْلَ { $target }.
    .you = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } قَتْلَ { $target }.
picked-protect = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } حِمَايَةَ { $target }.
    .self = { GENDER($you, "اِخْتَرْتَ حِمَايَةَ نَفْسِكَ", "اِخْتَرْتِ حِمَايَةَ نَفْسِكِ") }.
picked-guard = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } حِرَاسَةَ { $target }.
picked-investigate = { GENDER($you, "سَتُحَقِّقُ", "سَتُحَقِّقِينَ") } مَعَ { $target }.
picked-examine = { GENDER($you, "سَتَكْشِفُ", "سَتَكْشِفِينَ") } دَوْرَ { $target }.
picked-frame = { GENDER($you, "سَتُلَفِّقُ", "سَتُلَفِّقِينَ") } تُهْمَةً لِ{ $target }.
picked-silence = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } إِسْكَاتَ { $target }.
    .self = { GENDER($you, "اِخْتَرْتَ إِسْكَاتَ نَفْسِكَ", "اِخْتَرْتِ إِسْكَاتَ نَفْسِكِ") }.
picked-shoot = { GENDER($you, "سَتُطْلِقُ", "سَتُطْلِقِينَ") } النَّارَ عَلَى { $target }.
retracted = { GENDER($actorGender, "تَرَاجَعَ", "تَرَاجَعَتْ") } { $actor } عَنِ { GENDER($actorGender, "اخْتِيَارِهِ", "اخْتِيَارِهَا") }.
    .you = { GENDER($you, "تَرَاجَعْتَ عَنِ اخْتِيَارِكَ", "تَرَاجَعْتِ عَنِ اخْتِيَارِكِ") }.
you-are-done = حَسَنًا، { GENDER($you, "اِنْتَهَيْتَ", "اِنْتَهَيْتِ") }.

## Talk

said-table = { GENDER($actorGender, "يَقُولُ", "تَقُولُ") } { $actor }: { $text }
    .brief = { $actor }: { $text }
    .you = { GENDER($you, "قُلْتَ", "قُلْتِ") }: { $text }
said-mafia = { $actor }، لِلْمَافْيَا: { $text }
    .you = { GENDER($you, "قُلْتَ", "قُلْتِ") } لِلْمَافْيَا: { $text }
said-lounge = { $actor }، فِي صَالَةِ الْمَوْتَى: { $text }
    .you = { GENDER($you, "قُلْتَ", "قُلْتِ") } فِي صَالَةِ الْمَوْتَى: { $text }
said-more = { $actor }: { $text }
said-rest = الْبَقِيَّةُ فِي السِّجِلّ.
said-too-much = بَقِيَّةُ كَلَامِ { $actor } فِي السِّجِلّ.
said-only-signs = عَلَامَاتٌ فَقَطْ، { $text }
emoji = رَمْزُ { $name }

## Answers about the table

phase-now = { $phase }، الْجَوْلَةُ { WORDS("number.round", $day) }.
time-left = الْبَاقِي { $time }.
no-time-limit = الْوَقْتُ مَفْتُوح.
alive = الْأَحْيَاءُ { WORDS("number", $count) }.
out = خَارِجَ اللُّعْبَة: { $names }.
you-are-out = { GENDER($you, "أَنْتَ", "أَنْتِ") } خَارِجَ اللُّعْبَة.
no-votes = لَمْ يُصَوِّتْ أَحَدٌ بَعْد.
last-ballot = فِي التَّصْوِيتِ الْأَخِير:
standing = ضِدَّ { $target } { WORDS("count-votes", $count) }: { $voters }.
    .at-you = { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") } { WORDS("count-votes", $count) }: { $voters }.
standing-skip = لِلتَّخَطِّي { WORDS("count-votes", $count) }: { $voters }.
yet-to-vote = مَا زِلْنَا نَنْتَظِرُ { $names }.
no-claims = لَمْ يُعْلِنْ أَحَدٌ عَنْ دَوْرِهِ.
lineup = أَدْوَارُ هَذِهِ اللُّعْبَة.
role-count = { $role }: { WORDS("number", $count) }.

## What a shared room hears in place of a secret. It is the same whatever the role.

cover-role = وَزَّعْتُ الْأَدْوَار. { GENDER($you, "اُطْلُبْ «دَوْرِي» حِينَ لَا يَسْمَعُكَ", "اُطْلُبِي «دَوْرِي» حِينَ لَا يَسْمَعُكِ") } أَحَد.
    .brief = وَزَّعْتُ الْأَدْوَار.
cover-night = { GENDER($you, "اُطْلُبْ «دَوْرِي» لِتَعْرِفَ مَاذَا تَفْعَل", "اُطْلُبِي «دَوْرِي» لِتَعْرِفِي مَاذَا تَفْعَلِين") }.
hint-covered-dawn = { GENDER($you, "إِنْ كَانَ لَكَ خَبَرٌ عِنْدَ الْفَجْر، فَاطْلُبْ «دَوْرِي» لِتَسْمَعَهُ", "إِنْ كَانَ لَكِ خَبَرٌ عِنْدَ الْفَجْر، فَاطْلُبِي «دَوْرِي» لِتَسْمَعِيهِ") }.
cover-question = عِنْدِي سُؤَال. { GENDER($you, "اُطْلُبْ «مُسَاعَدَة» لِتَسْمَعَهُ", "اُطْلُبِي «مُسَاعَدَة» لِتَسْمَعِيهِ") }.
cover-picked = { you-are-done }
cover-said = { you-are-done }
cover-retracted = { retracted.you }
cover-refusal = هَذَا لَا يَصِحّ. السَّبَبُ فِي آخِرِ رِسَالَةٍ فِي السِّجِلّ.
cover-refused-teammate = { cover-refusal }
cover-refused-not-your-power = { cover-refusal }
cover-refused-bullet-spent = { cover-refusal }
cover-refused-night-silence = { cover-refusal }
cover-refused-silenced = { cover-refusal }

## With other people

event-left-quit = { GENDER($targetGender, "اِنْسَحَبَ", "اِنْسَحَبَتْ") } { $target } مِنَ اللُّعْبَة.
event-recount = أُلْغِيَ صَوْتُ { $target } وَالْأَصْوَاتُ الَّتِي { GENDER($targetGender, "ضِدَّهُ", "ضِدَّهَا") }. { WORDS("votes-needed", $needed) }
lounge-online = { GENDER($you, "أَنْتَ الْآنَ فِي صَالَةِ الْمَوْتَى. اِسْتَمِعْ، أَوْ تَكَلَّمْ", "أَنْتِ الْآنَ فِي صَالَةِ الْمَوْتَى. اِسْتَمِعِي، أَوْ تَكَلَّمِي") } مَعَ مَنْ خَرَجُوا.
    .brief = { GENDER($you, "أَنْتَ", "أَنْتِ") } فِي صَالَةِ الْمَوْتَى.
idle-end = نَلْعَبُ مِنْ جَدِيدٍ مَتَى شَاءَ الْمُضِيف.
missed-talk = مَا { GENDER($you, "فَاتَكَ", "فَاتَكِ") } مِنَ الْكَلَامِ فِي السِّجِلّ، وَعَدَدُ رَسَائِلِهِ { $count }.
