editor-title = محرر الوضعيات
editor-back = العودة إلى رقعة التجريب
editor-tool = الأداة
editor-move = تحريك القطع
editor-erase = إزالة القطع
editor-piece = { $color ->
    [white] { role-name } أبيض
   *[black] { role-name } أسود
  }
editor-turn = صاحب الدور
editor-castling = حق التبييت
castling-right-K = الأبيض ⁦O-O⁩
castling-right-Q = الأبيض ⁦O-O-O⁩
castling-right-k = الأسود ⁦O-O⁩
castling-right-q = الأسود ⁦O-O-O⁩
editor-en-passant = الأخذ بالتجاوز
editor-no-en-passant = لا يوجد
editor-fen = FEN
editor-start = وضعية البداية
editor-clear = مسح
editor-type = وضع قطعة
editor-type-example = م ⁦e1⁩ للأبيض، ومرة ثانية للأسود
editor-type-fault = اكتب حرف القطعة (م، و، ر، ف، ح، ب) ثم المربع، مثل م ⁦e1⁩ للملك الأبيض، واكتبه مرة ثانية ليصير أسود. علامة الطرح تفرغ المربع.
editor-placed = { editor-piece } على { $square }.
editor-cleared = المربع { $square } فارغ.
editor-practise = التجريب من هنا
editor-computer = اللعب ضد الحاسوب
