# Looking back: questions about a game, notes, and past games.

## Questions
group-memory = مُرَاجَعَةُ مَا جَرَى
action-catch-up = مُلَخَّصُ مَا فَاتَنِي
action-last-night = مَاذَا حَدَثَ اللَّيْلَةَ الْمَاضِيَة
action-about = أَخْبِرْنِي عَنْ لَاعِب
do-about = أَخْبِرْنِي عَنْ { $target }
action-voters = مَنْ صَوَّتَ ضِدَّ لَاعِب
do-voters = مَنْ صَوَّتَ ضِدَّ { $target }
action-voters-today = مَنْ صَوَّتَ الْيَوْمَ ضِدَّ لَاعِب
do-voters-today = مَنْ صَوَّتَ الْيَوْمَ ضِدَّ { $target }
action-voters-yesterday = مَنْ صَوَّتَ أَمْسِ ضِدَّ لَاعِب
do-voters-yesterday = مَنْ صَوَّتَ أَمْسِ ضِدَّ { $target }
action-said = مَاذَا قَالَ لَاعِب
do-said = كَلَامُ { $target }
action-voted = ضِدَّ مَنْ صَوَّتَ لَاعِب
do-voted = ضِدَّ مَنْ { GENDER($targetGender, "صَوَّتَ", "صَوَّتَتْ") } { $target }
action-dead = مَنْ خَرَج
action-mafia-left = كَمْ بَقِيَ مِنَ الْمَافْيَا
action-skips = مَرَّاتُ التَّخَطِّي الْبَاقِيَة
action-winner = مَنْ فَاز
action-day = أَحْدَاثُ نَهَار
action-night = أَحْدَاثُ لَيْلَة
action-search = بَحْث
search-ask = { GENDER($you, "اُكْتُبْ مَا تَبْحَثُ", "اُكْتُبِي مَا تَبْحَثِينَ") } عَنْهُ.
    .spoken = { GENDER($you, "قُلْ مَا تَبْحَثُ", "قُولِي مَا تَبْحَثِينَ") } عَنْهُ.
recall-which-day = أَيُّ نَهَار؟
recall-which-night = أَيُّ لَيْلَة؟
recall-no-such-round = لَمْ نَصِلْ إِلَى تِلْكَ الْجَوْلَة.
recall-nothing-yet = لَا نَتِيجَةَ حَتَّى الْآن.
recall-said-nothing = لَمْ { GENDER($targetGender, "يَقُلْ", "تَقُلْ") } { $target } شَيْئًا.
recall-not-found = لَمْ أَجِدْ ذَلِكَ فِي هَذِهِ اللُّعْبَة.
recall-latest = آخِرُ { $most } مِنْ { $count }.
recall-nobody-out = لَمْ يَخْرُجْ أَحَد.
recall-no-claimant = لَمْ يَقُلْ أَحَدٌ إِنَّهُ { $role }.
recall-mafia-left = بَقِيَ مِنَ الْمَافْيَا { $left } مِنْ { $dealt }.
recall-mafia-at-most = بَقِيَ مِنَ الْمَافْيَا { $left } عَلَى الْأَكْثَرِ مِنْ { $dealt }. لَا نَعْرِفُ أَدْوَارَ كُلِّ مَنْ خَرَجُوا.
recall-not-known = لَا نَعْرِفُ ذَلِك.
recall-skips = بَقِيَ مِنْ فُرَصِ التَّخَطِّي { $left }، وَاسْتَعْمَلْنَا { $spent }.
recall-no-skips = لَمْ نَتَخَطَّ أَيَّ تَصْوِيت.
recall-no-winner = لَمْ يَفُزْ أَحَدٌ بَعْد.
recall-whom = أَيُّ لَاعِب؟
recall-accuse = { GENDER($targetGender, "اِتَّهَمَ", "اِتَّهَمَتْ") } { $names }.
recall-accuse-by = { GENDER($actorGender, "اِتَّهَمَ", "اِتَّهَمَتْ") }{ GENDER($targetGender, "هُ", "هَا") } { $names }.
recall-defend = { GENDER($targetGender, "دَافَعَ", "دَافَعَتْ") } عَنْ { $names }.
recall-defend-by = { GENDER($actorGender, "دَافَعَ", "دَافَعَتْ") } { GENDER($targetGender, "عَنْهُ", "عَنْهَا") } { $names }.
recall-voted = { $day }: { GENDER($targetGender, "صَوَّتَ", "صَوَّتَتْ") } ضِدَّ { $names }.
recall-skipped = { $day }: { GENDER($targetGender, "اِخْتَارَ", "اِخْتَارَتِ") } التَّخَطِّي.
recall-no-votes = لَمْ { GENDER($targetGender, "يُصَوِّتْ", "تُصَوِّتْ") }.
recall-teammate = { GENDER($you, "مَعَكَ", "مَعَكِ") } فِي الْمَافْيَا: { $role }.
recall-voters = { $day }: { GENDER($actorGender, "صَوَّتَ", "صَوَّتَتْ") } { $names } ضِدَّ { $target }.
recall-no-voters = لَمْ يُصَوِّتْ أَحَدٌ ضِدَّ { $target }.
recall-no-such-day = لَمْ نَصِلْ إِلَى ذَلِكَ النَّهَارِ بَعْد.
recall-no-night = لَمْ تَمُرَّ عَلَيْنَا لَيْلَةٌ بَعْد.
recall-most-accused = أَكْثَرُ الِاتِّهَامَاتِ ضِدَّ { $names }.
chapter-deal = تَوْزِيعُ الْأَدْوَار
chapter-night = اللَّيْلَةُ { WORDS("number.round", $day) }
chapter-day = نَهَارُ الْجَوْلَةِ { WORDS("number.round", $day) }
chapter-end = النِّهَايَة

