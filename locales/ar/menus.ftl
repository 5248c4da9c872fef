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
ask-frame = لِمَنْ { GENDER($you, "سَتُلَفِّقُ", "سَتُلَفِّقِينَ") } التُّهْمَة؟
do-frame = تَلْفِيقُ تُهْمَةٍ لِ{ $target }
action-silence = إِسْكَات
ask-silence = مَنْ { GENDER($you, "سَتُسْكِت", "سَتُسْكِتِين") }؟
do-silence = إِسْكَاتُ { $target }
action-shoot = إِطْلَاقُ النَّار
ask-shoot = عَلَى مَنْ { GENDER($you, "سَتُطْلِقُ النَّار؟ اِخْتَرْ «اِنْتَهَيْتُ» لِتَحْتَفِظَ", "سَتُطْلِقِينَ النَّار؟ اِخْتَارِي «اِنْتَهَيْتُ» لِتَحْتَفِظِي") } بِالرَّصَاصَة.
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
ask-claim-target = مَنِ الَّذِي { GENDER($you, "كَشَفْتَهُ", "كَشَفْتِهِ") }؟
ask-claim-finding = وَمَاذَا { GENDER($you, "وَجَدْتَ", "وَجَدْتِ") }؟
do-claim = إِخْبَارُ الْجَمِيعِ { GENDER($you, "بِأَنَّكَ", "بِأَنَّكِ") } { $role }
do-claim-finding = إِخْبَارُ الْجَمِيعِ { GENDER($you, "بِأَنَّكَ", "بِأَنَّكِ") } { $role }، وَبِأَنَّ { $target } { $finding }
action-say = كَلَام
ask-say = { GENDER($you, "اِخْتَرْ عِبَارَة، أَوِ اكْتُبْ «قُلْ» ثُمَّ كَلَامَكَ", "اِخْتَارِي عِبَارَة، أَوِ اكْتُبِي «قُلْ» ثُمَّ كَلَامَكِ") }.
    .spoken = { GENDER($you, "قُلْ رِسَالَتَكَ", "قُولِي رِسَالَتَكِ") } الْآن، أَوْ «رُجُوع».
phrase-1 = هَذَا رَأْيِي أَيْضًا.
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
action-listen = الِاسْتِمَاعُ إِلَى أَمْرٍ وَاحِد
action-start-listening = بَدْءُ الِاسْتِمَاع
action-stop-listening = إِيقَافُ الِاسْتِمَاع
action-explain = شَرْحُ دَوْرِ { $role }
action-language = { setting-language }
action-up = السَّابِق
action-down = التَّالِي
action-pick = اِخْتِيَار
action-back = { back }
back = رُجُوع

history-all = كُلُّ الرَّسَائِل.
history-narrator = الرَّاوِي.
history-votes = الْأَصْوَات.
history-chat = الْمُحَادَثَة.
history-private = { GENDER($you, "أَسْرَارُكَ", "أَسْرَارُكِ") }.
history-start = لَا رِسَالَةَ قَبْلَهَا.
history-end = لَا رِسَالَةَ بَعْدَهَا.
history-empty = لَا رَسَائِلَ هُنَا.

confirm = { $question }؟ نَعَمْ أَمْ لَا؟
    .spoken = { $question }؟ «مُوَافِق» أَمْ «إِلْغَاء»؟
answer-plainly = هَلِ الْجَوَابُ نَعَمْ أَمْ لَا؟
give-up-vote = لَمْ { GENDER($you, "تُصَوِّتْ بَعْد. هَلْ تَتَنَازَلُ عَنْ صَوْتِكَ", "تُصَوِّتِي بَعْد. هَلْ تَتَنَازَلِينَ عَنْ صَوْتِكِ") }
cancelled = أَلْغَيْتُ الْأَمْر.
chosen = { $value }.
which = مَاذَا { GENDER($you, "تَقْصِد", "تَقْصِدِين") }: { $choices }؟
nothing-selected = { $title } { GENDER($you, "اِضْغَطِ", "اِضْغَطِي") } السَّهْمَ السُّفْلِيَّ لِسَمَاعِ الْخِيَارَات.
    .spoken = { $title } { GENDER($you, "قُلِ", "قُولِي") } «التَّالِي» لِسَمَاعِ الْخِيَارَات.
