# What is said to the table for all to recall.

commands:
  accuse: [اتهم <target>, "[<i>] (اتهم|اتهمي|بتهم|اتهام) [<target>]", "[<i>] (أشك|بشك|شاك|شاكك|شاكة) (في <target>|ب{name})", "[أظن|أعتقد] [أن] <target> (مافيا|من المافيا)"]
  defend: [دافع عن <target>, "[<i>] (دافع|دافعي|أدافع|بدافع|دفاع|الدفاع) [عن] [<target>]", "[<i>] (أثق|بثق|واثق|واثقة) (في <target>|ب{name})", "[أظن|أعتقد] [أن] <target> (بريء|بريئة|مش مافيا|مو مافيا|ليس من المافيا|ليست من المافيا)"]
  claim:
    - أعلن أنني {role} <target> {finding}
    - "(أعلن|إعلان) [أنني|دور|دوري]"
    - "(أعلن [أنني|أني]|أنا) {role} [([و|وأن] <target>|و{name}) {finding}]"
  ask:
    - اسأل <target>
    - "<suspect> [[يا] <target>]"
    - "[يا] <target> <suspect>"
    - (اسأل|اسألي) [الجميع|<target>]
  why:
    - لماذا <target>
    - "<why> [[يا] <target>|أنا]"
    - "[يا] <target> <why>"
    - <why> (تتهم|تتهمين|تشك في|تشكين في) <target>
  question:
    - اسأل <target> {topic}
    - "[يا] <target> {topic}"
    - "{topic} [يا] <target>"
    - طرح سؤال
  ask-about: [ما رأيكم في <target>, "(ما|شو|إيه) (رأيكم|رأيك) (في <target>|ب{name})", سؤال عن لاعب]
  reason: ["اتهم <target> بسبب {reason}", "أتهم <target> بسبب {reason}", اتهام مع حجة, "حجة [ضد <target>]"]

lists:
  topic:
    your-role: [ما دورك, ما هو دورك, شو دورك, دورك إيه]
    your-findings: [ماذا اكتشفت, ماذا وجدت, ما نتيجتك]
    your-vote: [ضد من ستصوت, ضد من ستصوتين, لمن ستصوت, لمن ستصوتين]
    skipping: [هل نتخطى, نتخطى]
  reason:
    has-voted: [التصويت, تصويته, تصويتها]
    has-defended: [الدفاع, دفاعه, دفاعها]
    has-accused: [الاتهام, اتهامه, اتهامها]
    has-switched: [تغيير الرأي]
    has-claimed: [الادعاء, ادعائه, ادعائها]
    is-silent: [السكوت, سكوته, سكوتها]

rules:
  suspect: "((فيمن|في من|بمن) (تشك|تشكين|تشكون)|من (تتهم|تتهمين|تتهمون)|(شاكك|شاكة|بتشك|بتشكوا) (في مين|بمين)|(ما|شو|إيه) (رأيك|رأيكم))"
  why: "(لماذا|ليش|ليه|علاش|ما السبب)"

examples:
  فيمن تشكون؟: ask
  بمن تشك يا عمر؟: ask 2
  اسأل ليلى: ask 3
  لماذا؟: why
  لماذا أنا؟: why
  ليش يا خالد: why 4
  لماذا تشك في نور؟: why 5
  ما دورك يا ليلى؟: question 3 your-role
  يا عمر هل نتخطى: question 2 skipping
  ما رأيكم في نور؟: ask-about 5
  أتهم خالد بسبب سكوته: reason 4 is-silent
