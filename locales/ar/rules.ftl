verbatim = { $text }
sentences = { $first } { $next }
list-and-more = { $rest } و{ $next }
list-or-more = { $rest } أو { $next }
list-and = { $rest } و{ $last }
list-or = { $rest } أو { $last }

side = { $color ->
    [white] الأبيض
   *[black] الأسود
  }
piece = { $role ->
    [pawn] البيدق
    [knight] الحصان
    [bishop] الفيل
    [rook] الرخ
    [queen] الوزير
   *[king] الملك
  }
    .indefinite = { $role ->
    [pawn] بيدق
    [knight] حصان
    [bishop] فيل
    [rook] رخ
    [queen] وزير
   *[king] ملك
  }
    .your = { $role ->
    [pawn] بيدقك
    [knight] حصانك
    [bishop] فيلك
    [rook] رخك
    [queen] وزيرك
   *[king] ملكك
  }
piece-at = { piece } على { $square }
    .indefinite = { piece.indefinite } على { $square }
    .your = { piece.your } على { $square }
move = { $san }

refusal-empty = اكتب نقلة مثل e4 أو Nf3 أو exd5 أو O-O أو e2e4.
refusal-pass = لا يمكنك تخطّي دورك: في الشطرنج لا بد من نقلة في كل دور.
refusal-not-a-move = «{ $text }» ليست نقلة. { refusal-empty }
refusal-must-promote = يجب أن يترقى البيدق على { $to } إلى وزير أو رخ أو فيل أو حصان. اختر { $choices }.
refusal-ambiguous = هذا ينطبق على أكثر من نقلة. اختر { $choices }.
refusal-choice = { $san } (من { $from })
refusal-false-mark = في النقلة من { $from } إلى { $to }، { $mark }. للعبها رغم ذلك اكتب { $san }.
false-capture = العلامة «x» خاطئة، فلا قطعة تؤخذ
false-en-passant = العلامة «{ { "e.p." } }» خاطئة، فلا بيدق يؤخذ بالتجاوز
false-check = العلامة «+» خاطئة، فالنقلة ليست كش
false-mate = العلامة «#» خاطئة، فالنقلة ليست كش مات
refusal-empty-square = لا قطعة على { $square }: المربع فارغ.
refusal-opponents-piece = { $owner-color ->
    [white] { $piece } من قطع الأبيض، والدور للأسود.
   *[black] { $piece } من قطع الأسود، والدور للأبيض.
  }
refusal-no-such-piece = ليس لديك { $piece-indefinite } يمكنه الذهاب إلى { $to }.
refusal-none-on-file = ليس لديك في العمود { $file } { $piece-indefinite } يمكنه الذهاب إلى { $to }.
refusal-none-on-rank = ليس لديك في الصف { $rank } { $piece-indefinite } يمكنه الذهاب إلى { $to }.
refusal-none-reaches = لا يصل { $piece-your } إلى { $to } من أي من المربعات { $squares }: { refusal-rule }.
refusal-shape = لا يستطيع { $piece } الوصول إلى { $to }: { refusal-rule }.
refusal-rule = { $piece-role ->
    [pawn] البيدق يتقدم مربعًا واحدًا، أو مربعين في نقلته الأولى، ويأخذ قطريًا
    [knight] الحصان يتحرك على شكل حرف L، مربعين في اتجاه ثم مربعًا إلى الجانب
    [bishop] الفيل يتحرك على الأقطار فقط
    [rook] الرخ يتحرك في خط مستقيم فقط، على صف أو عمود
    [queen] الوزير يتحرك على صف أو عمود أو قطر فقط
   *[king] الملك يتحرك مربعًا واحدًا في أي اتجاه
  }
