# A bot's answers, each a whole remark. One may have a form for each temperament, and variants numbered from 2.
# $target is whoever asked, or else the player whom it is about.

## Its role and its findings. These are the same whatever its role.
reply-role-town = أَنَا مَعَ الْمَدِينَةِ يَا { $target }، وَهَذَا يَكْفِي.
reply-role-town-bold = أَنَا مَعَ الْمَدِينَةِ يَا { $target }، وَأَتَحَدَّى مَنْ يَقُولُ غَيْرَ ذَلِك!
reply-role-town-warm = أَنَا فِي { GENDER($targetGender, "صَفِّكَ يَا عَزِيزِي", "صَفِّكِ يَا عَزِيزَتِي") } { $target }، { GENDER($targetGender, "اِطْمَئِنّ", "اِطْمَئِنِّي") }.
reply-role-town-dry = مَعَ الْمَدِينَةِ يَا { $target }. وَهَكَذَا تَقُولُ الْمَافْيَا أَيْضًا.
reply-role-secret = مَا زَالَ الْوَقْتُ مُبَكِّرًا عَلَى كَشْفِ دَوْرِي يَا { $target }.
reply-role-secret-bold = دَوْرِي يَخُصُّنِي وَحْدِي يَا { $target }!
reply-role-secret-warm = لَيْتَنِي { GENDER($targetGender, "أُخْبِرُكَ", "أُخْبِرُكِ") } بِدَوْرِي يَا { $target }، لَكِنَّ الْمَافْيَا تَسْمَعُنَا.
reply-role-secret-dry = دَوْرِي يَا { $target }؟ وَهَلْ أُعْطِي الْمَافْيَا عُنْوَانِي أَيْضًا؟
reply-role-shown = الْجَمِيعُ رَأَى دَوْرِي يَا { $target }.
reply-would-foul = لَوْ أَجَبْتُ لَكَانَتْ مُخَالَفَةً يَا { $target }.
reply-would-foul-2 = لَا كَلَامَ عَنِ الْأَدْوَارِ وَالنَّتَائِجِ فِي هَذِهِ اللُّعْبَةِ يَا { $target }.
reply-no-findings = لَيْسَ عِنْدِي مَا أَقُولُهُ عَنِ اللَّيْلِ يَا { $target }.
reply-no-findings-bold = لَوْ أَمْسَكْتُ بِأَحَدٍ لَسَمِعَ الْجَمِيعُ يَا { $target }!
reply-no-findings-warm = لَيْتَ عِنْدِي خَبَرًا مِنَ اللَّيْلِ { GENDER($targetGender, "يُفْرِحُكَ", "يُفْرِحُكِ") } يَا { $target }.
reply-no-findings-dry = مَا أَفْعَلُهُ فِي اللَّيْلِ يَبْقَى عِنْدِي يَا { $target }.

## Skipping
reply-will-skip = أُفَضِّلُ أَنْ نَتَخَطَّى الْيَوْمَ عَلَى أَنْ نُخَمِّن.
reply-will-skip-2 = أَنَا مَعَ التَّخَطِّي، فَمَا نَعْرِفُهُ قَلِيل.
reply-will-skip-3 = لَا أَضْمَنُ أَيَّ اسْم، سَأَتَخَطَّى.
reply-no-skip = التَّخَطِّي يُهْدِي الْمَافْيَا لَيْلَة. أُفَضِّلُ أَنْ نُصَوِّت.
reply-no-skip-bold = لَا تَخَطِّيَ! سَيَخْرُجُ أَحَدٌ الْيَوْم.
reply-no-skip-dry = نَتَخَطَّى، لَعَلَّ الْمَافْيَا تَمُوتُ مِنَ الْمَلَل؟ لَا.
reply-cannot-skip = لَا مَجَالَ لِلتَّخَطِّي، عَلَيْنَا أَنْ نَخْتَار.

