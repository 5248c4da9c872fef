# The command line. A screen reader reads these, so they have vowel marks only where one would be guessed wrong.

cli-home = برنامج voicegame للعب المافيا بالسمع، بالمفاتيح أو بالصوت. يفتح القائمة الرئيسية إن لم يُعطَ أمرًا.
cli-play = يبدأ فورًا لعبة تدريبية مع لاعبين آليين. ومع رابط دعوة أو --server يتصل بخادم.
cli-check = يفحص السماعة والأصوات والميكروفون ونموذج الكلام وقارئ الشاشة والإعدادات، ويشرح كيفية إصلاح كل منها.
cli-understand = يعرض ما تفهمه اللعبة من التسجيلات المذكورة، وإلا فمن كل سطر في الدخل القياسي.
cli-simulate = يُجري ألعابًا بين لاعبين آليين للحكم على تشكيلة الأدوار.

option-help = يعرض هذه المساعدة.
option-version = يعرض رقم الإصدار.
option-lang = اللغة: { $languages }.
language-choice = { $code } { CODE($language) ->
        [en] للإنجليزية
        [ar] للعربية
       *[other] للغة { $language }
    }
language-choices = { $a }، أو { $b }
option-name = الاسم على الطاولة، بالحروف العربية أو اللاتينية.
option-gender = صيغة الخطاب: male للمذكر، أو female للمؤنث.
option-speech = القيمة self لصوت الراوي، أو screen-reader لقارئ الشاشة، أو both لهما معًا، أو off للنص فقط.
option-listen = القيمة off للمفاتيح فقط، أو key للكلام بعد ضغط المسافة، أو hands-free للاستماع الدائم.
option-transcript = ملف يُكتَب فيه سطر JSON لكل ما يُقال للّاعب.
option-rules = اللعبة: classic أو negotiator أو wink. الأصل classic.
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
option-phase = المرحلة التي تُجرَّب فيها السطور: vote أو confirm، أو talk لسطور المحادثة.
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

## Servers

