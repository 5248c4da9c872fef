# What a line of chat is taken for. Only its writer hears these.

offer-talk = هَلْ أُرْسِلُ هَذَا إِلَى اللَّاعِبِين
say-with-claim = هَذَا إِعْلَانُ دَوْر. { $claim }
heard-chat-first = { GENDER($you, "رِسَالَتُكَ", "رِسَالَتُكِ") }: { $text }
meant = حُسِبَ سُؤَالًا.
meant-accuse = حُسِبَ اتِّهَامًا ضِدَّ { $target }.
meant-defend = حُسِبَ دِفَاعًا عَنْ { $target }.
    .self = حُسِبَ دِفَاعًا عَنْ { GENDER($you, "نَفْسِكَ", "نَفْسِكِ") }.
meant-victim = حُسِبَ طَلَبًا لِقَتْلِ { $target }.
unmeant = سُحِبَ السُّؤَال.
unmeant-accuse = سُحِبَ اتِّهَامُ { $target }.
unmeant-defend = سُحِبَ الدِّفَاعُ عَنْ { $target }.
    .self = سُحِبَ الدِّفَاعُ عَنْ { GENDER($you, "نَفْسِكَ", "نَفْسِكِ") }.
unmeant-victim = سُحِبَ طَلَبُ قَتْلِ { $target }.
action-unsay = لَمْ أَقْصِدْ ذَلِك
hint-unsay = إِنْ كَانَ هَذَا خَطَأً { GENDER($you, "فَاكْتُبْ", "فَاكْتُبِي") } «تَرَاجُع».
    .spoken = إِنْ كَانَ هَذَا خَطَأً { GENDER($you, "فَقُلْ", "فَقُولِي") } «تَرَاجُع».
