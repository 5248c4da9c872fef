# Every word carries its vowel marks, sukun included, because voices guess badly without them.
# A word that ends a sentence is written as it is said in a pause.
# GENDER($who, "masculine", "feminine") picks a form.

language-name = الْعَرَبِيَّة
# What this language calls others. Any may be left out.
language-en = الْإِنْجِلِيزِيَّة
language-ar = الْعَرَبِيَّة
unnamed = { GENDER($you, "لَاعِب", "لَاعِبَة") }
list-and = { $a } وَ{ $b }
list-or = { $a } أَوْ { $b }
list-choices = { $a }، أَوْ { $b }
    .more = { $a }، أَوْ { $b }
yes = نَعَمْ
no = لَا
on = مُفَعَّل
off = مُعَطَّل

# Sentences are built so that every count stands in the nominative.
number = { $n ->
        [0] صِفْر
        [1] وَاحِد
        [2] اِثْنَان
        [3] ثَلَاثَة
        [4] أَرْبَعَة
        [5] خَمْسَة
        [6] سِتَّة
        [7] سَبْعَة
        [8] ثَمَانِيَة
        [9] تِسْعَة
        [10] عَشَرَة
        [11] أَحَدَ عَشَرَ
        [12] اِثْنَا عَشَرَ
        [13] ثَلَاثَةَ عَشَرَ
        [14] أَرْبَعَةَ عَشَرَ
        [15] خَمْسَةَ عَشَرَ
        [16] سِتَّةَ عَشَرَ
        [17] سَبْعَةَ عَشَرَ
        [18] ثَمَانِيَةَ عَشَرَ
        [19] تِسْعَةَ عَشَرَ
        [20] عِشْرُونَ
        [21] وَاحِدٌ وَعِشْرُونَ
        [22] اِثْنَانِ وَعِشْرُونَ
        [23] ثَلَاثَةٌ وَعِشْرُونَ
        [24] أَرْبَعَةٌ وَعِشْرُونَ
        [25] خَمْسَةٌ وَعِشْرُونَ
       *[other] { $n }
    }
    .feminine = { $n ->
        [3] ثَلَاثُ
        [4] أَرْبَعُ
        [5] خَمْسُ
        [6] سِتُّ
        [7] سَبْعُ
        [8] ثَمَانِي
        [9] تِسْعُ
        [10] عَشْرُ
        [11] إِحْدَى عَشْرَةَ
        [12] اِثْنَتَا عَشْرَةَ
        [13] ثَلَاثَ عَشْرَةَ
        [14] أَرْبَعَ عَشْرَةَ
        [15] خَمْسَ عَشْرَةَ
        [16] سِتَّ عَشْرَةَ
        [17] سَبْعَ عَشْرَةَ
        [18] ثَمَانِيَ عَشْرَةَ
        [19] تِسْعَ عَشْرَةَ
       *[other] { $units ->
            [0] { number.tens }
           *[other] { number.units } وَ{ number.tens }
        }
    }
    .units = { $units ->
        [1] إِحْدَى
        [2] اِثْنَتَانِ
        [3] ثَلَاثٌ
        [4] أَرْبَعٌ
        [5] خَمْسٌ
        [6] سِتٌّ
        [7] سَبْعٌ
        [8] ثَمَانٍ
       *[9] تِسْعٌ
    }
    .tens = { $tens ->
        [20] عِشْرُونَ
        [30] ثَلَاثُونَ
        [40] أَرْبَعُونَ
        [50] خَمْسُونَ
       *[other] { $tens }
    }
    .round = { $n ->
        [1] الْأُولَى
        [2] الثَّانِيَة
        [3] الثَّالِثَة
        [4] الرَّابِعَة
        [5] الْخَامِسَة
        [6] السَّادِسَة
        [7] السَّابِعَة
        [8] الثَّامِنَة
        [9] التَّاسِعَة
        [10] الْعَاشِرَة
       *[other] رَقْمُ { number }
    }
    .players = { $n ->
        [few] { number }ُ لَاعِبِين
       *[other] { number } لَاعِبًا
    }
