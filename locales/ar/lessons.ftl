lesson-moves-do-not-fit = هذه النقلات لا تناسب التمرين. { $refusal }
lesson-out-of-turn = ليس الدور للمتعلم بعد هذه النقلات.
lesson-too-long = هذه نقلات كثيرة على تمرين واحد. ابدأه من جديد.
lesson-checkmate = كش مات!
lesson-stalemate-only-draws = جمود! الملك ليس في وضع كش ولا يستطيع الحركة، فهذا تعادل فقط.

lesson-wrong-square = هذا هو المربع { $square }. ابحث عن { $wanted }.
lesson-caught = { $hunter } يأخذ { $prey-your }.
lesson-stars-collected = جمعت كل النجوم.
lesson-all-captured = أخذتها كلها.
lesson-square-found = نعم، هذا هو المربع { $square }.
lesson-all-home = كل قطعة في مكانها.
lesson-no-way = لا طريق من هنا لإكمال التمرين.
lesson-home-already = كانت هذه القطعة في مكانها أصلًا.

lesson-no-attack = هذه النقلة لا تهاجم الملك.
lesson-check = كش!
lesson-safe-check = كش، وقطعتك في أمان.
lesson-attacker-captured = أخذت القطعة المهاجِمة.
lesson-king-ran = هرب ملكك إلى مكان آمن.
lesson-check-blocked = صددت الكش.

lesson-still-has-move = ما زالت لدى { $side } نقلة.
lesson-king-captures = الملك يأخذ { $piece-your }.
lesson-no-mate-in-time = بعد هذا الرد لا تكفي النقلات الباقية للمات.
lesson-not-check = ليس في هذه النقلة كش أصلًا. هاجم الملك!
lesson-checker-captured = كش، لكنه ليس مات: يمكن أخذ قطعتك.
lesson-king-runs = كش، لكنه ليس مات: يستطيع الملك الهرب.
lesson-check-can-be-blocked = كش، لكنه ليس مات: يمكن صدّه.
lesson-check-is-no-stalemate = هذا كش. في الجمود لا شيء يهاجم الملك.
lesson-stalemate = جمود: لا كش ولا نقلة. انتهت المباراة بالتعادل.
lesson-repetition = تكررت الوضعية نفسها ثلاث مرات، وهذا تعادل.
lesson-fifty-moves = خمسون نقلة دون أخذ قطعة أو تحريك بيدق تعني التعادل. ابدأ من جديد.

lesson-castled = صار ملكك في مأمن، ورخك جاهز للعب.
lesson-castling-lost = لا تبييت بملك أو رخ سبق أن تحرك.
lesson-not-castling = هذا ليس تبييتًا. حرّك الملك مربعين نحو الرخ.
lesson-cannot-wait = لا يستطيع خصمك الانتظار وهو في وضع كش. يكفي أن تفتح الطريق.
lesson-no-nearer = هذه النقلة لا تقرّبك من التبييت.
lesson-en-passant = أمسكت به وهو يعبر!
lesson-not-en-passant = هذا ليس أخذًا بالتجاوز، وقد ضاعت الفرصة الآن.

lesson-allows-mate = بهذا يستطيع { $opponent } أن يفرض كش مات.
lesson-loses-piece = يأخذ { $opponent } { $piece-your } ويخرج رابحًا.
lesson-loses-points = بعد هذا الرد تخسر { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lesson-wins-points = كسبت { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lesson-can-win-more = هذه النقلة تكسب { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }، لكن يمكنك كسب أكثر.
lesson-safe = أنت الآن في أمان.
lesson-wins-nothing = هذه النقلة لا تكسب شيئًا. انظر من جديد.

lesson-centre = أخذ بيدقك نصيبه من المركز.
lesson-not-centre = هذه النقلة لا تضع بيدقًا جديدًا في أحد مربعات المركز الأربعة.
lesson-developed = دخلت اللعبَ قطعة جديدة.
lesson-not-developing = هذه النقلة لا تُخرج حصانًا ولا فيلًا.
lesson-queen-too-early = لا تستعجل إخراج الوزير. ابدأ بالحصانين والفيلين.
lesson-moved-twice = هذه القطعة خرجت من قبل. أخرج قطعة ما زالت في مكانها.
lesson-knight-on-rim = على الحافة لا يصل الحصان إلا إلى نصف عدد المربعات. اتجه إلى المركز.
lesson-blocks-pawn = قطعتك هناك تسد طريق بيدقك المركزي.

lesson-converted = صار تفوقك كافيًا. لم يبقَ إلا مات تعرف طريقته.
lesson-win-gone = هذه النقلة تضيّع الفوز. بعد هذا الرد لن تستطيع فرضه.
lesson-no-win-in-sight = بعد هذا الرد لا يرى الحاسوب فوزًا لك. جرّب نقلة أخرى، أو ابدأ من جديد.
lesson-draw-gone = هذه نقلة خاسرة. بعد هذا الرد يستطيع خصمك أن يفرض الفوز.
lesson-no-draw-in-sight = بعد هذا الرد لا يرى الحاسوب سبيلًا إلى إنقاذك. جرّب نقلة أخرى، أو ابدأ من جديد.
lesson-nothing-to-win-with = لم تبقَ بيادق، ولا يستطيع خصمك فرض الفوز. لقد حافظت على التعادل.
lesson-held = لقد حافظت على التعادل.