refusal-stays-put = { $piece } موجود هناك أصلًا، ولا يمكنك تخطّي دورك.
refusal-own-piece = يقف { $piece-your } على { $square }، ولا يمكنك أخذ قطعك.
refusal-blocked = لا يستطيع { $piece } الوصول إلى { $to }: يسد طريقه { $blocker }.
refusal-pawn-backwards = لا يستطيع البيدق الذهاب من { $from } إلى { $to }: البيدق لا يرجع إلى الخلف أبدًا.
refusal-pawn-double-step = لا يستطيع البيدق الوصول من { $from } إلى { $to }: البيدق يتقدم مربعين في نقلته الأولى فقط.
refusal-pawn-captures-ahead = البيدق على { $from } يسد طريقه { $blocker }: البيدق يأخذ قطريًا، ولا يأخذ ما أمامه مباشرة.
refusal-pawn-captures-nothing = لا يتحرك البيدق من { $from } قطريًا إلا ليأخذ قطعة، ولا قطعة على { $to }.
refusal-en-passant-expired = لا يستطيع البيدق الأخذ من { $from } إلى { $to }: الأخذ بالتجاوز مسموح فقط فور تقدم البيدق مربعين إلى { $victim }.
refusal-cannot-promote = لا يمكن أن يترقى { $piece } عند { $to }: الترقية للبيدق وحده، حين يبلغ الصف الأخير.
refusal-promotion-role = لا يمكن أن يترقى البيدق على { $to } إلى { $piece-indefinite }: اختر وزيرًا أو رخًا أو فيلًا أو حصانًا.
refusal-pinned = { $piece } مثبَّت أمام ملكك، والذي يثبّته هو { $pinner }.
refusal-in-check = ملكك على { $king } في وضع كش من { $checker }، وهذه النقلة لا توقف الكش.
refusal-double-check = ملكك على { $king } في وضع كش مزدوج من { $first } ومن { $second }، فلا يمكن تحريك غير الملك.
refusal-into-check = { $attacker-role ->
    [king] سيصير ملكك في وضع كش على { $to } بجوار { $attacker }: الملكان لا يتجاوران أبدًا.
   *[other] سيصير ملكك في وضع كش على { $to }، فهذا المربع يهاجمه { $attacker }.
  }
refusal-protected = { $victim } يحميه { $protector }، فسيصير ملكك هناك في وضع كش.
refusal-en-passant-exposes-king = الأخذ بالتجاوز يزيل البيدقين عن { $from } و{ $victim }، فيترك ملكك على { $king } في وضع كش من { $attacker }.
refusal-castling-as-step = لا يصل الملك من { $from } إلى { $to } إلا بالتبييت، ويُكتب هكذا: { $san }.

castling-refused = { $side ->
    [king] لا يمكنك التبييت في جناح الملك
   *[queen] لا يمكنك التبييت في جناح الوزير
  }
castling-king-moved = { castling-refused }: تحرك ملكك إلى { $king }، ففقد حق التبييت.
castling-rook-gone = { castling-refused }: ليس لديك رخ على { $home }، فقد تحرك أو أُخذ.
castling-no-rook = { castling-refused }: ليس لديك رخ في تلك الجهة من ملكك الواقف على { $king }.
castling-right-lost = { castling-refused }: سبق أن تحرك ملكك على { $king } أو رخك على { $rook }، فضاع حق هذا التبييت.
castling-in-check = { castling-refused }: ملكك على { $king } في وضع كش من { $checker }.
castling-blocked = { castling-refused }: يسد الطريق { $blocker }.
castling-through-check = { castling-refused }: سيمر ملكك بالمربع { $square } الذي يهاجمه { $attacker }.
castling-into-check = { castling-refused }: سيقع ملكك في الكش على المربع { $square } الذي يهاجمه { $attacker }.

outcome-win = { $cause ->
    [checkmate] فاز { $winner } بكش مات.
    [resignation] فاز { $winner } باستسلام خصمه.
    [timeout] فاز { $winner } بالوقت.
    [abandonment] فاز { $winner }: غادر خصمه المباراة.
    [agreement] فاز { $winner } بالاتفاق.
   *[other] فاز { $winner }.
  }
