coach-chance = { $kind ->
    [allowed] هذه النقلة تتيح للخصم
    [threat] التهديد هو
    [answer] عندها يكون الجواب
   *[missed] هذه النقلة تفوّت
  }
coach-profit = { $kind ->
    [allowed] فيتمكن { $winner } من كسب { $gain }
    [threat] وبذلك سيتمكن { $winner } من كسب { $gain }
    [answer] وبذلك سيتمكن { $winner } من كسب { $gain }
   *[missed] وكان { $winner } سيتمكن من كسب { $gain }
  }
coach-taking = { $is_all ->
    [true] يكسبه الخصم بلعب { $line }
   *[false] يتمكن الخصم من كسب { $gain } بلعب { $line }
  }
coach-mate-length = { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }

coach-unproved = كانت { $better } أفضل؛ أما بعد هذه النقلة فأقوى تكملة هي { $line }.
coach-draw = هذه النقلة تسمح بانتهاء المباراة بالتعادل؛ كانت { $better } أفضل.

coach-stalemate = هذا تعادل بالجمود: { $stuck } ليس في وضع كش وليست لديه نقلة قانونية، لذا كانت { $better } أفضل.
coach-stalemate-line = { coach-chance } { $line }، وهو تعادل بالجمود.
coach-stalemate-later = { coach-chance } { $line } التي تؤدي إلى تعادل بالجمود.
coach-mate-at-once = { coach-chance } كش مات بالنقلة { $line }.
coach-mate-line = { coach-chance } كش مات في { coach-mate-length }: { $line }.
coach-mate-later = { coach-chance } كش مات في { coach-mate-length }، بدءًا بالنقلة { $line }.
coach-back-rank-at-once = { coach-chance } مات الصف الأخير بالنقلة { $line }: الملك تحبسه قطعه.
coach-back-rank-line = { coach-chance } مات الصف الأخير في { coach-mate-length }: { $line }.
coach-back-rank-later = { coach-chance } مات الصف الأخير في { coach-mate-length }، بدءًا بالنقلة { $line }.

coach-costly-capture = هذا الأخذ يكلّف أكثر مما يكسب: يتمكن الخصم من كسب { $gain } بلعب { $line }.
coach-left-undefended = هذه النقلة تترك { $piece } بلا حماية: { coach-taking }.
coach-put-undefended = هذه النقلة تضع { $piece } حيث لا حماية له: { coach-taking }.
coach-left-attacked = هذه النقلة تترك { $piece } تحت هجوم { $taker-indefinite }: { coach-taking }.
coach-put-attacked = هذه النقلة تضع { $piece } حيث يهاجمه { $taker-indefinite }: { coach-taking }.
coach-left-outnumbered = هذه النقلة تترك { $piece } بلا حماية كافية: { coach-taking }.
coach-undefended-missed = هذه النقلة تغفل عن أن { $piece } بلا حماية: { $is_all ->
    [true] كان يمكن كسبه
   *[false] كان يمكن كسب { $gain }
  } بلعب { $line }.
coach-recapture-missed = هذه النقلة تفوّت الرد بأخذ { $piece } بالنقلة { $line }.
coach-exchange-missed = هذه النقلة تفوّت كسب { $gain } بلعب { $line }.

coach-and-later = { $first } ثم لاحقًا { $later }
coach-fork = { coach-chance } { $line }، مع شوكة تصيب { $targets }؛ { coach-profit }.
coach-double-attack = { coach-chance } { $line }، مع مهاجمة { $targets } في وقت واحد؛ { coach-profit }.
coach-mate-threat = { coach-chance } { $line }، { $kind ->
    [threat] مع خطر المات
   *[other] مع التهديد بالمات
  } بالنقلة { $threat }؛ { coach-profit }.
