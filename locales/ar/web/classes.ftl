class-for-teachers = هذه الصفحة للمعلمين. يستطيع مشرف الموقع تعيينك معلمًا.
class-new = صف جديد
class-new-intro = لا يرى تلاميذَ الصف إلا زملاؤهم ومعلموهم.
class-name = اسم الصف
class-name-example = 5 ب
class-create = إنشاء الصف
class-archive = الأرشيف
class-is-archived = مؤرشف
class-attendance = الحاضرون: { $present } من { $pupils }
class-taught-by = بإشراف { $names }
class-sections = أقسام صفحة الصف
class-pupils = التلاميذ
class-classmates = زملاء الصف
class-settings = الإعدادات
class-private = لا يراك ولا يرى مبارياتك إلا زملاء صفك ومعلموك.
class-present = هنا
class-tournament = بدء بطولة
class-tournament-intro = يُسجَّل التلاميذ الحاضرون فورًا. لا يرى البطولة ولا ينضم إليها إلا الصف.
class-more-about = المزيد عن { $name }
class-add-pupils = إضافة تلاميذ
class-add-intro = الصق أسماءهم، أو أفلت هنا ملف CSV من برنامج الجداول.
class-list = قائمة الأسماء
class-list-example = اسم واحد في كل سطر
class-read-list = فحص القائمة
class-names-read = ألغِ تحديد ما ليس اسم تلميذ
class-line-remark = السطر { $line }: { $text }
class-line-left-out = استُبعد السطر { $line }. { $text }
class-add-these = إضافة { $count ->
    [one] تلميذ واحد
    [two] تلميذين
    [few] { $count } تلاميذ
    [many] { $count } تلميذًا
   *[other] { $count } تلميذ
  }
class-change-list = تعديل القائمة
class-print-cards = طباعة البطاقات
class-cards-waiting = يمكن طباعة { $count ->
    [one] بطاقة جديدة واحدة
    [two] بطاقتين جديدتين
    [few] { $count } بطاقات جديدة
   *[other] { $count } بطاقة جديدة
  } ما دامت علامة التبويب هذه مفتوحة.
class-new-card = بطاقة جديدة
class-new-card-text = لم تعد البطاقة القديمة تعمل. يستطيع التلميذ مسح هذه بالكاميرا من شاشتك.
class-new-cards = بطاقات جديدة للجميع
class-new-cards-warning = تتوقف كل البطاقات القديمة عن العمل، ويُسجَّل خروج كل التلاميذ.
class-real-name = الاسم الحقيقي
class-export-pupil = تنزيل كل البيانات
class-delete-pupil = حذف هذا التلميذ
class-delete-pupil-warning = يُحذف نهائيًا حساب { $name }، مع الاسم والتصنيفات والدردشة والأعمال. تبقى للخصوم مبارياتهم، دون الاسم.
class-move = نقل إلى صف آخر
class-move-text = يحتفظ التلاميذ ببطاقاتهم ومبارياتهم وتقدمهم. وبعد النقل لا يراهم إلا الصف الجديد.
class-move-to = الصف الجديد
class-move-nowhere = ليس لديك صف آخر. أنشئ صفًا، أو اطلب من زميل أن يضيفك إلى صفه.
class-all = تحديد الكل
class-this = هذا الصف
class-chat = الدردشة
class-chat-hint = يمكن للتلميذ مراسلة خصمه أثناء المباراة.
class-language = لغة التلاميذ
class-no-language = لغة كل متصفح
class-move-up-text = في العام الدراسي الجديد يأخذ الصف اسمًا جديدًا، ويحتفظ ببطاقاته ومبارياته.
class-move-up = إلى العام التالي
class-rename = تغيير الاسم
class-archive-text = حين تنتهي دراسة الصف، انقله إلى الأرشيف.
class-do-archive = أرشفة الصف
class-archive-warning = لن يستطيع التلاميذ تسجيل الدخول، وتنتهي مبارياتهم الجارية بالاستسلام. يُحفظ كل ما عدا ذلك، ويمكنك استعادة الصف.
class-archived-text = الصف في الأرشيف، فلا يستطيع تلاميذه تسجيل الدخول.
class-bring-back = استعادته
class-delete = حذف الصف
class-delete-warning = { $count ->
    [0] يُحذف الصف نهائيًا.
    [one] يُحذف الصف نهائيًا، مع تلميذه وكل أعماله.
    [two] يُحذف الصف نهائيًا، مع تلميذيه وكل أعمالهما.
   *[other] يُحذف الصف نهائيًا، مع تلاميذه وكل أعمالهم. عدد التلاميذ: { $count }.
  }
class-teachers = المعلمون
class-teachers-intro = كل منهم يرى أسماء التلاميذ الحقيقية، وله كل صلاحياتك.
class-colleague = حساب زميل
class-add-teacher = إضافة معلم
class-remove-teacher = إزالة
class-remove-teacher-warning = لن يظهر هذا الصف بعد الآن لحساب { $name }.
card-title = بطاقات الدخول
card-intro = اطبعها قبل إغلاق علامة التبويب هذه، ثم قُصّها.
card-print = طباعة
card-back = العودة إلى الصف
card-forget = إخفاء البطاقات
card-forget-warning = تبقى صالحة، لكن لن يمكن عرضها أو طباعتها من جديد.
card-none = لا بطاقات في الانتظار. لا تُعرض البطاقة إلا عند إنشائها، فأعطِ من أضاع بطاقته واحدة جديدة.
card-qr = رمز QR لبطاقة { $name }
card-how = امسح هذا بالكاميرا، أو اكتب الرمز في { $address }
card-open-room = العنوان الذي على هذه البطاقات لا يعمل إلا على هذا الحاسوب. افتح Tabiya لأجهزة القاعة من صفحة { $link }، ثم عُد واطبع.
card-local-only = العنوان الذي على هذه البطاقات لا يعمل إلا على هذا الحاسوب. قبل الطباعة اطلب من المشرف فتح Tabiya لأجهزة القاعة.
card-sign-in = الدخول ببطاقتك
card-sign-in-intro = اكتب الرمز الذي على بطاقتك، أو امسح البطاقة بالكاميرا.
card-code = الرمز
card-no-card = الدخول باسم وكلمة مرور
card-have-card = معي بطاقة من معلمي