opened = { $title }. { GENDER($you, "اِخْتَرْ", "اِخْتَارِي") } بِالسَّهْمِ السُّفْلِيّ.
    .spoken = { $title }. { GENDER($you, "قُلِ", "قُولِي") } الْخِيَار، أَوِ «التَّالِي».
    .brief = { $title }. { GENDER($you, "اِخْتَرْ", "اِخْتَارِي") }.
no-completion = لَا شَيْءَ يَبْدَأُ هَكَذَا.
possible = { $title } الْخِيَارَات: { $choices }.
and-more = غَيْرُ ذَلِك
how-in-game = { GENDER($you, "اِسْتَعْمِلِ السَّهْمَ السُّفْلِيَّ وَالْإِدْخَال، أَوِ اكْتُبْ", "اِسْتَعْمِلِي السَّهْمَ السُّفْلِيَّ وَالْإِدْخَال، أَوِ اكْتُبِي") } أَمْرًا مِثْل: { $example }. { GENDER($you, "وَاكْتُبِ «الْمَفَاتِيح» لِتَسْمَعَ", "وَاكْتُبِي «الْمَفَاتِيح» لِتَسْمَعِي") } الْبَاقِي.
    .spoken = { GENDER($you, "قُلْ", "قُولِي") } مَثَلًا: { $example }. { GENDER($you, "وَقُلِ «الْأَوَامِر» لِتَسْمَعَ", "وَقُولِي «الْأَوَامِر» لِتَسْمَعِي") } الْبَاقِي.
hint-menu = { GENDER($you, "تَنَقَّلْ بِالسَّهْمَيْنِ الْعُلْوِيِّ وَالسُّفْلِيّ، وَاخْتَرْ", "تَنَقَّلِي بِالسَّهْمَيْنِ الْعُلْوِيِّ وَالسُّفْلِيّ، وَاخْتَارِي") } بِمِفْتَاحِ الْإِدْخَال.
    .spoken = { GENDER($you, "قُلِ الْخِيَارَ الَّذِي تُرِيد", "قُولِي الْخِيَارَ الَّذِي تُرِيدِين") }.
hint-home = { hint-menu }
    .spoken = { GENDER($you, "قُلْ", "قُولِي") } «اِبْدَأْ»، أَوِ «الْقَوَاعِد»، أَوِ «الْإِعْدَادَات». وَكَلِمَةُ «مُسَاعَدَة» تَصْلُحُ فِي أَيِّ وَقْت.

## The main menu

home-title = الْقَائِمَةُ الرَّئِيسِيَّة.
home-play = اللَّعِبُ مَعَ لَاعِبِينَ آلِيِّين
practice-title = نَوْعُ اللُّعْبَةِ وَعَدَدُ اللَّاعِبِينَ وَسُرْعَةُ اللَّعِب
plan-size = عَدَدُ اللَّاعِبِين
plan-pace = سُرْعَةُ اللَّعِب
roles-title = أَيُّ دَوْر؟

## The first start

first-language = أَهْلًا بِكُمْ فِي لُعْبَةِ الْمَافْيَا. لِلْعَرَبِيَّةِ اضْغَطُوا السَّهْمَ السُّفْلِيَّ ثُمَّ الْإِدْخَال.
    .spoken = أَهْلًا بِكُمْ فِي لُعْبَةِ الْمَافْيَا. لِلْعَرَبِيَّةِ قُولُوا: الْعَرَبِيَّة.
first-speech = مَا طَرِيقَةُ اللَّعِب: بِصَوْتِ الرَّاوِي، أَمْ بِقَارِئِ الشَّاشَة، أَمْ كِلَاهُمَا، أَمْ نَصٌّ فَقَطْ؟
first-gender = بِأَيِّ صِيغَةٍ أُخَاطِبُكْ: الْمُذَكَّرِ أَمِ الْمُؤَنَّث؟
first-named = أَهْلًا يَا { $name }. { $others } { GENDER($you, "وَلَكَ أَنْ تُغَيِّرَ", "وَلَكِ أَنْ تُغَيِّرِي") } { $count ->
        [1] الِاسْمَيْنِ
       *[other] الْأَسْمَاءَ
    } مِنَ الْإِعْدَادَات.
