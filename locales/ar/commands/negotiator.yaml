# Added to the shared commands, in this game only.

games:
  negotiator:
    commands:
      choose: ["و <target>", "و{name}", "و{seat}"]
      negotiate: [تفاوض مع <target>, "[<i>] (تفاوض|تفاوضي|أتفاوض|التفاوض|فاوض|أفاوض) [مع] [<target>]", "[<i>] (جند|جندي|أجند) <target>"]
      warn: [أنذر <target>, "[<i>] (أنذر|أنذري|إنذار|حذر|حذري) [[إلى] <target>|<for>]"]
      expel: [إقصاء <target>, "[<i>] (أقص|أقصي|إقصاء|استبعد|استبعدي) [<target>]"]
      only: [فقط <target>, "(فقط|بس) ضد <target>", "ضد <target> (فقط|بس)", الجولة كلها, جواب واحد للجولة, فقط]
    worded:
      only: [فقط, فقط ضد, بس ضد]
    lists:
      finding:
        recruit: [مجند, مجندة, المجند, المجندة]
        not-recruit: [غير مجند, غير مجندة, ليس المجند, ليست المجندة, مش مجند, مو مجند]
      role:
        sniper: [قناص, قناصة, القناص, القناصة]
        armoured: [مدرع, مدرعة, المدرع, المدرعة, صاحب الدرع, صاحبة الدرع]
        reporter: [مراسل, مراسلة, المراسل, المراسلة, صحفي, صحفية, الصحفي, الصحفية]
        mafioso: [مجرم, مجرمة, المجرم, المجرمة, مافيا عادي, مافيا عادية, المافيا العادي, المافيا العادية]
        negotiator: [مفاوض, مفاوضة, المفاوض, المفاوضة]
        recruit: [مجند, مجندة, المجند, المجندة]
    examples:
      تفاوض مع عمر: negotiate 2
      بدي أجند رقم أربعة: negotiate 4
      احم سارة وعمر: protect 1 2
      احمي ٣ و ٥: protect 3 5
      اسأل عن ليلى: investigate 3
      أنا المراسلة ونور مجندة: claim reporter 5 recruit
      اشرح القناص: explain sniper
      اشرح المافيا العادي: explain mafioso
      أنا صاحبة الدرع: claim armoured
      أنا الصحفية ونور مجندة: claim reporter 5 recruit
      أنا المحقق وعمر مافيا: claim detective 2 mafia
      إقصاء خالد: expel 4
      أصوت بنعم: aye
