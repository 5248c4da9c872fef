# Added to the shared commands, in this game only.

games:
  wink:
    commands:
      nominate: [رشح <target>, "[<i>] (رشح|رشحي|أرشح|برشح|ترشيح) [<target>]", "<vote> ((ضد|على) <target>|<for>)"]
      wink: [اغمز إلى <target>, "[<i>] (اغمز|اغمزي|بغمز|غمزة|الغمز) [[إلى] <target>|<for>]"]
      watch: [راقب <target>, "[<i>] (راقب|راقبي|أراقب|براقب|مراقبة) [<target>]", مراقبة لاعب]
      inspect: [فتش <target>, "[<i>] (فتش|فتشي|أفتش|بفتش|تفتيش) [<target>]", تفتيش لاعب]
      profession: ["مهنتي {profession}", "[أنا|أعمل|أنا أعمل|شغلي|بشتغل] {profession}", "(مهنتي|ذكر مهنة)"]
      claims: ["[ما|ما هي] المهن"]
    # These are followed by the player's own words.
    worded:
      profession: [مهنتي, مهنتي هي, شغلي, أنا أعمل, بشتغل, أنا]
    lists:
      role:
        spades: [آس البستوني, البستوني, بستوني]
        hearts: [آس القلوب, القلوب, الكبة, آس الكبة, كبة]
        clubs: [آس السباتي, السباتي, سباتي]
        diamonds: [آس الديناري, الديناري, ديناري]
        inspector: [مفتش, مفتشة, المفتش, المفتشة]
        angel: [الملاك, ملاك]
      profession:
        baker: [خباز, خبازة]
        teacher: [معلم, معلمة]
        farmer: [مزارع, مزارعة]
        pilot: [طيار, قائدة طائرة]
        tailor: [خياط, خياطة]
        painter: [رسام, رسامة]
        driver: [سائق, سائقة]
        cook: [طباخ, طباخة]
        engineer: [مهندس, مهندسة]
        lawyer: [محام, محامية, محامي]
        carpenter: [نجار, نجارة]
        singer: [مطرب, مطربة]
        merchant: [تاجر, تاجرة]
        writer: [كاتب, كاتبة]
        sailor: [بحار, بحارة]
        photographer: [مصور, مصورة]
    examples:
      أرشح عمر: nominate 2
      صوت ضد ليلى: nominate 3
      اغمز لخالد: wink 4
      راقبي نور: watch 5
      فتش رقم ٢: inspect 2
      أنا معلمة: profession teacher
      مهنتي رائد فضاء: profession
      المهن: claims
      أنا المفتش: claim inspector
      اشرح آس الكبة: explain hearts
