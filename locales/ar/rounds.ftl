# What several games share: the mafia's meeting, polls of yes and no, public roles, and a referee.

## The meeting

phase-introduction = التَّعَارُف
begin-introduction = تُغْمِضُ الْمَدِينَةُ عُيُونَهَا، وَتَتَعَارَفُ الْمَافْيَا.
    .brief = تَتَعَارَفُ الْمَافْيَا.
idle-introduction = يَبْدَأُ النَّهَارُ بَعْدَ قَلِيل.
confer-introduction = { GENDER($you, "يُمْكِنُكَ الْحَدِيثُ مَعَ فَرِيقِكَ", "يُمْكِنُكِ الْحَدِيثُ مَعَ فَرِيقِكِ") } حَتَّى يَبْدَأَ النَّهَار.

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
       *[enough] هَذَا يَكْفِي.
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
waiting-for-answer = الْجَمِيعُ فِي انْتِظَارِ { GENDER($you, "جَوَابِكَ", "جَوَابِكِ") }.
hint-poll = السَّهْمُ السُّفْلِيُّ ثُمَّ الْإِدْخَالُ لِلتَّصْوِيتِ بِالْإِخْرَاج، وَالْخِيَارُ التَّالِي لِلْإِبْقَاء.
    .spoken = تَكْفِي كَلِمَةُ نَعَمْ أَوْ لَا لِلْجَوَاب.
# Whisper reads this before it listens. A change needs `scripts/bench polls`.
listen-for-poll = نعم. لا. لا. نعم.
refused-no-poll = لَا تَصْوِيتَ مَفْتُوحٌ الْآن.
refused-yes-or-no = هَذَا التَّصْوِيتُ عَلَى لَاعِبٍ وَاحِد. نَعَمْ أَوْ لَا هُوَ الْجَوَاب.
refused-own-poll = { GENDER($you, "لَا يُمْكِنُكَ التَّصْوِيتُ عَلَى نَفْسِكَ", "لَا يُمْكِنُكِ التَّصْوِيتُ عَلَى نَفْسِكِ") }.

## Public roles

event-shown = دَوْرُ { $target }: { $fact }.
    .at-you = الْجَمِيعُ يَعْرِفُ { GENDER($you, "دَوْرَكَ", "دَوْرَكِ") }: { $fact }.

## The referee

action-referee = التَّحْكِيم
member-referee = الْحَكَم
room-referees = { GENDER($actorGender, "سَيَتَوَلَّى", "سَتَتَوَلَّى") } { $actor } التَّحْكِيم.
    .you = { GENDER($you, "أَنْتَ الْحَكَم. تَسْمَعُ الْعَلَنِيَّ فَقَطْ، وَلَكَ", "أَنْتِ الْحَكَم. تَسْمَعِينَ الْعَلَنِيَّ فَقَطْ، وَلَكِ") } الْكَلَامُ فِي كُلِّ وَقْت، وَإِنْذَارُ اللَّاعِبِينَ أَوْ إِقْصَاؤُهُمْ فِي النَّهَار.
said-referee = يَقُولُ الْحَكَم: { $text }
refused-referee-taken = فِي الْغُرْفَةِ حَكَمٌ مِنْ قَبْل.
refused-no-referee = هَذِهِ اللُّعْبَةُ بِلَا حَكَم.
refused-refereeing = لِلْحَكَمِ الْكَلَامُ فِي كُلِّ وَقْت، وَالْإِنْذَارُ وَالْإِقْصَاءُ فِي النَّهَارِ فَقَطْ.

## A secret move by day

cover-item = حَرَكَةٌ سِرِّيَّة
