study-intro = احفظ المباريات والافتتاحيات في فصول، مع تعليقاتك. شاركها، أو اجعلها ذخيرة افتتاحيات تتدرب عليها.
study-none = ليست لديك دراسة بعد. ابدأ واحدة هنا، أو احفظ رقعة التجريب في دراسة.
study-new = دراسة جديدة
study-name = الاسم
study-create = إنشاء الدراسة
study-keep = حفظ في دراسة
study-or-existing = أو أضفها إلى إحدى دراساتك
study-copy-into = إضافتها فصلًا
study-list-own = دراساتك
study-list-shared = مشتركة معك
study-by = إعداد { $name }
study-count-chapters = { $count ->
    [one] فصل واحد
    [two] فصلان
    [few] { $count } فصول
    [many] { $count } فصلًا
   *[other] { $count } فصل
  }
study-leave = إزالة { $name } من قائمتي
study-to-list = كل الدراسات
study-back = العودة إلى الدراسة
study-settings = الاسم والذخيرة
study-delete = حذف الدراسة
study-delete-text = ستُحذف دراسة { $name } نهائيًا بفصولها ونسخها السابقة، حتى عند من تشاركها معهم.
study-read-only = للقراءة فقط
study-not-in-chapter = هذه النقلة ليست في الفصل.
study-try-own = تجربتها على رقعتي
study-homework = واجب
study-download = تنزيل الدراسة كاملة
study-import = استيراد فصول
study-imported = { $count ->
    [0] لم يُضف أي فصل.
   *[other] تمت إضافة { $count ->
        [one] فصل واحد
        [two] فصلين
        [few] { $count } فصول
        [many] { $count } فصلًا
       *[other] { $count } فصل
      }.
  }

study-chapter = الفصل
study-chapters = الفصول
study-chapter-number = الفصل { $number }
study-chapter-unnamed = فصل بلا اسم
study-chapter-new = اسم الفصل الجديد
study-chapter-add = إضافة فصل
study-chapter-name-of = اسم الفصل { $number }
study-chapter-up = نقل { $name } إلى الأعلى
study-chapter-remove = إزالة { $name }
study-chapters-removed = الفصول المُزالة
study-chapter-erase = حذف نهائي
study-bring-back = استعادة

study-history = السجل
study-history-title = النسخ السابقة
study-history-intro = إذا استعدت نسخة، أُضيف الفصل بحالته الحالية إلى هذه القائمة.
study-history-none = ليست لهذا الفصل نسخة سابقة بعد.
study-version-size = { $plies ->
    [one] نصف نقلة
    [two] نصفا نقلة
    [few] { $plies } أنصاف نقلات
   *[other] { $plies } نصف نقلة
  }، { $comments ->
    [one] تعليق واحد
    [two] تعليقان
    [few] { $comments } تعليقات
    [many] { $comments } تعليقًا
   *[other] { $comments } تعليق
  }

study-share = مشاركة
study-anyone = كل من لديه الرابط
study-class = الصف { $name }
study-right-none = بلا صلاحية
study-right-read = القراءة
study-right-edit = التعديل
study-link = رابط الدراسة
study-link-local = يعمل هذا الرابط على هذا الحاسوب فقط، لأن الخادم غير مفتوح للشبكة.
study-person = اسم لاعب
study-add-person = إضافة هذا اللاعب

study-present = عرض رقعتي على الآخرين
study-presenting = يستطيع الآخرون متابعة رقعتك.
study-somebody = أحد المشاركين
study-following = أنت تتابع رقعة { $name }.
study-presents = رقعة { $name } معروضة الآن.
study-follow = متابعة

find-title = اكتشف النقلة
find-ask = اكتشف النقلة
find-ask-text = أنت تلعب { color-with }.
find-go-on = والآن اكتشف النقلة التالية.
find-done = انتهى الفصل
find-score = وجدت من أول محاولة { $found } من أصل { $asked ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $asked } نقلات
   *[other] { $asked } نقلة
  }.
find-nothing = ليس فيه نقلة لتكتشفها.
find-again = مرة أخرى
find-next = الفصل التالي

repertoire-list = ذخائر افتتاحياتك
repertoire-for = ذخيرة افتتاحيات للون
repertoire-none = لا هذا ولا ذاك
repertoire-of = ذخيرة افتتاحيات { color-for }
repertoire-rating = تصنيف خصومك
repertoire-drill = تدريب
repertoire-ask = ماذا تلعب هنا؟
repertoire-again = هذه ليست في ذخيرتك. جرّب نقلة أخرى.
repertoire-others = في ذخيرتك أيضًا { $moves }.
repertoire-no-cards = لا شيء للتدريب بعد. كل نقلة من نقلاتك في الدراسة تصير بطاقة.
repertoire-chance = ستواجه هذا في نحو { $percent } من المباريات.
repertoire-chance-rare = ستواجه هذا في أقل من { $percent } من المباريات.
repertoire-holes = الثغرات
repertoire-holes-intro = هذه أرجح الردود التي لم تُعدّ لها نقلة. اختر ردًا لتستعد له.
repertoire-holes-none = لديك جواب لكل رد مرجّح.
repertoire-left-you = خرجت عن ذخيرتك بالنقلة **{ $move }**. الذي فيها هو { $expected }.
repertoire-left-opponent = خرج خصمك عن ذخيرتك بالنقلة **{ $move }**. المتوقع فيها هو { $expected }.
repertoire-left-ended = اتبع الطرفان ذخيرتك حتى آخرها. ثم استمرت المباراة بالنقلة **{ $move }**.
repertoire-left-nobody = كانت المباراة كلها ضمن ذخيرتك.
repertoire-open = عرضها في { $name }
repertoire-prepare = إعداد جواب في { $name }
