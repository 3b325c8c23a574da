practice-title = التجريب
practice-start-here = حرّك قطع الطرفين. ارجع والعب نقلة أخرى لتصنع تفريعًا.
practice-to-move = صاحب الدور
practice-unnamed-start = وضعية البداية
practice-unnamed-set-up = من وضعية مرتَّبة
practice-unnamed-chess960 = شطرنج 960
practice-take-back = التراجع عن هذه النقلة
practice-promote = جعله التفريع الرئيسي
practice-draw = رسم الأسهم بنقر مربعين
practice-at-start = وضعية البداية.
practice-alternatives = هنا { $others ->
    [one] نقلة أخرى
    [two] نقلتان أخريان
    [few] { $others } نقلات أخرى
   *[other] { $others } نقلة أخرى
  }؛ اضغط V.
practice-claim = تجوز المطالبة بالتعادل.
practice-claim-draw = المطالبة به
practice-undo = تراجع
practice-cut = حُذفت النقلات.
practice-waiting = { $reason } سيُحفظ تغييرك حالما يستجيب الخادم.

boards-title = رقعك
boards-none = تُحفظ هنا كل رقعة تعمل عليها.
boards-in-tab = ما لم تسجّل الدخول، تزول هذه الرقع بإغلاق علامة التبويب.
boards-sign-in = سجّل الدخول لتبقى هذه الرقعة بعد إغلاق علامة التبويب
boards-kept = رقعتك السابقة محفوظة.
boards-back = العودة إليها
boards-is-open = مفتوحة الآن
boards-remove = حذف { $title }
boards-really-remove = حذف { $title } نهائيًا؟

practice-tools-label = الأدوات
practice-tools-fresh = جديدة
practice-tools-boards = الرقع
practice-tools-open = استيراد
practice-tools-save = تصدير
practice-tools-edit = المحرر
practice-tools-clocks = الساعة
practice-tools-computer = الحاسوب
practice-tools-computer-hint = متابعة اللعب من هنا ضد الحاسوب

comment-open = تعليق
comment-title = تعليق على { $move }
comment-title-start = تعليق على البداية
comment-text = التعليق
comment-mark = العلامة
comment-no-mark = بلا

engine-name = المحرك
engine-exact = دقيق، من الجداول
engine-depth = العمق { $depth }
engine-thinking = يفكر…
engine-over = انتهت المباراة.
engine-bar = التقييم { $score }
engine-arrows = إظهار أسهم المحرك
engine-lines = أفضل التفريعات
people-ask = ماذا يلعب الناس هنا؟
people-rated = لاعبون بتصنيف
people-play-on = متابعة اللعب من هنا

clocks-title = ساعة للاعبَين
clocks-minutes = الدقائق لكل لاعب
clocks-increment = الثواني المضافة لكل نقلة
clocks-turn-board = قلب الرقعة بعد كل نقلة
clocks-start = ضبط الساعة
clocks-remove = إزالة الساعة
clocks-pause = إيقاف الساعة مؤقتًا
clocks-resume = تشغيل الساعة
clocks-play-on = متابعة اللعب

practice-import-title = استيراد مباراة أو وضعية
practice-import-text = PGN أو FEN
practice-import-placeholder = الصقها هنا، أو أفلت ملفًا في أي مكان من الصفحة.
practice-import-submit = فتح
practice-import-drop = أفلت ملف PGN لفتحه
practice-import-found = { count-games }.
practice-import-found-failed = { count-games }، تعذّرت قراءة { $failed } منها.
practice-import-more = في الملف أكثر مما تتسع له القائمة.
practice-import-search = بحث
practice-import-show = عرض
practice-import-all = كل المباريات
practice-import-failed-only = غير المقروءة
practice-import-game = المباراة { $number }
practice-import-no-match = لا مباراة مطابقة.
practice-import-warnings = قُرئت المباراة مع { $warnings ->
    [one] تحذير واحد
    [two] تحذيرين
    [few] { $warnings } تحذيرات
    [many] { $warnings } تحذيرًا
   *[other] { $warnings } تحذير
  }

practice-export-title = تصدير
practice-export-fen = نص FEN لهذه الوضعية
practice-export-pgn = نص PGN مع التفريعات والتعليقات
practice-export-empty = لا يوجد PGN للتصدير بعد: لا نقلات على الرقعة.
practice-export-copy = نسخ PGN
practice-export-download = تنزيل