coach-pin = { coach-chance } { $line }، مع تثبيت { $front } أمام { $back }؛ { coach-profit }.
coach-attack-on-pinned = { coach-chance } { $line }، مع مهاجمة { $front } وهو مثبَّت أمام { $back }؛ { coach-profit }.
coach-standing-pin = { coach-chance } { $line }، بينما { $front } مثبَّت أمام { $back }؛ { coach-profit }.
coach-pinned-guard = { coach-chance } { $line }، ولا يستطيع { $guard } الأخذ لأنه مثبَّت أمام الملك؛ { coach-profit }.
coach-skewer = { coach-chance } { $line }، مع سيخ يصيب { $front } ومن خلفه { $back }؛ { coach-profit }.
coach-discovered-check = { coach-chance } { $line }، مع كش مكشوف من { $slider }؛ { coach-profit }.
coach-discovered-attack = { coach-chance } { $line }، مع هجوم مكشوف من { $slider } يستهدف { $target }؛ { coach-profit }.
coach-double-check = { coach-chance } { $line }، مع كش مزدوج؛ { coach-profit }.
coach-trap = { coach-chance } { $line }، مع محاصرة { $victim }؛ { coach-profit }.
coach-captured-defender = { coach-chance } { $line }، مع أخذ قطعة تحمي { $victim }؛ { coach-profit }.
coach-deflection = { coach-chance } { $line }، مع إبعاد { $defender } عن حماية { $victim }؛ { coach-profit }.
coach-intermezzo = { coach-chance } { $line }، حيث لا وقت لإنقاذ { $victim }؛ { coach-profit }.
coach-overload = { coach-chance } { $line }، مع مهاجمة { $victim } وهو لا يستطيع الابتعاد دون خسارة؛ { coach-profit }.
coach-pressure = { coach-chance } { $line }، مع ملاحقة { $victim }؛ { coach-profit }.
coach-promotion-threat = { coach-chance } { $line }، { $kind ->
    [threat] مع خطر الترقية
   *[other] مع التهديد بالترقية
  }؛ { coach-profit }.
coach-promotion = { coach-chance } { $line }، مع ترقية بيدق؛ { coach-profit }.
coach-wins = { coach-chance } { $line }، { coach-profit }.
coach-wins-later = { coach-chance } { $line }، { $kind ->
    [allowed] وبعدها يتمكن { $winner } من كسب { $gain }
    [threat] وبعدها سيتمكن { $winner } من كسب { $gain }
    [answer] وبعدها سيتمكن { $winner } من كسب { $gain }
   *[missed] وبعدها كان { $winner } سيتمكن من كسب { $gain }
  }.

coach-line = { coach-chance } { $line }.
coach-defence-fails = لنفرض أن الرد جاء بالنقلة المغرية { $defence }.

coach-perpetual = { coach-chance } { $line }، { $kind ->
    [allowed] فيتعادل { $checker } بتكرار الكش دون توقف
   *[missed] وكان { $checker } سيتعادل بتكرار الكش دون توقف
  }.

coach-piece = { $role ->
    [pawn] البيدق على { $square }
    [knight] الحصان على { $square }
    [bishop] الفيل على { $square }
    [rook] الرخ على { $square }
    [queen] الوزير على { $square }
   *[king] الملك
  }

coach-pawns = { $count ->
    [one] بيدق
    [two] بيدقين
    [3] ثلاثة بيادق
    [few] { $count } بيادق
   *[other] { $count } بيدقًا
  }
coach-knights = { $count ->
    [one] حصان
    [two] حصانين
    [3] ثلاثة أحصنة
    [few] { $count } أحصنة
   *[other] { $count } حصانًا
  }
coach-bishops = { $count ->
    [one] فيل
    [two] فيلين
    [3] ثلاثة أفيال
    [few] { $count } أفيال
   *[other] { $count } فيلًا
  }
coach-rooks = { $count ->
    [one] رخ
    [two] رخين
    [3] ثلاثة رخاخ
    [few] { $count } رخاخ
   *[other] { $count } رخًا
  }
coach-queens = { $count ->
    [one] وزير
    [two] وزيرين
    [3] ثلاثة وزراء
    [few] { $count } وزراء
   *[other] { $count } وزيرًا
  }
coach-minor-pieces = { $count ->
    [one] قطعة
    [two] قطعتين
    [3] ثلاث قطع
    [few] { $count } قطع
   *[other] { $count } قطعة
  }
coach-trade = { $won } مقابل { $paid }
coach-points = ما قيمته { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }

