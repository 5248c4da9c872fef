# Public statements.

stated-accuse = { $actor } { GENDER($actorGender, "يَتَّهِمُ", "تَتَّهِمُ") } { $target }.
    .you = { GENDER($you, "أَنْتَ تَتَّهِمُ", "أَنْتِ تَتَّهِمِينَ") } { $target }.
    .at-you = { $actor } { GENDER($actorGender, "يَتَّهِمُ", "تَتَّهِمُ") }{ GENDER($you, "كَ", "كِ") }.
stated-defend = { $actor } { GENDER($actorGender, "يُدَافِعُ", "تُدَافِعُ") } عَنْ { $target }.
    .you = { GENDER($you, "دَافَعْتَ", "دَافَعْتِ") } عَنْ { $target }.
    .at-you = { $actor } { GENDER($actorGender, "يُدَافِعُ", "تُدَافِعُ") } { GENDER($you, "عَنْكَ", "عَنْكِ") }.
    .own = { $actor } { GENDER($actorGender, "يَنْفِي أَنَّهُ", "تَنْفِي أَنَّهَا") } مِنَ الْمَافْيَا.
    .self = { GENDER($you, "نَفَيْتَ أَنَّكَ", "نَفَيْتِ أَنَّكِ") } مِنَ الْمَافْيَا.
stated-claim = { $actor } { GENDER($actorGender, "يَقُولُ إِنَّهُ", "تَقُولُ إِنَّهَا") } { $role }.
    .you = { GENDER($you, "قُلْتَ إِنَّكَ", "قُلْتِ إِنَّكِ") } { $role }.
stated-claim-finding = { $actor } { GENDER($actorGender, "يَقُولُ إِنَّهُ", "تَقُولُ إِنَّهَا") } { $role }، وَإِنَّ { $target } { $finding }.
    .you = { GENDER($you, "قُلْتَ إِنَّكَ", "قُلْتِ إِنَّكِ") } { $role }، وَإِنَّ { $target } { $finding }.
    .at-you = { $actor } { GENDER($actorGender, "يَقُولُ إِنَّهُ", "تَقُولُ إِنَّهَا") } { $role }، { GENDER($actorGender, "وَيَقُولُ", "وَتَقُولُ") } { GENDER($you, "عَنْكَ", "عَنْكِ") }: { $finding }.
## How well the bots play
plan-bots = اللَّاعِبُونَ الآلِيُّون
bots-easy = مُبْتَدِئُون
bots-normal = مُتَوَسِّطُون
bots-hard = مُحْتَرِفُون
