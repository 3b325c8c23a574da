coach-better = كانت { $better } أفضل.
coach-lost-ending = بعد التبادلات يصير { $side } في نهاية خاسرة.
coach-running-pawn = { $kind ->
    [allowed] يصل { $other }
   *[missed] كان { $other } سيصل
  } ببيدق سالك إلى { $squares }، قريبًا من الترقية إلى وزير.
coach-passed-pawn = { $kind ->
    [allowed] يحصل { $other }
   *[missed] كان { $other } سيحصل
  } على بيدق سالك في { $squares }، لا يستطيع أي بيدق من بيادق خصمه إيقافه.
coach-exposed-king = { $kind ->
    [allowed] تقلّ البيادق التي تحمي ملك { $side }.
   *[missed] كانت البيادق التي تحمي ملك { $side } ستقلّ.
  }
coach-lost-castling = { $kind ->
    [allowed] يفقد { $side } حق التبييت.
   *[missed] كان { $side } سيفقد حق التبييت.
  }
coach-doubled-pawns = { $kind ->
    [allowed] تصير
   *[missed] كانت ستصير
  } لدى { $side } بيادق مزدوجة على { $squares }، يسد أحدها طريق الآخر.
coach-isolated-pawn = { $kind ->
    [allowed] يصير
   *[missed] كان سيصير
  } لدى { $side } بيدق معزول على { $squares }، لا يستطيع بيدق آخر حمايته.
coach-isolated-pawns = { $kind ->
    [allowed] تصير
   *[missed] كانت ستصير
  } لدى { $side } بيادق معزولة على { $squares }، لا يستطيع بيدق آخر حمايتها.
coach-bishop-pair = { $kind ->
    [allowed] يفقد { $side }
   *[missed] كان { $side } سيفقد
  } ميزة الفيلين، فهما معًا يصلان إلى المربعات الفاتحة والداكنة.
coach-shut-in = { $kind ->
    [allowed] يعاني { $side }
   *[missed] كان { $side } سيعاني
  } من انحباس { $pieces }، فلا يكاد يوجد مربع للحركة.
coach-development = { $kind ->
    [allowed] يتأخر { $side }
   *[missed] كان { $side } سيتأخر
  } في نشر قطعه، مع بقاء { $pieces } في صف البداية.

coach-win-to-draw = هذه النقلة تضيّع الفوز: النتيجة الآن تعادل مع أفضل لعب.
coach-win-to-loss = هذه النقلة تقلب الفوز إلى خسارة.
coach-draw-to-loss = هذه النقلة تضيّع التعادل: المباراة الآن خاسرة مع أفضل لعب.
coach-only-moves = { $result ->
    [win] لم يكن الفوز ممكنًا إلا بلعب { $moves }.
   *[draw] لم يكن الحفاظ على التعادل ممكنًا إلا بلعب { $moves }.
  }
coach-many-moves = كانت هناك { $count ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
   *[other] { $count } نقلة
  } { $result ->
    [win] تحقق الفوز
   *[draw] تحفظ التعادل
  }، مثل { $moves }.
coach-outruns-king = { $kind ->
    [allowed] وهي تتيح للخصم { $line }: الملك خارج مربع البيدق، وأبعد من أن يلحق به.
   *[missed] وهي تفوّت { $line }: ملك الخصم خارج مربع البيدق، وأبعد من أن يلحق به.
  }
coach-enters-square = { $kind ->
    [allowed] وهي تتيح للخصم
   *[missed] وهي تفوّت
  } { $line }، وبها يدخل الملك مربع البيدق، فيستطيع أن يدرك { $pawn }.
coach-key-square = { $kind ->
    [allowed] وهي تتيح للخصم
   *[missed] وهي تفوّت
  } { $line }، وبها يبلغ الملك مربعًا مفتاحيًا يستطيع منه أن يقود { $pawn } إلى الترقية.
coach-opposition = { $kind ->
    [allowed] وهي تتيح للخصم
   *[missed] وهي تفوّت
  } { $line }، مع كسب التقابل: الملكان وجهًا لوجه، والطرف الآخر مضطر إلى اللعب.