coach-comment = { $judgement ->
    [inaccuracy] هفوة. { $why }
    [mistake] خطأ. { $why }
   *[blunder] خطأ فادح. { $why }
  }
coach-sequel = أفضل لعب بعد ذلك: { $line }.

coach-motif = { $motif ->
    [hangingPiece] القطع المعلّقة
    [losingExchange] التبادلات الخاسرة
    [fork] الشوكة
    [pin] التثبيت
    [skewer] السيخ
    [discoveredAttack] الهجوم المكشوف
    [doubleCheck] الكش المزدوج
    [trappedPiece] القطع المحاصَرة
    [capturingDefender] أخذ المدافع
    [deflection] الإبعاد
    [intermezzo] النقلات البينية
    [doubleAttack] الهجوم المزدوج
    [mateThreat] التهديد بالمات
    [overloading] القطع المثقلة
    [advancedPawn] التهديد بالترقية
    [promotion] الترقية
    [backRankMate] مات الصف الأخير
    [mate] كش مات
    [stalemate] الجمود
    [pressure] هجمات تحقق مكسبًا ماديًا
    [failedDefence] الفخاخ
    [threat] التهديدات
    [perpetualCheck] الكش الدائم
    [lostWin] تضييع الفوز في النهايات
    [lostDraw] تضييع التعادل في النهايات
    [pawnSquare] مربع البيدق
    [keySquare] المربعات المفتاحية
    [opposition] التقابل
    [lostEnding] تبادلات تقود إلى نهاية خاسرة
    [runningPawn] البيادق القريبة من الترقية
    [passedPawn] البيادق السالكة
    [exposedKing] الملك المكشوف
    [lostCastling] ضياع حق التبييت
    [doubledPawns] البيادق المزدوجة
    [isolatedPawn] البيادق المعزولة
    [bishopPair] ميزة الفيلين
    [shutInPiece] القطع المحبوسة
    [development] نشر القطع
   *[advantage] تكتيكات أخرى
  }

puzzle-file-unreadable = تعذّرت قراءته: { $cause }
puzzle-file-no-header = ليس جدول ألغاز: لا صف في أعلاه يسمّي العمودين FEN وMoves
puzzle-file-not-text = ليس نصًا، أو هو بترميز UTF-16 دون علامة ترتيب البايتات، فيحتاج إلى --encoding utf-16le
puzzle-file-long-row = فيه صف يتجاوز ميغابايت، أو علامة اقتباس لم تُغلق
puzzle-file-row = السطر { $line } ليس لغزًا: { $cause }

puzzle-no-fen = ينقصه نص FEN
puzzle-no-solution = ينقصه الحل
puzzle-bad-number = { $column ->
    [deviation] انحراف تصنيفه «{ $text }» ليس عددًا من { $least } إلى { $most }
   *[rating] تصنيفه «{ $text }» ليس عددًا من { $least } إلى { $most }
  }
puzzle-bad-theme = «{ $text }» ليس موضوعًا، فالموضوع كلمة قصيرة من حروف وأرقام
puzzle-too-many-themes = فيه { $count ->
    [one] موضوع واحد
    [two] موضوعان
    [few] { $count } مواضيع
    [many] { $count } موضوعًا
   *[other] { $count } موضوع
  }، وهذا أكثر بكثير مما في أي لغز
puzzle-too-many-cells = خلاياه أكثر من أعمدة الجدول؛ ضع الخلايا التي فيها فواصل بين علامتي اقتباس
puzzle-open-quote = فيه علامة اقتباس لم تُغلق، فشملت الصفوف التي تحته
puzzle-repeated-column = صف العناوين يذكر أحد أعمدته مرتين
puzzle-bad-fen = نص FEN فيه خاطئ: { $cause }
puzzle-bad-move = نقلته رقم { $number }، وهي «{ $text }»، ليست نقلة قانونية بتدوين UCI
puzzle-unpaired-moves = يجب أن تبدأ نقلاته بنقلة الخصم وتنتهي بنقلة من يحلّه، لكن عددها { $count }
puzzle-too-long = فيه أكثر من { $most ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $most } نقلات
   *[other] { $most } نقلة
  }