## Notes and marks, which nobody else is told
action-notes = مُلَاحَظَاتِي
action-note = تَدْوِينُ مُلَاحَظَة
note-ask = { GENDER($you, "اُكْتُبْ مُلَاحَظَتَكَ ثُمَّ اضْغَطِ الْإِدْخَال. لَنْ يَرَاهَا غَيْرُكَ", "اُكْتُبِي مُلَاحَظَتَكِ ثُمَّ اضْغَطِي الْإِدْخَال. لَنْ يَرَاهَا غَيْرُكِ") }.
    .spoken = { GENDER($you, "قُلْ مُلَاحَظَتَكَ", "قُولِي مُلَاحَظَتَكِ") }. لَنْ أُرْسِلَهَا إِلَى أَحَد.
listen-for-note = { listen-for-chat }
noted = { GENDER($you, "مُلَاحَظَتُكَ", "مُلَاحَظَتُكِ") }: { $text }
no-notes = لَا مُلَاحَظَاتِ وَلَا عَلَامَات.
refused-note = أَحْفَظُ مِنَ الْمُلَاحَظَاتِ { $most } عَلَى الْأَكْثَر، وَلَا تَزِيدُ حُرُوفُ الْوَاحِدَةِ عَلَى { $longest }.
action-mark = وَضْعُ عَلَامَةٍ عَلَى لَاعِب
do-mark = وَضْعُ عَلَامَةٍ عَلَى { $target }
recall-which-mark = «مِنَ الْمَافْيَا» أَمْ «لَيْسَ مِنَ الْمَافْيَا»؟
marked = { GENDER($you, "عَلَامَتُكَ", "عَلَامَتُكِ") } عَلَى { $target }: { $finding }.
action-unmark = إِزَالَةُ عَلَامَة
do-unmark = إِزَالَةُ الْعَلَامَةِ عَنْ { $target }
mark-removed = لَا عَلَامَةَ عَلَى { $target } الْآن.
cover-noted = كَتَبْتُ ذَلِك.

## What really happened
action-story = حَقِيقَةُ مَا جَرَى
no-story-yet = أَحْكِي مَا جَرَى حِينَ تَنْتَهِي اللُّعْبَة.
story-opening = وَهَذِهِ حَقِيقَةُ مَا جَرَى.
story-kill = { GENDER($actorGender, "اِخْتَارَ", "اِخْتَارَتْ") } { $actors } قَتْلَ { $targets }.
story-protect = { GENDER($actorGender, "اِخْتَارَ", "اِخْتَارَتْ") } { $actors } حِمَايَةَ { $targets }.
    .own = { GENDER($actorGender, "حَمَى", "حَمَتْ") } { $actors } { GENDER($actorGender, "نَفْسَهُ", "نَفْسَهَا") }.
