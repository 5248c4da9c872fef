# What a line of chat is taken for. Only its writer hears these.

offer-talk = هَلْ أُرْسِلُ هَذَا إِلَى اللَّاعِبِين
say-with-claim = هَذَا إِعْلَانُ دَوْر. { $claim }
heard-chat-first = { GENDER($you, "رِسَالَتُكَ", "رِسَالَتُكِ") }: { $text }
meant = فَهِمْتُهُ سُؤَالًا.
meant-accuse = فَهِمْتُهُ اتِّهَامًا ضِدَّ { $target }.
meant-defend = فَهِمْتُهُ دِفَاعًا عَنْ { $target }.
    .self = فَهِمْتُهُ دِفَاعًا عَنْ { GENDER($you, "نَفْسِكَ", "نَفْسِكِ") }.
meant-victim = فَهِمْتُهُ طَلَبًا لِقَتْلِ { $target }.
unmeant = حَسَنًا، لَا سُؤَال.
unmeant-accuse = حَسَنًا، لَا اتِّهَامَ ضِدَّ { $target }.
unmeant-defend = حَسَنًا، لَا دِفَاعَ عَنْ { $target }.
    .self = حَسَنًا، لَا دِفَاعَ عَنْ { GENDER($you, "نَفْسِكَ", "نَفْسِكِ") }.
unmeant-victim = حَسَنًا، لَا طَلَبَ لِقَتْلِ { $target }.
action-unsay = لَمْ أَقْصِدْ ذَلِك
hint-unsay = إِنْ كَانَ هَذَا خَطَأً { GENDER($you, "فَاكْتُبْ", "فَاكْتُبِي") } «تَرَاجُع».
    .spoken = إِنْ كَانَ هَذَا خَطَأً { GENDER($you, "فَقُلْ", "فَقُولِي") } «تَرَاجُع».
meant-confess = فَهِمْتُهُ اعْتِرَافًا { GENDER($you, "بِأَنَّكَ", "بِأَنَّكِ") } مِنَ الْمَافْيَا.
unmeant-confess = حَسَنًا، لَا اعْتِرَاف.
offer-talk-mafia = هَلْ أُرْسِلُ هَذَا إِلَى الْمَافْيَا
night-phrase-1 = مَنْ نَقْتُلُ اللَّيْلَة؟