count-votes = { $n ->
    [zero] صِفْر
    [one] صَوْتٌ وَاحِد
    [two] صَوْتَان
    [few] { number }ُ أَصْوَات
   *[other] { number } صَوْتًا
}
count-seconds = { $n ->
    [one] ثَانِيَةٌ وَاحِدَة
    [two] ثَانِيَتَان
    [few] { number.feminine } ثَوَانٍ
   *[other] { number.feminine } ثَانِيَة
}
count-minutes = { $n ->
    [one] دَقِيقَة
    [two] دَقِيقَتَان
    [few] { number.feminine } دَقَائِق
   *[other] { number.feminine } دَقِيقَة
}
players = { WORDS("number.players", $count) }
duration = { $minutes ->
    [0] { WORDS("count-seconds", $total) }
   *[other] { $seconds ->
        [0] { WORDS("count-minutes", $minutes) }
       *[other] { WORDS("count-minutes", $minutes) } وَ{ WORDS("count-seconds", $seconds) }
    }
}

seat = { $target }، الْمَقْعَد { $seat }
    .at-you = { GENDER($you, "أَنْتَ", "أَنْتِ") }، الْمَقْعَد { $seat }

phase-lobby = الِانْتِظَار
phase-night = اللَّيْل
phase-discussion = النِّقَاش
phase-vote = التَّصْوِيت
phase-runoff = إِعَادَةُ التَّصْوِيت
phase-defence = الدِّفَاع
phase-end = اِنْتَهَتِ اللُّعْبَة

pace-untimed = بِلَا تَوْقِيت
pace-standard = عَادِيَّة
pace-relaxed = مُرِيحَة، ضِعْفُ الْوَقْت
pace-slow = بَطِيئَة، أَرْبَعَةُ أَضْعَافِ الْوَقْت
pace-slowest = الْأَبْطَأ، عَشَرَةُ أَضْعَافِ الْوَقْت

role-citizen = { GENDER($gender, "مُوَاطِن", "مُوَاطِنَة") }
role-detective = { GENDER($gender, "مُحَقِّق", "مُحَقِّقَة") }
role-doctor = { GENDER($gender, "طَبِيب", "طَبِيبَة") }
role-bodyguard = { GENDER($gender, "حَارِس", "حَارِسَة") }
role-vigilante = { GENDER($gender, "مُنْتَقِم", "مُنْتَقِمَة") }
role-jester = { GENDER($gender, "مُهَرِّج", "مُهَرِّجَة") }
role-killer = { GENDER($gender, "قَاتِل", "قَاتِلَة") }
role-godfather = { GENDER($gender, "عَرَّاب", "عَرَّابَة") }
role-framer = { GENDER($gender, "مُلَفِّق", "مُلَفِّقَة") }
role-consigliere = { GENDER($gender, "مُسْتَشَار", "مُسْتَشَارَة") }
role-silencer = مَافْيَا التَّسْكِيت
finding-mafia = مِنَ الْمَافْيَا
finding-not-mafia = { GENDER($gender, "لَيْسَ", "لَيْسَتْ") } مِنَ الْمَافْيَا

alphabet =
    ا:أَلِف ب:بَاء ت:تَاء ث:ثَاء ج:جِيم ح:حَاء خ:خَاء د:دَال ذ:ذَال ر:رَاء ز:زَاي س:سِين ش:شِين ص:صَاد ض:ضَاد ط:طَاء
    ظ:ظَاء ع:عَيْن غ:غَيْن ف:فَاء ق:قَاف ك:كَاف ل:لَام م:مِيم ن:نُون ه:هَاء و:وَاو ي:يَاء
    ة:تَاءٌ_مَرْبُوطَة ى:أَلِفٌ_مَقْصُورَة أ:أَلِفٌ_بِهَمْزَة ء:هَمْزَة
