# The Windows installer and its shortcuts. A screen reader reads these, so they have few vowel marks.

installer-title = المافيا بالسمع
installer-language = اختيار اللغة.
installer-folder = ستُثبَّت اللعبة لهذا المستخدم وحده، ثم تبدأ. تبقى الإعدادات والحسابات والألعاب كما هي. للتثبيت: مفتاح الإدخال.
installer-running = اللعبة مفتوحة الآن. يلزم إغلاقها، ثم إعادة المحاولة.
installer-failed = تعذّرت كتابة ملفات اللعبة. يلزم أن تكون في القرص مساحة كافية، وأن تكون الكتابة في المجلد مسموحة.
installer-remove = هل أزيل اللعبة من هذا الجهاز؟
installer-remove-data = هل أزيل أيضًا الإعدادات والحسابات والألعاب السابقة ونماذج الكلام المنزَّلة؟ الحساب الذي بلا كلمة مرور لا يمكن استرجاعه. للاحتفاظ بها: لا.
installer-close = لإغلاق هذه النافذة: مفتاح الإدخال.
shortcut-game = مافيا
shortcut-hands-free = مافيا بالصوت وحده
shortcut-check = مافيا، فحص الصوت
