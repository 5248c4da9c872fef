# The command line. A screen reader reads these, so they have vowel marks only where one would be guessed wrong.

cli-home = برنامج voicegame للعب المافيا بالسمع، بالمفاتيح أو بالصوت. يفتح القائمة الرئيسية إن لم يُعطَ أمرًا.
cli-play = يبدأ فورًا لعبة تدريبية مع لاعبين آليين.
cli-check = يفحص السماعة والأصوات والميكروفون ونموذج الكلام وقارئ الشاشة والإعدادات، ويشرح كيفية إصلاح كل منها.
cli-understand = يعرض ما تفهمه اللعبة من التسجيلات المذكورة، وإلا فمن كل سطر في الدخل القياسي.
cli-simulate = يُجري ألعابًا بين لاعبين آليين للحكم على تشكيلة الأدوار.

option-help = يعرض هذه المساعدة.
option-version = يعرض رقم الإصدار.
option-lang = اللغة: ar للعربية، أو en للإنجليزية.
option-name = الاسم على الطاولة، بالحروف العربية أو اللاتينية.
option-gender = صيغة الخطاب: male للمذكر، أو female للمؤنث.
option-speech = القيمة self لصوت الراوي، أو screen-reader لقارئ الشاشة، أو both لهما معًا، أو off للنص فقط.
option-listen = القيمة off للمفاتيح فقط، أو key للكلام بعد ضغط المسافة، أو hands-free للاستماع الدائم.
option-transcript = ملف يُكتَب فيه سطر JSON لكل ما يُقال للّاعب.
option-rules = قواعد اللعبة، وهي classic إن لم تُحدَّد.
option-players = عدد اللاعبين، من 5 إلى 25.
option-roles = تشكيلة الأدوار: مُعرِّفاتها، وبينها فواصل.
option-set = إعداد للّعبة، مثل pace=standard أو skips=1. يمكن تكراره.
option-seed = رقم يجعل توزيع الأدوار نفسه يتكرر.
option-speed = يضاعف سرعة ساعة الطاولة بهذا المقدار.
option-games = عدد الألعاب.
option-town = أسلوب لاعبي المدينة: random أو smart.
option-mafia = أسلوب لاعبي المافيا: random أو smart.
option-json = يطبع النتيجة بصيغة JSON.
option-understand-players = أسماء من يمكن التصويت ضدهم، بدءًا بالمقعد الأول، وبينها فواصل.
option-phase = المرحلة التي تُجرَّب فيها السطور: vote أو confirm.
option-download = موافقة على تنزيل نموذج الكلام.
option-model = نموذج الكلام: small، أو base للأجهزة الضعيفة، أو مجلد.

simulated = عدد الألعاب: { $games }. فوز المدينة: { $town }. فوز المافيا: { $mafia }. فوز المهرج: { $jester }. التعادل: { $draw }.

usage-unknown-option = لا خيار باسم { $option }. الخيار --help يسرد الخيارات كلها.
usage-option-value = الخيار { $option } تنقصه قيمته، أو لا يأخذ قيمة. الخيار --help يشرح أكثر.
usage-missing = الخيار { $option } مطلوب.
usage-choice = الخيار { $option } يقبل إحدى هذه القيم: { $known }.
usage-other = في سطر الأوامر كلمات زائدة. القيمة التي فيها مسافات توضع بين علامتي اقتباس.
refused-unknown-command = لا أمر باسم { $given }. الأوامر هي: { $known }.
refused-number = الخيار { $option } يقبل عددًا من { $least } إلى { $most }، ولا يقبل { $given }.
refused-option-too-long = قيمة أحد الخيارات طويلة جدًّا. أقصى عدد للحروف { $most }.
refused-setting-form = الخيار --set يأخذ اسمًا ثم علامة يساوي ثم قيمة، مثل pace=slow، ولا يقبل { $given }.
refused-transcript = تعذّرت كتابة السجل في { $file }. يلزم أن يكون مجلده موجودًا وقابلًا للكتابة.
