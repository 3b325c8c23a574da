review-title = مراجعة: { $white } ضد { $black }
review-heading = مراجعة المباراة
review-to-game = العودة إلى المباراة
review-to-coach = العودة إلى المدرب
review-download = تنزيل PGN مع التعليقات
review-explore = فتح في رقعة التجريب
review-side-title = تغيير لونك
review-side-you = لعبت { color-with }
review-side-intro = كان الأبيض مع { $white } والأسود مع { $black }. تصير أخطاء لونك بطاقاتك.
review-side-label = كان لونك
review-side-neither = لم ألعب
review-clock = بقي على الساعة { $time }
review-status-idle = هذه المباراة ليست في قائمة الانتظار.
review-status-next = المدرب على وشك البدء.
review-status-waiting = في انتظار المدرب: { $ahead ->
    [one] مراجعة واحدة
    [two] مراجعتان
    [few] { $ahead } مراجعات
   *[other] { $ahead } مراجعة
  } قبل هذه.
review-status-running = المدرب يراجع المباراة.
review-status-leave = يمكنك مغادرة الصفحة. ستُحفظ المراجعة.
review-status-progress = تقدم المراجعة
review-status-start = بدء المراجعة
review-player = اللاعب
review-accuracy = الدقة
judgement-inaccuracy = هفوة
judgement-inaccuracy-heading = الهفوات
verdict-inaccuracy = النقلة { $move } هفوة
show-next-inaccuracy = { color-name }: { $count ->
    [one] هفوة واحدة
    [two] هفوتان
    [few] { $count } هفوات
   *[other] { $count } هفوة
  }. عرض التالية.
judgement-mistake = خطأ
judgement-mistake-heading = الأخطاء
verdict-mistake = النقلة { $move } خطأ
show-next-mistake = { color-name }: { $count ->
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
  }. عرض التالي.
judgement-blunder = خطأ فادح
judgement-blunder-heading = الأخطاء الفادحة
verdict-blunder = النقلة { $move } خطأ فادح
show-next-blunder = { color-name }: { $count ->
    [one] خطأ فادح واحد
    [two] خطآن فادحان
    [few] { $count } أخطاء فادحة
    [many] { $count } خطأً فادحًا
   *[other] { $count } خطأ فادح
  }. عرض التالي.
judgement-praise = نقلة موفّقة
verdict-praise = النقلة { $move } موفّقة
level-moments = أكثر ما تتعلم منه
level-praised = نقلات موفّقة
level-rating = للاعب تصنيفه
review-graph = تبدأ فرص فوز الأبيض عند ⁦{ $start }%⁩، وتتراوح بين ⁦{ $least }%⁩ و⁦{ $most }%⁩، وتنتهي عند ⁦{ $end }%⁩.
review-chances = فرص فوز الأبيض: ⁦{ $percent }%⁩ ({ $score })
review-swing = تهبط فرص { color-name } من ⁦{ $before }%⁩ إلى ⁦{ $after }%⁩.
review-ready = المراجعة جاهزة.
review-intro = استعرض المباراة نقلة نقلة، أو انتقل مباشرة إلى الأخطاء.
arrow-better = النقلة الأفضل
arrow-reply = رد الخصم
arrow-attack = ما يُهاجَم بعده
review-flawless = لم يجد المدرب ما ينبّه إليه.
verdict-best = النقلة { $move } هي اختيار المحرك
verdict-sound = النقلة { $move } سليمة
review-preferred = فضّل المحرك { $san }، بفارق لا يُذكر.
line-better = الأفضل
line-refutation = التفنيد
review-leave-line = العودة إلى نقلات المباراة
review-lesson = الدرس: { $title }
review-first-fault = الخطأ الأول
review-next-fault = الخطأ التالي
review-drill = التدرب على { $cards ->
    [one] بطاقة واحدة
    [two] بطاقتين
    [few] { $cards } بطاقات
   *[other] { $cards } بطاقة
  }
