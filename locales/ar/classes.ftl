class-unknown = هذا الصف غير موجود.
class-no-such-pupil = هذا التلميذ ليس في هذا الصف.
class-needs-teacher = لا ينشئ الصف إلا معلم. يستطيع مشرف الموقع تعيينك معلمًا.
class-ask-teacher = هذا للمعلم وحده. اطلبه من معلمك.
class-teacher-needs-account = هذا يتطلب حسابًا مستقلًا، لا حساب تلميذ أو ضيف.
class-last-teacher = لا بد للصف من معلم. أضف معلمًا آخر أولًا.
class-last-teacher-leaves = لديك صف ليس له معلم غيرك. أضف إليه معلمًا آخر، أو احذفه، أولًا.
class-too-many = الحد الأقصى للمعلم { $limit ->
    [one] صف واحد
    [two] صفان
    [few] { $limit } صفوف
    [many] { $limit } صفًا
   *[other] { $limit } صف
  }. احذف صفًا مؤرشفًا أولًا.
class-full = لا يتسع الصف لأكثر من { $limit ->
    [one] تلميذ واحد
    [two] تلميذين
    [few] { $limit } تلاميذ
    [many] { $limit } تلميذًا
   *[other] { $limit } تلميذ
  }.
class-name-form = طول اسم الصف من 1 إلى { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
class-unknown-language = هذه اللغة غير متوفرة في Tabiya.
class-archived = نُقل هذا الصف إلى الأرشيف. يستطيع معلمه استعادته.
class-archive-first = انقل الصف إلى الأرشيف قبل حذفه.
class-plays-apart = لا يلعب التلاميذ إلا مع زملاء صفهم ومعلميه.
class-tournament-apart = لا يلعب التلاميذ إلا في بطولات صفهم، ولا يلعب فيها غيرهم. يبدأ المعلم البطولة من صفحة الصف.

class-wrong-code = الرمز غير صحيح. انظر إلى بطاقتك من جديد، أو اطلب من معلمك بطاقة جديدة.
class-guessing-codes = كُتبت هنا رموز خاطئة كثيرة. امسح بطاقتك بالكاميرا، أو سجّل الدخول بالاسم والرمز المكتوبين عليها.

class-pupil-name-long = لا يزيد الاسم على { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
class-pupil-name-sign = في «{ $text }» العلامة «{ $sign }»، وهي لا تأتي في الأسماء.
class-pupil-name-form = «{ $text }» ليس اسمًا: الاسم يبدأ بحرف.
class-list-not-text = هذا ليس ملفًا نصيًا. احفظه من برنامج الجداول بصيغة CSV، أو انسخ الأسماء والصقها.
class-list-empty = لا أسماء في القائمة.
class-list-needs-header = قد تكون الأسماء في أكثر من عمود. أضف سطرًا أول واكتب فيه فوقها «الاسم»، أو «الاسم الأول» و«اسم العائلة».
class-list-title = عُدّ «{ $text }» عنوانًا، لا اسم تلميذ.
class-list-no-name = لا اسم في السطر «{ $text }».
class-list-open-quote = فُتحت هنا علامة اقتباس ولم تُغلق.
class-list-two-lines = يمتد الاسم على سطرين.
class-list-known = الاسم { $name } موجود في الصف من قبل.
class-list-twice = تكرر الاسم { $name } في القائمة، فعُدّ لتلميذ آخر بالاسم نفسه.