cli-serve = يشغّل خادمًا يلعب عليه الناس معًا.
cli-accounts = يسرد حسابات الخادم، أو ما حمل منها الاسم المذكور يومًا.
cli-ban = يمنع الحساب المذكور من الخادم. يكفي أي اسم سمعه اللاعبون.
cli-reset-password = يعطي الحساب المذكور كلمة مرور جديدة، ويُخرج أجهزته منه.
option-account = رقم الحساب، بدل اسمه.
option-days = عدد أيام المنع. ومن دونه يكون المنع دائمًا.
option-no-guests = لا يُدخل إلا أصحاب الحسابات.
option-server = عنوان الخادم. وللخوادم المتعددة تُفصل العناوين بفواصل.
option-create = ينشئ غرفة على الخادم.
option-join = ينضم إلى الغرفة التي لها هذا الرمز.
option-find = ينضم إلى غرفة مفتوحة تناسب اللغة وسرعة اللعب، أو يفتح واحدة.
option-register = ينشئ حسابًا جديدًا. تُطلب كلمة المرور، أو تُقرأ من VOICEGAME_PASSWORD.
option-host = عنوان الاستماع. الأصل هذا الجهاز وحده، و 0.0.0.0 لكل الشبكات.
option-port = منفذ الاستماع. الأصل 8765، والصفر يختار منفذًا شاغرًا.
option-database = رابط قاعدة البيانات، أو ملف SQLite. الأصل server.db بجانب الإعدادات.
option-certificate = ملف PEM فيه شهادة التشفير.
option-key = ملف PEM فيه مفتاح الشهادة.
option-behind-proxy = يأخذ عنوان كل لاعب من ترويسة الوكيل X-Forwarded-For.
option-undo = يرفع المنع.
serving = الخادم يعمل على { $url }
serving-page = الصفحة على { $url }
banned = تم منع { $name }.
banned-for = تم منع { $name }. عدد الأيام: { $days }.
password-reset = كلمة مرور { $name } الجديدة في السطر التالي.
accounts-count = عدد الحسابات: { $count }.
account-line = الحساب { $number }: { $names }. آخر استعمال { $used }.
account-is-guest = زائر.
account-in-room = في الغرفة { $code }.
account-banned = ممنوع دائمًا.
account-banned-until = ممنوع حتى { $day }.
refused-which-account = يلزم اسم، أو الخيار --account ورقم.
refused-several-accounts = حمل هذا الاسم أكثر من حساب. يلزم اختيار أحدها بالخيار --account ورقمه.
refused-no-account-found = لا حساب بهذا الاسم أو الرقم.
refused-guest-has-no-password = هذا زائر، وليس له كلمة مرور.
refused-link = هذا ليس رابط دعوة. الرابط مثل http://mafia.example.org/join/123456.
unbanned = رُفع المنع عن { $name }.
refused-needs-server = الخيارات --create و --join و --find و --register تحتاج إلى --server وعنوانه.
refused-one-way-in = يُقبل خيار واحد فقط من --create و --join و --find.
refused-practice-only = الخياران --seed و --speed للتدريب فقط. للخادم سرعته الخاصة.
refused-port-in-use = المنفذ { $port } على { $host } مشغول. ربما يعمل خادم آخر.
refused-cannot-listen = تعذّر الاستماع على المنفذ { $port } في { $host }. يجب أن يكون العنوان لهذا الجهاز، والمنفذ مسموحًا به.
refused-certificate = تعذّرت قراءة الشهادة أو مفتاحها. يجب أن يكونا ملفي PEM متطابقين، بلا عبارة مرور.
package-missing = يحتاج هذا إلى حزمة بايثون { $package }، وهي غير مثبّتة. تثبيت الخادم وحده لا يكفي للّعب، ويلزم تثبيت اللعبة كاملة.
refused-database-url = هذا ليس عنوان قاعدة بيانات. المقبول ملف، أو رابط يبدأ بـ sqlite أو postgresql.
refused-database-open = تعذّر فتح قاعدة البيانات: { $cause }
refused-database-newer = قاعدة البيانات هذه من إصدار أحدث من اللعبة. يلزم التحديث.
cli-backup = ينسخ قاعدة بيانات الخادم إلى الملف الجديد المذكور، دون إيقاف الخادم.
cli-restore = ينقل محتوى النسخة الاحتياطية أو ملف SQLite المذكور إلى قاعدة بيانات فارغة، ويمكن أن تكون PostgreSQL.
option-public-url = العنوان الذي يصل به اللاعبون إلى هذا الخادم، ويبدأ بـ wss أو ws. إليه تُحيلهم الخوادم الأخرى.
option-keep-days = عدد الأيام التي تُحفظ فيها اللعبة منذ بدايتها. الأصل 30.
option-metrics-host = العنوان الذي تُعرض عليه المقاييس. الأصل هذا الجهاز وحده.
option-metrics-port = يعرض المقاييس لبرنامج Prometheus على هذا المنفذ.
copied = تم النسخ. عدد الحسابات: { $accounts }. عدد الألعاب: { $games }.
refused-public-url = الخيار --public-url يحتاج إلى عنوان كامل، مثل wss://one.example.org.
refused-backup-exists = الملف { $file } موجود من قبل، ولم يُغيَّر. يلزم اسم ملف جديد.
refused-database-not-ours = لا قاعدة بيانات لهذه اللعبة هناك، فلم يحدث شيء. يلزم التحقق من المسار.
refused-database-not-empty = قاعدة البيانات المنسوخ إليها فيها بيانات، أو يستعملها خادم. لم يُنسخ شيء. يلزم تحديد قاعدة فارغة بالخيار --database.
option-no-page = لا يقدّم صفحة للمتصفحات.
option-origin = عنوان موقع آخر يُسمح له بالاتصال، مثل https://mafia.example.org. يمكن تكراره.
refused-origin = الخيار --origin يحتاج إلى عنوان كامل، مثل https://mafia.example.org.
