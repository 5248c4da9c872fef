# The settings menu.

settings-title = الْإِعْدَادَات.
setting = { $name }: { $value }
setting-language = اللُّغَة
setting-rate = الْكَلِمَاتُ فِي الدَّقِيقَة
setting-verbosity = التَّفْصِيل
verbosity-brief = مُوجَز
verbosity-normal = عَادِيّ
verbosity-learning = تَعْلِيمِيّ، بِإِرْشَادَاتٍ فِي كُلِّ لُعْبَة
setting-speech = النُّطْق
speech-self = بِصَوْتِ الرَّاوِي
    .also = الراوي / صوت الراوي
speech-off = نَصٌّ فَقَطْ
setting-name = الِاسْمُ بِ{ $language }
setting-gender = صِيغَةُ الْخِطَاب
gender-male = الْمُذَكَّر
    .also = مذكر / ذكر / رجل
gender-female = الْمُؤَنَّث
    .also = مؤنث / أنثى / امرأة
setting-shape-arabic = وَصْلُ الْحُرُوفِ وَتَصْحِيحُ اتِّجَاهِهَا عَلَى الشَّاشَة
speech-screen-reader = بِقَارِئِ الشَّاشَة
    .also = قارئ الشاشة / قارئ شاشة
speech-both = كِلَاهُمَا: الرَّاوِي لِلْأَحْدَاث، وَقَارِئُ الشَّاشَةِ لِلْبَاقِي
setting-screen-reader = طَرِيقَةُ الْوُصُولِ إِلَى قَارِئِ الشَّاشَة
screen-reader-auto = مُبَاشَرَةً إِنْ أَمْكَن
screen-reader-terminal = بِقِرَاءَةِ الطَّرَفِيَّة
screen-reader-speech-dispatcher = عَبْرَ Speech Dispatcher، فِي لِينُكْس
setting-pitch = طَبَقَةُ الصَّوْت
setting-speech-volume = مُسْتَوَى صَوْتِ الرَّاوِي
setting-sounds-volume = مُسْتَوَى النَّغَمَات
setting-players-volume = مُسْتَوَى أَصْوَاتِ اللَّاعِبِين
more = زِيَادَة
less = إِنْقَاص
setting-range = { GENDER($you, "اِخْتَرْ", "اِخْتَارِي") } «زِيَادَة» أَوْ «إِنْقَاص»، أَوْ رَقْمًا مِنْ { $least } إِلَى { $most }.
setting-spoken = الرَّسَائِلُ الَّتِي تُنْطَق
setting-secrets = الْأَسْرَار
secrets-aloud = تُنْطَقُ فَوْرَ وُصُولِهَا
secrets-on-request = عِنْدَ الطَّلَبِ فَقَطْ، لِغُرْفَةٍ مُشْتَرَكَة
setting-output-device = جِهَازُ الصَّوْت
setting-input-device = جِهَازُ الْمِيكْرُوفُون
usual-device = اِخْتِيَارُ النِّظَام

## Voices

setting-voice = { CODE($language) ->
        [en] الصَّوْتُ الْإِنْجِلِيزِيّ
        [ar] الصَّوْتُ الْعَرَبِيّ
       *[other] صَوْتُ اللُّغَةِ { $language }
    }
voice-auto = تِلْقَائِيّ
voice-espeak = الصَّوْتُ الْمُدْمَج
voice-system = صَوْتُ النِّظَام
voice-onecore = صَوْتُ إِعْدَادَاتِ وِينْدُوز
voice-en-US-ljspeech-medium = طَبِيعِيّ، لِامْرَأَةٍ أَمْرِيكِيَّة
voice-en-US-john-medium = طَبِيعِيّ، لِرَجُلٍ أَمْرِيكِيّ
voice-en-GB-cori-high = طَبِيعِيٌّ أَبْطَأُ اسْتِجَابَة، لِامْرَأَةٍ بِرِيطَانِيَّة
voice-ar-JO-kareem-medium = طَبِيعِيّ، لِرَجُلٍ أُرْدُنِيّ
voice-offer = { $voice }، { $megabytes } مِيغَابَايْت
voice-sample = هَذَا هُوَ الصَّوْتُ الْعَرَبِيّ.
voice-ready = الصَّوْتُ الْعَرَبِيُّ الْجَدِيدُ جَاهِز.
download-started = بَدَأْتُ تَنْزِيلَ الصَّوْت، وَلَا حَاجَةَ إِلَى الِانْتِظَار.
download-progress = تَنْزِيلُ الصَّوْت، { $percent } فِي الْمِئَة.
download-network = لَمْ أَسْتَطِعْ تَنْزِيلَ الصَّوْت. { GENDER($you, "تَحَقَّقْ مِنَ الِاتِّصَال، ثُمَّ اخْتَرْهُ", "تَحَقَّقِي مِنَ الِاتِّصَال، ثُمَّ اخْتَارِيهِ") } مِنْ جَدِيدٍ فِي الْإِعْدَادَات.
download-missing = هَذَا الصَّوْتُ غَيْرُ مُتَاحٍ لِلتَّنْزِيل. { GENDER($you, "اِخْتَرْ", "اِخْتَارِي") } غَيْرَهُ مِنَ الْإِعْدَادَات.
download-disk = لَمْ أَسْتَطِعْ حِفْظَ الصَّوْت. { GENDER($you, "أَفْرِغْ مِسَاحَةً عَلَى الْقُرْص، ثُمَّ اخْتَرْهُ", "أَفْرِغِي مِسَاحَةً عَلَى الْقُرْص، ثُمَّ اخْتَارِيهِ") } مِنْ جَدِيدٍ فِي الْإِعْدَادَات.

## Keys

setting-keys = تَغْيِيرُ الْمَفَاتِيح
setting-single-keys = مَفَاتِيحُ الْمَسَافَةِ وَالتَّرْقِيم
key-f = إِفْ { $n }
key-escape = مِفْتَاحُ الْهُرُوب
key-pageup = صَفْحَةٌ لِلْأَعْلَى
key-pagedown = صَفْحَةٌ لِلْأَسْفَل
key-c-pageup = التَّحَكُّمُ مَعَ صَفْحَةٍ لِلْأَعْلَى
key-c-pagedown = التَّحَكُّمُ مَعَ صَفْحَةٍ لِلْأَسْفَل
key-home = مِفْتَاحُ الْبِدَايَة
key-end = مِفْتَاحُ النِّهَايَة
key-left = السَّهْمُ الْأَيْسَر
key-right = السَّهْمُ الْأَيْمَن
key-space = مِفْتَاحُ الْمَسَافَة
key-comma = الْفَاصِلَة
key-full-stop = النُّقْطَة
key-left-bracket = الْقَوْسُ الْمُرَبَّعُ الْأَيْسَر
key-right-bracket = الْقَوْسُ الْمُرَبَّعُ الْأَيْمَن
key-slash = الشَّرْطَةُ الْمَائِلَة
key-equals = عَلَامَةُ يُسَاوِي
setting-ambience-volume = صَوْتُ أَجْوَاءِ اللَّيْلِ وَالنَّهَار
