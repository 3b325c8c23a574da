library-no-collection = هذه المجموعة غير موجودة.
library-no-import = عملية الاستيراد هذه غير موجودة. ربما أُلغيت.
library-bad-name = الاسم سطر واحد طوله من 1 إلى { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
library-name-taken = هذا الاسم لمجموعة أخرى.
library-too-many-collections = لديك { $limit ->
    [one] مجموعة واحدة
    [two] مجموعتان
    [few] { $limit } مجموعات
   *[other] { $limit } مجموعة
  }، وهذا هو الحد الأقصى. أضف هذه المباريات إلى إحداها، أو احذف واحدة.
library-too-many-imports = يجري الآن استيراد { $limit ->
    [one] ملف واحد
    [two] ملفين
    [few] { $limit } ملفات
    [many] { $limit } ملفًا
   *[other] { $limit } ملف
  }. انتظر انتهاء ملف، أو ألغِ استيراده.
library-no-room = سعة مكتبتك { $limit } ميغابايت، ولا تتسع لهذا الملف كله. اضغطه بأداة gzip، أو احذف مجموعة، أو اطلب من صاحب الخادم إضافته للجميع.
library-game-too-large = حجم المباراة بتعليقاتها يتجاوز { $limit } كيلوبايت.
library-guessed-encoding = قُرئ النص بترميز { $encoding }. إن بدت الأسماء خاطئة فاحذف المجموعة، وأضف الملف من جديد مع اختيار ترميزه.
library-damaged = مباريات هذه المجموعة تالفة. استعد نسخة احتياطية، أو احذف المجموعة وأضف ملفاتها من جديد.

library-bad-date = «{ $text }» ليس تاريخًا. ابدأ بالسنة، مثل 2024 أو { { "2024-05" } } أو { { "2024-05-17" } }.
library-bad-material = اكتب قطع كل طرف بالحروف Q وR وB وN وP، مثل { { "RP v R" } }. النجمة تعني أي عدد من البيادق.
library-bad-result = النتيجة هي { { "1-0" } } أو { { "0-1" } } أو { { "1/2-1/2" } }.
library-color-needs-player = اكتب اسم اللاعب الذي لعب بهذا اللون.
library-no-opening = لا افتتاحية بهذا الاسم أو الرمز. جرّب جزءًا من اسمها الإنجليزي، مثل Najdorf، أو رمزًا، مثل B90.
library-name-too-common = يرد هذا الاسم في أكثر من { $limit ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $limit } مباريات
   *[other] { $limit } مباراة
  }. اكتب جزءًا أطول منه.

library-unknown-collection = لا مجموعة مرجعية باسم «{ $name }». يعرضها الأمر `tabiya library list`.
library-bad-game = المباراة { $number }: { $reason }
library-added = تمت إضافة { $games-genitive } إلى { $name }؛ المعروف من قبل: { $known }؛ { $errors }.
library-move = النقلة
library-games = المباريات
library-all = الكل
