pairing-finished = أُجريت قرعة كل الجولات، وعددها { $rounds }
pairing-too-few = الحاضرون للجولة { $round } أقل من لاعبَين
pairing-too-many = عدد اللاعبين { $count }، والقرعة لا تتسع لأكثر من { $limit }
pairing-impossible = لا قرعة قانونية للجولة { $round }: في أحسن الأحوال يبقى بلا خصم { $count ->
    [one] اللاعب
    [two] اللاعبان
   *[other] اللاعبون
  } { $players }. بقية الاحتمالات يمنعها تكرار اللقاء، أو إعفاء ثانٍ، أو اللون نفسه ثلاث مرات متتالية أو بفارق ثلاث، أو الفصل بين لاعبين. أجرِ القرعة يدويًا، أو أنهِ البطولة هنا
pairing-too-intricate = في الجولة { $round } من مجموعات النقاط والتبديلات أكثر مما يمكن حسابه؛ أجرِ قرعتها يدويًا
pairing-not-berger = الجولة { $round } لا تطابق جداول بيرغر، فلا يمكن أخذ الجولة التالية منها
tie-break-unknown = طريقة كسر التعادل «{ $code }» ليست من بين { $codes }

trf-fault = السطر { $line }، العمود { $column }: { $fault }
trf-no-players = ليس في الملف أسطر لاعبين، وهي التي تبدأ بالرقم 001
trf-unexpected = مكان «{ $found }» يُنتظر { $expected ->
    [StartNumber] رقم بداية
    [Space] مسافة؛ أعمدة السطر في غير مواضعها
    [Opponent] رقم بداية الخصم
    [Result] نتيجة مثل 1 أو = أو 0
    [GameResult] نتيجة مباراة، لوجود خصم
    [Color] اللون w أو b
    [ByeKind] نوع الإعفاء: F أو H أو Z
    [Round] جولة من 1 إلى 999
    [FirstColor] اللون الأول، W أو B
   *[Points] عدد نقاط، مثل 0.5
  }
trf-tab = في السطر علامة جدولة، وحقوله يجب أن تُحاذى بالمسافات
trf-too-many-rounds = عدد الجولات أكثر من { $limit }
trf-twice = رقم البداية { $player } مستخدم مرتين
trf-no-such-player = لا يوجد لاعب رقمه { $player }
trf-no-result = لا نتيجة لهذه المباراة بعد
trf-disagreement = سطر اللاعب { $player } يذكر لهذه المباراة { $what ->
    [Players] لاعبَين مختلفَين
    [Colors] ألوانًا مختلفة
   *[Result] نتيجة مختلفة
  }
trf-absent-but-paired = اللاعب { $player } غائب هنا، لكنه دخل قرعة تلك الجولة
trf-unsupported = { $feature ->
    [Acceleration] التسريع غير مدعوم
    [ExtraPoints] منح نقاط إضافية غير مدعوم
    [RankByLine] ترتيب اللاعبين بحسب أسطرهم غير مدعوم
    [System] نظام القرعة هذا غير مدعوم
   *[PointsForAbsence] منح نقاط عن الغياب غير مدعوم
  }