story-guard = { GENDER($actorGender, "سَهِرَ", "سَهِرَتْ") } { $actors } عَلَى حِرَاسَةِ { $targets }.
story-investigate = { GENDER($actorGender, "حَقَّقَ", "حَقَّقَتْ") } { $actors } مَعَ { $targets }.
story-examine = { GENDER($actorGender, "كَشَفَ", "كَشَفَتْ") } { $actors } دَوْرَ { $targets }.
story-frame = { GENDER($actorGender, "لَفَّقَ", "لَفَّقَتْ") } { $actors } تُهْمَةً لِ{ $targets }.
story-silence = { GENDER($actorGender, "اِخْتَارَ", "اِخْتَارَتْ") } { $actors } إِسْكَاتَ { $targets }.
story-shoot = { GENDER($actorGender, "أَطْلَقَ", "أَطْلَقَتْ") } { $actors } النَّارَ عَلَى { $targets }.
story-negotiate = { GENDER($actorGender, "تَفَاوَضَ", "تَفَاوَضَتْ") } { $actors } مَعَ { $targets }.
story-wink = { GENDER($actorGender, "غَمَزَ", "غَمَزَتْ") } { $actors } لِ{ $targets }.
story-turned = { GENDER($targetGender, "اِنْضَمَّ", "اِنْضَمَّتْ") } { $target } إِلَى الْمَافْيَا.
story-quiet = لَمْ يَمُتْ أَحَد.

## Past games
action-past-games = الْأَلْعَابُ السَّابِقَة
action-wins = اِنْتِصَارَاتِي
past-none = لَمْ { GENDER($you, "تُكْمِلْ", "تُكْمِلِي") } أَيَّ لُعْبَةٍ بَعْد.
past-ask = أَيُّ لُعْبَة؟ الْأَحْدَثُ أَوَّلًا، وَالسَّهْمُ السُّفْلِيُّ لِلتَّنَقُّل.
    .spoken = أَيُّ لُعْبَة؟ { GENDER($you, "قُلْ", "قُولِي") } «وَاحِد» لِلْأَحْدَث، أَوِ «التَّالِي» لِلتَّنَقُّلِ بَيْنَهَا.
past-older = أَلْعَابٌ أَقْدَم
past-game = { $day } { $month }، { $rules }، { $role }{ $result ->
        [won] ، فَوْز
        [lost] ، خَسَارَة
       *[neither] { "" }
    }
role-spectator = مُشَاهَدَة
months = يَنَايِر / فِبْرَايِر / مَارِس / أَبْرِيل / مَايُو / يُونْيُو / يُولْيُو / أَغُسْطُس / سِبْتَمْبَر / أُكْتُوبَر / نُوفَمْبَر / دِيسَمْبَر
past-damaged = لَمْ أَسْتَطِعْ قِرَاءَةَ مَلَفِّ هَذِهِ اللُّعْبَة.
past-reading = هَذِهِ اللُّعْبَة
past-next-line = السَّطْرُ التَّالِي
past-previous-line = السَّطْرُ السَّابِق
past-next-part = الْفَصْلُ التَّالِي
past-previous-part = الْفَصْلُ السَّابِق
past-read-on = مُتَابَعَةُ الْقِرَاءَة
past-save-text = حِفْظُ مَلَفٍّ نَصِّيّ
past-save-page = حِفْظُ صَفْحَةِ وِيب
wins-in-all = { GENDER($you, "فُزْتَ", "فُزْتِ") } فِي { $won } مِنْ { $played }.
wins-as = بِدَوْرِ { $role }: { $won } مِنْ { $played }.
export-title = الْمَافْيَا، { $game }
export-contents = الْمُحْتَوَيَات
export-seats = اللَّاعِبُون
export-seat = الْمَقْعَدُ { $seat }: { $name }، { $role }.
export-saved = حَفِظْتُهَا فِي الْمَلَفِّ { $file }
archive-unsaved = لَمْ أَسْتَطِعْ حِفْظَ اللُّعْبَة. { GENDER($you, "أَفْرِغْ مِسَاحَةً عَلَى الْقُرْص، أَوِ افْحَصْ", "أَفْرِغِي مِسَاحَةً عَلَى الْقُرْص، أَوِ افْحَصِي") } هَذَا الْمُجَلَّد: { $folder }

## A practice game that was left
home-resume = مُتَابَعَةُ اللُّعْبَةِ الْأَخِيرَة
practice-kept = أَحْفَظُ { GENDER($you, "لَكَ اللُّعْبَةَ حَتَّى تَبْدَأَ", "لَكِ اللُّعْبَةَ حَتَّى تَبْدَئِي") } غَيْرَهَا.
refused-nothing-to-resume = لَمْ أَجِدْ لُعْبَةً نُكْمِلُهَا، أَوْ لَمْ أَسْتَطِعْ قِرَاءَةَ مَلَفِّهَا.