## On a player, when it has no ground to give
reply-is-out = { $target } { GENDER($targetGender, "خَرَجَ", "خَرَجَتْ") }. لِنُفَكِّرْ فِي الْأَحْيَاء.
reply-nothing-against = لَيْسَ عِنْدِي شَيْءٌ ضِدَّ { $target } حَتَّى الْآن.
    .at-you = لَيْسَ عِنْدِي شَيْءٌ { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") } حَتَّى الْآن.
reply-nothing-against-2 = { $target } { GENDER($targetGender, "لَيْسَ", "لَيْسَتْ") } فِي قَائِمَتِي.
    .at-you = { GENDER($you, "لَسْتَ", "لَسْتِ") } فِي قَائِمَتِي.
reply-nothing-against-3 = هُنَاكَ مَنْ يُقْلِقُنِي أَكْثَرَ مِنْ { $target }.
    .at-you = هُنَاكَ مَنْ يُقْلِقُنِي أَكْثَرَ { GENDER($you, "مِنْكَ", "مِنْكِ") }.
reply-wary = أَنَا أُرَاقِبُ { $target }.
    .at-you = أَنَا { GENDER($you, "أُرَاقِبُكَ", "أُرَاقِبُكِ") }.
reply-wary-2 = لَمْ أَسْتَبْعِدْ { $target } بَعْد.
    .at-you = لَمْ { GENDER($you, "أَسْتَبْعِدْكَ", "أَسْتَبْعِدْكِ") } بَعْد.
reply-wary-3 = لَا أَطْمَئِنُّ إِلَى { $target }.
    .at-you = لَا أَطْمَئِنُّ { GENDER($you, "إِلَيْكَ", "إِلَيْكِ") }.
reply-wary-4 = مَا زِلْتُ أَنْتَظِرُ تَفْسِيرًا مِنْ { $target }.
    .at-you = مَا زِلْتُ أَنْتَظِرُ تَفْسِيرًا { GENDER($you, "مِنْكَ", "مِنْكِ") }.
reply-wary-5 = فِي نَفْسِي شَيْءٌ مِنْ { $target }.
    .at-you = فِي نَفْسِي شَيْءٌ { GENDER($you, "مِنْكَ", "مِنْكِ") }.
reply-wary-6 = لَا أَثِقُ فِي { $target } حَتَّى الْآن.
    .at-you = لَا أَثِقُ { GENDER($you, "فِيكَ", "فِيكِ") } حَتَّى الْآن.
reply-need-reason = لِمَاذَا { $target }؟ أُرِيدُ سَبَبًا.
    .at-you = أُرِيدُ سَبَبًا قَبْلَ أَنْ أَشُكَّ { GENDER($you, "فِيكَ", "فِيكِ") }.
reply-need-reason-2 = مَاذَا { GENDER($targetGender, "فَعَلَ", "فَعَلَتْ") } { $target }؟ لَا أَرَى شَيْئًا.
    .at-you = لَا أَرَى مَاذَا { GENDER($you, "فَعَلْتَ", "فَعَلْتِ") }.
reply-need-reason-3 = الِاسْمُ وَحْدَهُ لَا يَكْفِي. مَا الدَّلِيلُ ضِدَّ { $target }؟
    .at-you = لَمْ أَسْمَعْ دَلِيلًا { GENDER($you, "ضِدَّكَ", "ضِدَّكِ") }.
reply-listening = سَأَسْمَعُ الْبَاقِينَ قَبْلَ أَنْ أَتَّهِمَ أَحَدًا.
reply-listening-2 = لَا جَدِيدَ عِنْدِي. صَوْتِي سَيَتَكَلَّمُ عَنِّي.
reply-listening-3 = أَتْرُكُ الْكَلِمَةَ لِغَيْرِي، وَأُذُنِي مَعَكُمْ.
reply-listening-4 = لَمْ أَحْسِمْ رَأْيِي بَعْد.
reply-listening-5 = أَكْمِلُوا، أَنَا أُسَجِّلُ كُلَّ كَلِمَة.
reply-listening-6 = لَنْ أَرْمِيَ اسْمًا لِمُجَرَّدِ الْكَلَام.

## To a reason, a defence, a claim and a confession
reply-true-but = هَذَا صَحِيحٌ عَنْ { $target }، وَلَنْ أَنْسَاه.
    .at-you = هَذَا صَحِيحٌ { GENDER($you, "عَنْكَ", "عَنْكِ") }، وَلَنْ أَنْسَاه.
reply-untrue = لَمْ { GENDER($targetGender, "يَفْعَلْ", "تَفْعَلْ") } { $target } ذَلِك. كُنْتُ أَسْمَع.
    .at-you = لَمْ { GENDER($you, "تَفْعَلْ", "تَفْعَلِي") } ذَلِك. كُنْتُ أَسْمَع.
reply-heard-you = { GENDER($targetGender, "سَمِعْنَاكَ", "سَمِعْنَاكِ") } مِنْ أَوَّلِ مَرَّةٍ يَا { $target }.
reply-heard-you-2 = التَّكْرَارُ لَيْسَ دَلِيلًا يَا { $target }.
reply-plea-accepted = حَسَنًا يَا { $target }، { GENDER($targetGender, "سَأُصَدِّقُكَ", "سَأُصَدِّقُكِ") } هَذِهِ الْمَرَّة.
reply-plea-rejected = هَذَا لَا يَكْفِي يَا { $target }.
reply-plea-needless = عَلَى { GENDER($targetGender, "مَهْلِكَ", "مَهْلِكِ") } يَا { $target }، لَمْ { GENDER($targetGender, "يَتَّهِمْكَ", "يَتَّهِمْكِ") } أَحَدٌ الْيَوْم.
reply-claim-noted = هَذَا مَا { GENDER($targetGender, "تَقُولُهُ", "تَقُولِينَهُ") } يَا { $target }، وَسَنَرَى.
reply-confess = هَذِهِ مَزْحَةٌ خَطِيرَةٌ يَا { $target }.

## Small talk, and its last words to somebody who keeps asking
reply-greet = أَهْلًا يَا { $target }. فِيمَنْ { GENDER($targetGender, "تَشُكّ", "تَشُكِّين") }؟
reply-greet-bold = أَهْلًا يَا { $target }! هَيَّا نُمْسِكْ بِهِمْ.
reply-greet-warm = يَا مَرْحَبًا يَا { $target }، { GENDER($targetGender, "نَوَّرْتَنَا", "نَوَّرْتِنَا") }.
reply-greet-dry = أَهْلًا يَا { $target }. أَرَى { GENDER($targetGender, "أَنَّكَ مَا زِلْتَ حَيًّا", "أَنَّكِ مَا زِلْتِ حَيَّة") }.
reply-thank = عَفْوًا يَا { $target }.
reply-address = لَمْ أَفْهَمْ يَا { $target }. { GENDER($targetGender, "اِسْأَلْنِي", "اِسْأَلِينِي") } عَنْ لَاعِب، أَوْ عَنْ دَوْرِي، أَوْ عَنْ صَوْتِي.
reply-nothing-more = هَذَا كُلُّ مَا عِنْدِي يَا { $target }.
reply-asked-again = { GENDER($targetGender, "أَجَبْتُكَ", "أَجَبْتُكِ") } مِنْ قَبْلُ يَا { $target }.
reply-enough = هَذَا آخِرُ كَلَامِي الْيَوْمَ يَا { $target }.

## To a partner, at night
reply-no-victim = لَا قَتْلَ اللَّيْلَة. الْمُهِمُّ أَلَّا نَلْفِتَ النَّظَرَ غَدًا.
reply-victim-powerful = لِنَقْتُلْ { $target }، { GENDER($targetGender, "فَدَوْرُهُ", "فَدَوْرُهَا") } خَطَرٌ عَلَيْنَا.
reply-victim-powerful-2 = { $target } { GENDER($targetGender, "صَاحِبُ", "صَاحِبَةُ") } دَوْرٍ مُهِمّ، فَلْنَبْدَأْ { GENDER($targetGender, "بِه", "بِهَا") }.
reply-victim-hunting = أَقْتَرِحُ { $target }، فَقَدْ { GENDER($targetGender, "هَاجَمَ", "هَاجَمَتْ") } وَاحِدًا مِنَّا.
reply-victim-hunting-2 = { $target } { GENDER($targetGender, "يَقْتَرِبُ", "تَقْتَرِبُ") } مِنَّا. لِنُنْهِ الْأَمْرَ اللَّيْلَة.
reply-victim-trusted = لِنَقْتُلْ { $target }، فَلَنْ { GENDER($targetGender, "يَخْرُجَ", "تَخْرُجَ") } بِالتَّصْوِيتِ أَبَدًا.
reply-victim-trusted-2 = الْمَدِينَةُ تُصَدِّقُ { $target }، وَرَأْيِي أَنْ { GENDER($targetGender, "نَقْتُلَه", "نَقْتُلَهَا") }.
reply-victim-random = أَقْتَرِحُ { $target }. لَنْ يَشُكَّ فِينَا أَحَد.
reply-victim-random-2 = لِنُجَرِّبْ { $target }، إِلَّا إِنْ كَانَ هُنَاكَ اسْمٌ أَفْضَل.
reply-victim-agreed = اِتَّفَقْنَا عَلَى { $target }.
reply-victim-agreed-2 = اِخْتِيَارٌ مُوَفَّق. وَدَاعًا يَا { $target }.
reply-victim-conceded = كَانَ فِي بَالِي اسْمٌ آخَر، لَكِنْ حَسَنًا: { $target }.
reply-victim-conceded-2 = لَا بَأْس، سَنَأْخُذُ { $target }.
