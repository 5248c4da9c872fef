# What several games share: the mafia's meeting, polls of yes and no, public roles, and a referee.

## The meeting

phase-introduction = التَّعَارُف
begin-introduction = تُغْمِضُ الْمَدِينَةُ عُيُونَهَا، وَتَتَعَارَفُ الْمَافْيَا.
    .brief = تَتَعَارَفُ الْمَافْيَا.
idle-introduction = يَطْلُعُ النَّهَارُ بَعْدَ قَلِيل.
confer-introduction = { GENDER($you, "تَكَلَّمْ مَعَ فَرِيقِكَ", "تَكَلَّمِي مَعَ فَرِيقِكِ") } حَتَّى يَطْلُعَ النَّهَار.

## Polls. The narrator does not say "yes" during one, so that no echo can be taken for a vote.

phase-poll = التَّصْوِيت
phase-verdict = التَّصْوِيتُ الْأَخِير
action-aye = { yes }
action-nay = { no }
answer-aye = نَعَمْ، ضِدَّ { $target }
answer-nay = لَا، { GENDER($targetGender, "لِيَبْقَ", "لِتَبْقَ") } { $target }
ballot-cast-yes = { GENDER($actorGender, "صَوَّتَ", "صَوَّتَتْ") } { $voters } ضِدَّ { $target }.
    .brief = { $voters }.
    .you = { GENDER($you, "صَوْتُكَ", "صَوْتُكِ") } ضِدَّ { $target }.
    .at-you = { GENDER($actorGender, "صَوَّتَ", "صَوَّتَتْ") } { $voters } { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") }.
ballot-changed-yes = { ballot-cast-yes }
    .you = { ballot-cast-yes.you }
    .at-you = { ballot-cast-yes.at-you }
ballot-cast-no = { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } { $voters } بَقَاءَ { $target }.
    .you = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } بَقَاءَ { $target }.
    .at-you = { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } { $voters } { GENDER($you, "بَقَاءَكَ", "بَقَاءَكِ") }.
ballot-changed-no = { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } { $voters } الْآنَ بَقَاءَ { $target }.
    .you = { GENDER($you, "اِخْتَرْتَ", "اِخْتَرْتِ") } الْآنَ بَقَاءَ { $target }.
    .at-you = { GENDER($actorGender, "يُرِيدُ", "تُرِيدُ") } { $voters } الْآنَ { GENDER($you, "بَقَاءَكَ", "بَقَاءَكِ") }.
tally-yes = { $standing ->
        [far] { "" }
        [short] يَنْقُصُ صَوْتٌ وَاحِد.
       *[enough] اِكْتَمَلَ النِّصَاب.
    }
