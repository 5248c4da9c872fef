# What a host may change in a game, and the warning that a vote may be the last.

plan-first_night = اللَّيْلَةُ الْأُولَى
first_night-usual = كَبَاقِي اللَّيَالِي
first_night-quiet = هَادِئَة، بِلَا قَتْل
plan-reveal = كَشْفُ الْأَدْوَار
reveal-end = فِي آخِرِ اللُّعْبَة
reveal-leaving = عِنْدَ خُرُوجِ اللَّاعِب
plan-lounge = مَا يَعْرِفُهُ الْمَوْتَى
lounge-uninformed = لَا أَسْرَار
lounge-informed = كُلُّ الْأَدْوَار
plan-double_saves = لَيَالِي الْحِمَايَةِ لِاثْنَيْن

event-report-quiet-night = لَا قَتْلَ هَذِهِ اللَّيْلَة.
refused-quiet-night = { event-report-quiet-night }
cover-refused-quiet-night = { cover-refusal }
classic_confer-night = الْمَافْيَا تَسْتَرِيحُ حَتَّى الصَّبَاح.
event-found-lounge = { $target }: { $fact }.
event-report-last-chance = اِنْتَبِهُوا: خَطَأٌ وَاحِدٌ فِي التَّصْوِيتِ قَدْ يُضَيِّعُ الْمَدِينَة.
    .brief = خَطَأٌ وَاحِدٌ قَدْ يُنْهِي اللُّعْبَة.
do-claim-shown = تَذْكِيرُ الْجَمِيعِ { GENDER($you, "بِأَنَّكَ", "بِأَنَّكِ") } { $role }