outcome-draw = { $cause ->
    [stalemate] تعادل بالجمود.
    [insufficient] تعادل: لا تكفي قطع أي من الطرفين لإعطاء كش مات.
    [dead] تعادل: لم يعد كش مات ممكنًا لأي من الطرفين.
    [seventyfive] تعادل بعد 75 نقلة دون أخذ قطعة أو تحريك بيدق.
    [fivefold] تعادل: تكررت الوضعية نفسها خمس مرات.
    [fifty] تعادل بعد 50 نقلة دون أخذ قطعة أو تحريك بيدق.
    [threefold] تعادل: تكررت الوضعية نفسها ثلاث مرات.
    [agreement] تعادل بالاتفاق.
    [resignation] تعادل: استسلم طرف، لكن كش مات لم يكن ممكنًا للآخر.
    [timeout] تعادل: انتهى الوقت، لكن كش مات لم يكن ممكنًا للطرف الآخر.
    [abandonment] تعادل: غادر أحد اللاعبين المباراة.
   *[other] تعادل.
  }

rules-game-over = انتهت المباراة. { $outcome }
rules-out-of-time = جاءت النقلة بعد انتهاء الوقت.
rules-nothing-to-claim = لا تجوز المطالبة بالتعادل إلا إذا تكررت الوضعية ثلاث مرات، أو بعد 50 نقلة دون أخذ قطعة أو تحريك بيدق.
rules-too-few-moves = لم يُلعب سوى { $played ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $played } أنصاف نقلات
   *[other] { $played } نصف نقلة
  }، فلا يمكن التراجع عن { $asked ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $asked } أنصاف نقلات
   *[other] { $asked } نصف نقلة
  }.

notation-illegal = النقلة { $written } غير قانونية في هذه الوضعية
notation-ambiguous = تنطبق { $written } على أكثر من نقلة في هذه الوضعية
notation-not-san = «{ $text }» ليست نقلة بالتدوين الجبري القياسي، مثل Nf3 أو exd5
notation-not-uci = «{ $text }» ليست نقلة بتدوين UCI، مثل e2e4 أو e7e8q

position-no-king = ليس لدى { $side } ملك.
position-several-kings = لدى { $side } أكثر من ملك.
position-too-many-pieces = لدى { $side } أكثر من 16 قطعة.
position-too-many-pawns = لدى { $side } أكثر من 8 بيادق.
position-pawn-on-back-rank = لا يجوز أن يقف البيدق على { $square }، فلا مكان للبيادق في الصف الأول ولا الأخير.
position-kings-touch = لا يجوز أن يتجاور الملكان.
position-waiting-side-in-check = { $side } في وضع كش، لكن الدور للطرف الآخر.
position-too-many-checkers = { $side } في وضع كش من ثلاث قطع أو أكثر، وهذا لا ينتج عن أي نقلة.

fen-empty = نص FEN فارغ.
fen-rank-count = تحتاج الرقعة في FEN إلى 8 صفوف تفصل بينها «/»، وعددها هنا { $count }.
fen-rank-length = الصف { $rank } في FEN، وهو «{ $text }»، لا يصف 8 مربعات بالضبط.
fen-piece = الرمز { $letter } في FEN ليس حرف قطعة (KQRBNP أو kqrbnp) ولا رقمًا من 1 إلى 8.
fen-turn = صاحب الدور في FEN يجب أن يكون «w» أو «b»، لا «{ $text }».
fen-castling = حقوق التبييت في FEN يجب أن تكون «-» أو من حروف KQkq أو حروف الأعمدة، لا «{ $text }».
fen-en-passant = حقل الأخذ بالتجاوز في FEN يجب أن يكون «-» أو مربعًا، لا «{ $text }».
fen-counter = عدّادا النقلات في FEN يجب أن يكونا عددين صحيحين من 0 إلى 4294967295، لا «{ $text }».
fen-trailing = في نص FEN زيادة بعد حقوله الستة: «{ $text }».

control-syntax = «{ $text }» ليس نظام وقت. اكتب الدقائق والثواني مثل { { "5+3" } }، أو { { "15d5" } } للتأخير، أو { { "40/90,30" } } للفترات، أو { { "5+0:3+0" } } للأبيض والأسود.
control-no-time = يحتاج نظام الوقت إلى وقت أو إلى زيادة.
control-too-long = لا يجوز أن تتجاوز أي مدة في نظام الوقت سنة.
control-period-count = عدد الفترات في نظام الوقت من 1 إلى { $limit }.
control-endless-period = تحتاج كل فترة عدا الأخيرة إلى عدد من النقلات، مثل { { "40/90,30" } }.