event-counted = { $count ->
        [0] لَا أَحَدَ ضِدَّ { $target }.
       *[other] ضِدَّ { $target } { WORDS("count-votes", $count) }.
    }
    .at-you = { $count ->
        [0] لَا أَحَدَ { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") }.
       *[other] { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") } { WORDS("count-votes", $count) }.
    }
earlier-polls = وَقَبْلَ ذَلِكَ فِي هَذِهِ الْجَوْلَة:
waiting-for-answer = الْكُلُّ يَنْتَظِرُ { GENDER($you, "جَوَابَكَ", "جَوَابَكِ") }.
hint-poll = { GENDER($you, "إِنْ شَكَكْتَ فِي لَاعِب، فَاضْغَطِ", "إِنْ شَكَكْتِ فِي لَاعِب، فَاضْغَطِي") } السَّهْمَ السُّفْلِيَّ ثُمَّ الْإِدْخَالَ لِإِرْسَالِهِ إِلَى الدِّفَاع. وَالْخِيَارُ التَّالِي يُبْقِيهِ.
    .spoken = { GENDER($you, "قُلْ", "قُولِي") } نَعَمْ أَوْ لَا، وَهَذَا يَكْفِي.
# Whisper reads this before it listens. A change needs `scripts/bench polls`.
listen-for-poll = نعم. لا. لا. نعم.
refused-no-poll = لَسْنَا فِي تَصْوِيتٍ الْآن.
refused-yes-or-no = نُصَوِّتُ الْآنَ عَلَى لَاعِبٍ وَاحِد. { GENDER($you, "أَجِبْ", "أَجِيبِي") } بِنَعَمْ أَوْ لَا فَقَطْ.
refused-own-poll = { GENDER($you, "التَّصْوِيتُ عَلَيْكَ، فَلَا صَوْتَ لَكَ", "التَّصْوِيتُ عَلَيْكِ، فَلَا صَوْتَ لَكِ") } فِيهِ.

## Public roles

event-shown = دَوْرُ { $target }: { $fact }.
    .at-you = الْجَمِيعُ يَعْرِفُ { GENDER($you, "دَوْرَكَ", "دَوْرَكِ") }: { $fact }.

## The referee

action-referee = التَّحْكِيم
member-referee = الْحَكَم
room-referees = { $actor } { GENDER($actorGender, "هُوَ", "هِيَ") } الْحَكَم.
    .you = { GENDER($you, "أَنْتَ الْحَكَم. لَا تَسْمَعُ الْأَسْرَار، وَتَتَكَلَّمُ مَتَى شِئْتَ. وَفِي النَّهَارِ تُنْذِرُ الْمُخَالِفَ أَوْ تُقْصِيهِ", "أَنْتِ الْحَكَم. لَا تَسْمَعِينَ الْأَسْرَار، وَتَتَكَلَّمِينَ مَتَى شِئْتِ. وَفِي النَّهَارِ تُنْذِرِينَ الْمُخَالِفَ أَوْ تُقْصِينَهُ") }.
said-referee = يَقُولُ الْحَكَم: { $text }
refused-referee-taken = عِنْدَنَا حَكَمٌ فِي هَذِهِ الْغُرْفَة.
refused-no-referee = هَذِهِ اللُّعْبَةُ بِلَا حَكَم.
refused-refereeing = الْحَكَمُ يَتَكَلَّمُ مَتَى شَاء، وَيُنْذِرُ وَيُقْصِي فِي النَّهَارِ فَقَطْ.

## A secret move by day

cover-item = حَرَكَةٌ سِرِّيَّة

## Answering a whole round of polls at once

action-only = جَوَابٌ وَاحِدٌ لِلْجَوْلَة
do-only = التَّصْوِيتُ ضِدَّ { $target } فِي هَذِهِ الْجَوْلَة
hint-poll-list = لِلْجَوَابِ مَرَّةً وَاحِدَةً { GENDER($you, "اكْتُبْ", "اكْتُبِي") } «فَقَطْ» ثُمَّ الْأَسْمَاء. وَهُوَ فِي الْقَائِمَةِ أَيْضًا.
    .spoken = لِلْجَوَابِ مَرَّةً وَاحِدَةً { GENDER($you, "قُلْ", "قُولِي") }: «الْجَوْلَةُ كُلُّهَا».
poll-list-title = { GENDER($you, "اِخْتَرْ كُلَّ مَنْ تُصَوِّتُ", "اِخْتَارِي كُلَّ مَنْ تُصَوِّتِينَ") } ضِدَّه، ثُمَّ «هَذَا يَكْفِي».
    .spoken = { GENDER($you, "سَمِّ كُلَّ مَنْ تُصَوِّتُ ضِدَّه، ثُمَّ قُلْ", "سَمِّي كُلَّ مَنْ تُصَوِّتِينَ ضِدَّه، ثُمَّ قُولِي") }: «هَذَا يَكْفِي».
poll-list-finish = هَذَا يَكْفِي
    .also = يكفي / انتهيت / خلاص
poll-list-added = ضِدَّ { $target }.
poll-list-removed = لَيْسَ ضِدَّ { $target }.
poll-list-set = { GENDER($you, "صَوْتُكَ", "صَوْتُكِ") } ضِدَّ { $names }، وَلَا لِلْبَاقِين.
poll-list-empty = لَا لِكُلِّ الْبَاقِين.
poll-list-late = لَا تَصْوِيتَ ضِدَّ { $names } الْآنَ فِي هَذِهِ الْجَوْلَة. { GENDER($you, "أَعِدْ", "أَعِيدِي") } بَاقِيَ الْأَسْمَاء.
poll-list-unclear = أُرِيدُ أَسْمَاءً أَوْ أَرْقَامَ مَقَاعِدَ فَقَطْ، أَوْ «لَا أَحَد».
poll-list-closed = اِنْتَهَتْ جَوْلَةُ التَّصْوِيتِ تِلْك.
counted-with-voters = { $result }: { $names }.