first-named-other = { GENDER($you, "اِسْمُكَ", "اِسْمُكِ") } { CODE($language) ->
        [en] بِالْإِنْجِلِيزِيَّةِ
       *[other] بِ{ $language }
    } { $name }.
first-voice = هَلْ { GENDER($you, "تُرِيدُ", "تُرِيدِينَ") } صَوْتًا أَقْرَبَ إِلَى الطَّبِيعِيّ؟ حَجْمُ تَنْزِيلِهِ { $megabytes } مِيغَابَايْت. نَعَمْ أَمْ لَا؟
    .spoken = هَلْ { GENDER($you, "تُرِيدُ", "تُرِيدِينَ") } صَوْتًا أَقْرَبَ إِلَى الطَّبِيعِيّ؟ حَجْمُ تَنْزِيلِهِ { $megabytes } مِيغَابَايْت. «مُوَافِق» أَمْ «إِلْغَاء»؟
voice-keep = الْإِبْقَاءُ عَلَى هَذَا الصَّوْت
name-ask = { GENDER($you, "مَا اسْمُكَ؟ اُكْتُبْهُ ثُمَّ اضْغَطِ الْإِدْخَال، أَوِ اضْغَطِ", "مَا اسْمُكِ؟ اُكْتُبِيهِ ثُمَّ اضْغَطِي الْإِدْخَال، أَوِ اضْغَطِي") } السَّهْمَ السُّفْلِيَّ لِطُرُقٍ أُخْرَى.
    .spoken = { GENDER($you, "مَا اسْمُكَ؟ قُلْهُ، أَوْ قُلْ", "مَا اسْمُكِ؟ قُولِيهِ، أَوْ قُولِي") } «تَهْجِئَة».
name-pick = اِخْتِيَارُ اسْمٍ مِنْ قَائِمَة
    .also = قائمة / قائمة الأسماء / اختيار اسم
name-list = { GENDER($you, "اِخْتَرِ", "اِخْتَارِي") } اسْمًا مِنَ الْقَائِمَةِ بِالسَّهْمِ السُّفْلِيّ.
    .spoken = { GENDER($you, "قُلِ", "قُولِي") } اسْمًا، أَوِ «التَّالِي» لِسَمَاعِ الْأَسْمَاء.
name-spell = تَهْجِئَةُ الِاسْمِ حَرْفًا حَرْفًا
    .also = تهجئة / تهجئة الاسم / حرف حرف
spell-title = { GENDER($you, "اِخْتَرِ", "اِخْتَارِي") } الْحُرُوفَ ثُمَّ «حِفْظ». السَّهْمُ الْعُلْوِيُّ يَنْقُلُ إِلَى آخِرِ الْقَائِمَة.
    .spoken = { GENDER($you, "قُلِ", "قُولِي") } الْحُرُوفَ مَعًا أَوْ حَرْفًا حَرْفًا، ثُمَّ «حِفْظ». وَكَلِمَةُ «حَذْف» تَمْحُو آخِرَ حَرْف.
refused-not-spelled = هَذِهِ لَيْسَتْ حُرُوفًا مِنَ الْقَائِمَة.
spell-space = مَسَافَة
spell-delete = حَذْفُ حَرْف
    .also = حذف / احذف / امسح / تراجع
spell-finish = حِفْظ
    .also = احفظ / انتهيت / خلاص
spell-empty = فَارِغ

## What to play

plan-rules = اللُّعْبَة
plan-lineup = تَشْكِيلَةُ الْأَدْوَار
plan-skips = فُرَصُ التَّخَطِّي
game-classic = الْمَافْيَا التَّقْلِيدِيَّة
lineup-standard = الْأَدْوَارُ الْمُعْتَادَة
lineup-entry = { $role } { $count }

## Shortcuts

# A label that starts with this is also reached by the letter that follows it.
menu-article = ال
own-claim-finding = { GENDER($you, "نَتِيجَتُكَ", "نَتِيجَتُكِ") }: { $target } { $finding }
