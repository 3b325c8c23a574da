piece-letters = ♔/م ♕/و ♖/ر/ط/ق ♗/ف ♘/ح ♙/ب

board-describe = رقعة شطرنج. الأبيض: { $white }. الأسود: { $black }.
board-no-pieces = لا قطع
board-piece = { role-name } على { $square }
board-promote-to = الترقية إلى { role-name }
board-cancel-promotion = إلغاء الترقية
board-type-move = اكتب نقلة
board-type-move-example = اكتب نقلة، مثل ⁦e4⁩ أو ⁦Nf3⁩
board-illegal = نقلة غير قانونية
board-failure = لم تُرسل
board-moves = النقلات
board-no-moves = لا نقلات بعد.
board-first = وضعية البداية
board-previous = النقلة السابقة
board-next = النقلة التالية
board-last = آخر نقلة
board-flip = قلب الرقعة
board-clock = ساعة { color-name }
board-ahead = تفوق مادي بمقدار { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }

spoken-move = { role-name } { $from } إلى { $to }
spoken-capture = { role-name } { $from } يأخذ على { $to }
spoken-promotion = { $move } ويترقى إلى { role-name }
spoken-short-castle = تبييت في جناح الملك
spoken-long-castle = تبييت في جناح الوزير
spoken-check = { $move }، كش
spoken-mate = { $move }، كش مات
spoken-turn = { color-name }: { $move }
