learn-title = تعلّم الشطرنج
learn-intro = شاهد الشرح، ثم جرّب بنفسك.
learn-sign-in-for-stars = سجّل الدخول لكسب النجوم وحفظ تقدمك.
learn-solved = تم الحل!
learn-begin = بدء الدرس الأول
learn-resume = متابعة: { $stage }
learn-play-computer = اللعب ضد الحاسوب
learn-stars-of = { $earned } من { $most ->
    [one] نجمة واحدة
    [two] نجمتين
    [few] { $most } نجوم
   *[other] { $most } نجمة
  }
learn-solved-of = تم حل { $solved } من { $all ->
    [one] تمرين واحد
    [two] تمرينين
    [few] { $all } تمارين
    [many] { $all } تمرينًا
   *[other] { $all } تمرين
  }
learn-explorer = كيف تتحرك القطعة؟
topic-king = الملك
topic-queen = الوزير
topic-rook = الرخ
topic-bishop = الفيل
topic-knight = الحصان
topic-pawn = البيدق
topic-castling = التبييت
topic-en-passant = الأخذ بالتجاوز
topic-promotion = الترقية
learn-try-it = جرّب بنفسك
learn-all-lessons = كل الدروس
learn-steps = خطوات هذا الدرس
learn-watch = مشاهدة
learn-exercise = التمرين { $number }
learn-exercise-title = { $stage }: التمرين { $number }
learn-exercise-done = التمرين { $number }، { $stars ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
   *[other] { $stars } نجمة
  }
learn-play = تشغيل العرض
learn-pause = إيقاف العرض مؤقتًا
learn-stars-at = { $count ->
    [one] نجمة على { $squares }.
    [two] نجمتان على { $squares }.
   *[other] نجوم على { $squares }.
  }
learn-aim = الهدف: { $par ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $par } نقلات
   *[other] { $par } نقلة
  }.
learn-made = لعبت { $made ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $made } نقلات
   *[other] { $made } نقلة
  }. الهدف: { $par }.
learn-remember = تذكّر
learn-hint = تلميح
learn-show-move = إظهار نقلة
learn-suggestion = جرّب { $move }.
learn-no-suggestion = ابتعدت كثيرًا. ابدأ من جديد لترى الوضعية بوضوح.
learn-restart = من جديد
praise-1 = نجحت!
praise-2 = أحسنت!
praise-3 = ممتاز!
learn-over-par = لعبت { $made ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $made } نقلات
   *[other] { $made } نقلة
  }. حُلّه في { $par ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $par } نقلات
   *[other] { $par } نقلة
  } لتكسب نجمة أخرى.
learn-helped = حُلّه من أول محاولة ودون تلميح لتكسب نجمة أخرى.
learn-next = التمرين التالي
learn-stage-done = اكتمل الدرس!
learn-next-stage = التالي: { $stage }
learn-open-exercise = العودة إلى التمرين { $number }
