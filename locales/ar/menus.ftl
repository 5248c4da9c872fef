# Menus, questions and settings.

## Moves: the menu item, the question that it asks, and the whole move as it is confirmed.

action-vote = تَصْوِيت
ask-vote = ضِدَّ مَنْ { GENDER($you, "تُصَوِّت", "تُصَوِّتِين") }؟
do-vote = التَّصْوِيتُ ضِدَّ { $target }
action-kill = قَتْل
ask-kill = مَنْ ضَحِيَّةُ الْمَافْيَا اللَّيْلَة؟
do-kill = قَتْلُ { $target }
action-protect = حِمَايَة
ask-protect = { GENDER($you, "أَيُّهَا الطَّبِيب، مَنْ سَتَحْمِي", "أَيَّتُهَا الطَّبِيبَة، مَنْ سَتَحْمِين") }؟
do-protect = حِمَايَةُ { $target }
action-guard = حِرَاسَة
ask-guard = { GENDER($you, "أَيُّهَا الْحَارِس، مَنْ سَتَحْرُس", "أَيَّتُهَا الْحَارِسَة، مَنْ سَتَحْرُسِين") }؟
do-guard = حِرَاسَةُ { $target }
action-investigate = تَحْقِيق
ask-investigate = { GENDER($you, "أَيُّهَا الْمُحَقِّق، مَعَ مَنْ سَتُحَقِّق", "أَيَّتُهَا الْمُحَقِّقَة، مَعَ مَنْ سَتُحَقِّقِين") }؟
do-investigate = التَّحْقِيقُ مَعَ { $target }
action-examine = كَشْفُ دَوْر
ask-examine = دَوْرَ مَنْ { GENDER($you, "سَتَكْشِف", "سَتَكْشِفِين") }؟
do-examine = كَشْفُ دَوْرِ { $target }
action-frame = تَلْفِيقُ تُهْمَة
ask-frame = ضِدَّ مَنْ { GENDER($you, "سَتُلَفِّقُ", "سَتُلَفِّقِينَ") } التُّهْمَة؟
do-frame = تَلْفِيقُ تُهْمَةٍ ضِدَّ { $target }
action-silence = إِسْكَات
ask-silence = مَنْ { GENDER($you, "سَتُسْكِت", "سَتُسْكِتِين") }؟
do-silence = إِسْكَاتُ { $target }
action-shoot = إِطْلَاقُ النَّار
ask-shoot = عَلَى مَنْ { GENDER($you, "سَتُطْلِقُ النَّار؟ اِخْتَرْ", "سَتُطْلِقِينَ النَّار؟ اِخْتَارِي") } «اِنْتَهَيْتُ» لِتَوْفِيرِ الرَّصَاصَة.
do-shoot = إِطْلَاقُ الرَّصَاصَةِ الْوَحِيدَةِ عَلَى { $target }
action-accuse = اِتِّهَام
ask-accuse = مَنْ { GENDER($you, "تَتَّهِم", "تَتَّهِمِين") }؟
do-accuse = اِتِّهَامُ { $target }
action-defend = دِفَاع
ask-defend = عَمَّنْ { GENDER($you, "تُدَافِع", "تُدَافِعِين") }؟
do-defend = الدِّفَاعُ عَنْ { $target }
action-claim = إِعْلَانُ دَوْر
action-claim-finding = إِعْلَانُ دَوْرٍ وَنَتِيجَة
ask-claim = أَيَّ دَوْرٍ { GENDER($you, "تُعْلِن", "تُعْلِنِين") }؟
ask-claim-target = عَمَّنِ النَّتِيجَة؟
ask-claim-finding = مَا النَّتِيجَة؟
do-claim = إِخْبَارُ الْجَمِيعِ { GENDER($you, "بِأَنَّكَ", "بِأَنَّكِ") } { $role }
do-claim-finding = إِخْبَارُ الْجَمِيعِ { GENDER($you, "بِأَنَّكَ", "بِأَنَّكِ") } { $role }، وَبِأَنَّ { $target } { $finding }
action-say = كَلَام
ask-say = { GENDER($you, "اِخْتَرْ عِبَارَة، أَوِ اكْتُبْ «قُلْ» ثُمَّ كَلَامَكَ", "اِخْتَارِي عِبَارَة، أَوِ اكْتُبِي «قُلْ» ثُمَّ كَلَامَكِ") }.
phrase-1 = أُوَافِقُ عَلَى هَذَا.
phrase-2 = لَا أُصَدِّقُ هَذَا.
phrase-3 = مَا الدَّلِيل؟
phrase-4 = ثِقُوا بِي.
phrase-5 = لُعْبَةٌ جَمِيلَة.

action-skip = تَخَطِّي
action-done = اِنْتَهَيْتُ
action-retract = تَرَاجُع
action-more-time = وَقْتٌ إِضَافِيّ
action-start = لُعْبَةٌ جَدِيدَة
action-pause = إِيقَافٌ مُؤَقَّت
action-resume = اِسْتِئْنَاف
action-move-on = إِنْهَاءُ الْمَرْحَلَةِ الْآن
action-fast-forward = تَقْدِيمٌ إِلَى النِّهَايَة

## At any time

group-table = حَالُ الطَّاوِلَة
action-time = الْمَرْحَلَةُ وَالْوَقْت
action-alive = الْأَحْيَاء
action-votes = الْأَصْوَات
action-role = دَوْرِي وَنَتَائِجِي
action-claims = الْأَدْوَارُ الْمُعْلَنَة
action-lineup = أَدْوَارُ هَذِهِ اللُّعْبَة
group-history = سِجِلُّ الرَّسَائِل
action-earlier = الرِّسَالَةُ السَّابِقَة
action-later = الرِّسَالَةُ التَّالِيَة
action-first = أَوَّلُ رِسَالَة
action-last = آخِرُ رِسَالَة
action-next-history = السِّجِلُّ التَّالِي
action-previous-history = السِّجِلُّ السَّابِق
group-help = الدَّلِيل
action-rules = الْقَوَاعِد
action-roles = الْأَدْوَار
action-keys = الْمَفَاتِيحُ وَالْأَوَامِر
action-settings = الْإِعْدَادَات
action-hush = إِيقَافُ الْكَلَام
action-help = مُسَاعَدَة
action-repeat = تَكْرَار
action-faster = أَسْرَع
action-slower = أَبْطَأ
action-leave = مُغَادَرَةُ اللُّعْبَة
action-quit = إِغْلَاقُ الْبَرْنَامَج
back = رُجُوع

history-all = كُلُّ الرَّسَائِل.
history-narrator = الرَّاوِي.
history-votes = الْأَصْوَات.
history-chat = الْمُحَادَثَة.
history-private = الرَّسَائِلُ الْخَاصَّة.
history-start = لَا رِسَالَةَ قَبْلَهَا.
history-end = لَا رِسَالَةَ بَعْدَهَا.
history-empty = لَا رَسَائِلَ هُنَا.

confirm = { $question }؟ نَعَمْ أَمْ لَا؟
cancelled = أُلْغِيَ الْأَمْر.
chosen = { $value }.
which = مَا الْمَقْصُود: { $choices }؟
nothing-selected = { $title } { GENDER($you, "اِضْغَطِ", "اِضْغَطِي") } السَّهْمَ السُّفْلِيَّ لِسَمَاعِ الْخِيَارَات.
opened = { $title }. الِاخْتِيَارُ بِالسَّهْمِ السُّفْلِيّ.
    .brief = { $title }. { GENDER($you, "اِخْتَرْ", "اِخْتَارِي") }.
no-completion = لَا شَيْءَ يَبْدَأُ هَكَذَا.
possible = { $title } الْخِيَارَات: { $choices }.
and-more = غَيْرُ ذَلِك
how-in-game = { GENDER($you, "اِسْتَعْمِلِ السَّهْمَ السُّفْلِيَّ وَالْإِدْخَال، أَوِ اكْتُبْ", "اِسْتَعْمِلِي السَّهْمَ السُّفْلِيَّ وَالْإِدْخَال، أَوِ اكْتُبِي") } أَمْرًا مِثْل: { $example }. وَأَمْرُ «الْمَفَاتِيح» يَشْرَحُ الْبَاقِي.
hint-menu = السَّهْمَانِ الْعُلْوِيُّ وَالسُّفْلِيُّ لِلتَّنَقُّل، وَمِفْتَاحُ الْإِدْخَالِ لِلِاخْتِيَار.

## The main menu

home-title = الْقَائِمَةُ الرَّئِيسِيَّة.
home-play = اللَّعِبُ مَعَ لَاعِبِينَ آلِيِّين
practice-title = عَدَدُ اللَّاعِبِينَ وَالْإِيقَاع
practice-size = عَدَدُ اللَّاعِبِين
practice-pace = الْإِيقَاع
roles-title = أَيُّ دَوْر؟

## The first start

first-language = أَهْلًا بِكُمْ فِي لُعْبَةِ الْمَافْيَا. لِلْعَرَبِيَّةِ اضْغَطُوا السَّهْمَ السُّفْلِيَّ ثُمَّ الْإِدْخَال.
first-speech = مَا طَرِيقَةُ اللَّعِب: بِصَوْتِ الرَّاوِي، أَمْ بِقَارِئِ الشَّاشَة، أَمْ كِلَاهُمَا، أَمْ نَصٌّ فَقَطْ؟
first-gender = بِأَيِّ صِيغَةٍ يَكُونُ الْخِطَاب: الْمُذَكَّرِ أَمِ الْمُؤَنَّث؟
first-named = أَهْلًا يَا { $ar }. { GENDER($you, "اِسْمُكَ", "اِسْمُكِ") } بِالْإِنْجِلِيزِيَّةِ { $en }. يُمْكِنُ تَغْيِيرُ الِاسْمَيْنِ مِنَ الْإِعْدَادَات.
first-voice = هَلْ { GENDER($you, "تُرِيدُ", "تُرِيدِينَ") } صَوْتًا أَقْرَبَ إِلَى الطَّبِيعِيّ؟ حَجْمُ تَنْزِيلِهِ { $megabytes } مِيغَابَايْت. نَعَمْ أَمْ لَا؟
voice-keep = الْإِبْقَاءُ عَلَى هَذَا الصَّوْت
name-ask = { GENDER($you, "مَا اسْمُكَ؟ اُكْتُبْهُ ثُمَّ اضْغَطِ الْإِدْخَال، أَوِ اضْغَطِ", "مَا اسْمُكِ؟ اُكْتُبِيهِ ثُمَّ اضْغَطِي الْإِدْخَال، أَوِ اضْغَطِي") } السَّهْمَ السُّفْلِيَّ لِطُرُقٍ أُخْرَى.
name-pick = اِخْتِيَارُ اسْمٍ مِنْ قَائِمَة
name-spell = تَهْجِئَةُ الِاسْمِ حَرْفًا حَرْفًا
spell-title = { GENDER($you, "اِخْتَرِ", "اِخْتَارِي") } الْحُرُوفَ ثُمَّ «حِفْظ». السَّهْمُ الْعُلْوِيُّ يَنْقُلُ إِلَى آخِرِ الْقَائِمَة.
spell-space = مَسَافَة
spell-delete = حَذْفُ حَرْف
spell-finish = حِفْظ
spell-empty = فَارِغ
