pgn-remark = السطر { $line }، العمود { $column }: { $reason }

pgn-unreadable = تعذّرت قراءة الملف: { $fault }.
pgn-unreadable-further = تعذّرت قراءة بقية الملف: { $fault }.
input-other-format = { $format ->
    [zip] هو أرشيف zip أو مستند مكتبي. فكّ ضغطه، أو احفظه نصًا عاديًا
    [bzip2] هو أرشيف bzip2. فكّ ضغطه أولًا
    [xz] هو أرشيف xz. فكّ ضغطه أولًا
    [seven-zip] هو أرشيف 7z. فكّ ضغطه أولًا
    [rar] هو أرشيف RAR. فكّ ضغطه أولًا
    [pdf] هو مستند PDF. احفظ نصه في ملف نصي عادي
    [rtf] هو مستند نص منسّق. احفظه نصًا عاديًا
    [office] هو مستند مكتبي. احفظه نصًا عاديًا
   *[utf-32] هو نص بترميز UTF-32. احفظه بترميز UTF-8
  }
input-cut-short = أرشيف { $format } مبتور
input-damaged = أرشيف { $format } تالف ({ $detail })
input-unknown-encoding = «{ $name }» ليس ترميزًا معروفًا. حدد ترميزًا مثل utf-8 أو utf-16le أو windows-1250 أو windows-1251 أو windows-1252.
pgn-zero-bytes = هنا بايتات صفرية: الملف تالف، أو ليس نصًا، أو هو بترميز UTF-16 دون علامة ترتيب البايتات في أوله. احفظه بترميز UTF-8، أو حدد ترميزه، مثل { { "--encoding utf-16le" } }.
pgn-no-game = لم يُعثر على مباراة، بل على «{ $text }» فقط.
pgn-text-skipped = أُهمل نص خارج المباراة: «{ $text }».

pgn-game-too-long = تتجاوز المباراة الحد الأقصى، وهو { $limit } بايت.
pgn-comment-too-long = يتجاوز التعليق الحد الأقصى، وهو { $limit } بايت.
pgn-tag-too-long = يتجاوز الوسم الحد الأقصى، وهو { $limit } بايت.
pgn-too-many-tags = تتجاوز المباراة الحد الأقصى، وهو { $limit ->
    [one] وسم واحد
    [two] وسمان
    [few] { $limit } وسوم
    [many] { $limit } وسمًا
   *[other] { $limit } وسم
  }.
pgn-too-many-plies = تتجاوز المباراة الحد الأقصى، وهو { $limit ->
    [one] نصف نقلة
    [two] نصفا نقلة
    [few] { $limit } أنصاف نقلات
   *[other] { $limit } نصف نقلة
  }.
pgn-too-many-variations = تتجاوز المباراة الحد الأقصى، وهو { $limit ->
    [one] تفريع واحد
    [two] تفريعان
    [few] { $limit } تفريعات
    [many] { $limit } تفريعًا
   *[other] { $limit } تفريع
  }.
pgn-nested-too-deep = تتجاوز المباراة الحد الأقصى لتداخل التفريعات، وهو { $limit }.

pgn-ends-in-tag = ينتهي الملف داخل وسم، فهو مبتور.
pgn-tag-repeated = الوسم «{ $name }» مكرر، وقد حلّ محل «{ $earlier }».
pgn-tag-unclosed = ينقص الوسم «{ $name }» قوس الإغلاق { { "]" } }.
pgn-other-variant = النوع «{ $name }» غير مدعوم. المدعوم هو الشطرنج العادي وشطرنج 960 فقط.
pgn-castling-dropped = حقوق التبييت في FEN لا تناسب إلا شطرنج 960، فأُهملت. إن كانت المباراة من شطرنج 960 فأضف { { "[Variant \"Chess960\"]" } }.
pgn-results-differ = في الوسم Result النتيجة { $tag }، لكن النقلات تنتهي بالنتيجة { $marker }؛ اعتُمدت { $result }.
pgn-result-missing = ينتهي الملف دون نتيجة المباراة، فقد يكون مبتورًا.
pgn-result-unknown = «{ $text }» ليست نتيجة معروفة في PGN، فصارت { $result }.
pgn-result-but-mate = النتيجة { $result }، لكن { $side } في وضع كش مات.
pgn-result-but-stalemate = النتيجة { $result }، لكن المباراة تنتهي بالجمود.
pgn-result-but-no-mate = النتيجة { $result }، لكن قطع أي من الطرفين لا تكفي لكش مات.

pgn-about-move = { $number } { $written }: { $remark }
pgn-not-a-move = «{ $text }» ليست نقلة. توضع التعليقات بين قوسين معقوفين { { "{}" } }.
pgn-no-pawn-captures = لا بيدق يستطيع الأخذ من ذلك العمود إلى الآخر.
pgn-several-pawns-capture = أكثر من بيدق يستطيع الأخذ من ذلك العمود إلى الآخر.
pgn-false-mark = { $mark }.
pgn-bishop-for-pawn = لا بيدق يستطيع الأخذ هناك، فحُرّك الفيل.
pgn-foreign-letter = يبدو أن «{ $text }» مكتوبة بحروف القطع في لغة أخرى{ $letter ->
    [A] {" "}(الحرف A للفيل بالإسبانية والإيطالية)
    [C] {" "}(الحرف C للحصان بالفرنسية والإسبانية والإيطالية)
    [D] {" "}(الحرف D للوزير بالألمانية والفرنسية والإسبانية)
    [F] {" "}(الحرف F للفيل بالفرنسية)
    [G] {" "}(الحرف G للفيل بالبولندية)
    [H] {" "}(الحرف H للوزير بالبولندية)
    [L] {" "}(الحرف L للفيل بالألمانية والهولندية)
    [P] {" "}(الحرف P للحصان بالهولندية)
    [S] {" "}(الحرف S للحصان بالألمانية)
    [T] {" "}(الحرف T للرخ بالألمانية والفرنسية والإسبانية)
    [W] {" "}(الحرف W للرخ بالبولندية)
   *[other] {""}
  }. تتطلب صيغة PGN الحروف الإنجليزية: K وQ وR وB وN.
pgn-likely-language = يبدو أن لغة المباراة هي { $languages }: لقراءتها اختر تلك اللغة ({ $flags }).
pgn-language = { $code ->
    [de] الألمانية
    [es] الإسبانية
    [fr] الفرنسية
    [ru] الروسية
   *[ar] العربية
  }
pgn-descriptive = يبدو أن «{ $text }» بالتدوين الوصفي. تتطلب صيغة PGN التدوين الجبري، مثل e4 أو Nf3.
pgn-drop = «{ $text }» تُنزل قطعة على الرقعة كما في Crazyhouse، وهو نوع غير مدعوم.
pgn-not-a-glyph = «{ $text }» ليست علامة تقييم؛ فالعلامات من { { "$0" } } إلى { { "$255" } }.
pgn-starts-late = تبدأ هذه النقلات من الرقم { $written }، دون وسم FEN يحدد الوضعية.
pgn-misnumbered = النقلة { $due } تحمل الرقم { $written }، فقد تكون هناك نقلات ناقصة أو مكررة.
pgn-has-pass = في النقلات ترك للدور، وقوانين الشطرنج لا تسمح بذلك.
pgn-pass-in-check = لا يترك دوره من كان في وضع كش.

pgn-comment-unclosed = التعليق «{ $text }» لم يُغلق.
pgn-stray-brace = القوس «{ { "}" } }» لا يغلق أي تعليق.
pgn-moves-after-semicolon = العلامة «;» تجعل بقية سطرها تعليقًا، فلم تُلعب هذه النقلات.
pgn-first-brace-closes = في هذا التعليق قوس «{ { "{" } }» آخر، وهو ينتهي عند أول «{ { "}" } }». إن كان ينقصه «{ { "}" } }» فقد عُدّت بعض النقلات تعليقًا.
pgn-braces-balance = في هذا التعليق قوس «{ { "{" } }» آخر، وهو ينتهي حيث تتوازن أقواسه، فلم تُلعب النقلات التي فيه.
pgn-comment-prolonged = عُدّ هذا القوس «{ { "}" } }» إغلاقًا للتعليق الذي قبله، مع أنه مغلق أصلًا.

pgn-variation-continues = هذه النقلات تُكمل النقلة الأخيرة، والأصل في التفريع أن يحل محلها.
pgn-variation-became-comment = { $fault } صارت بقية التفريع تعليقًا.
pgn-variation-without-move = القوس «{ { "(" } }» يفتح تفريعًا، لكن لا نقلة قبله ليحل محلها.
pgn-stray-bracket = القوس «{ { ")" } }» لا يغلق أي تفريع.
pgn-variation-unclosed = التفريع الذي يفتحه «{ { "(" } }» هنا لم يُغلق.
pgn-variation-misplaced = يحتاج التفريع إلى نقلة من الوضعية التي تسبق النقلة التي يحل محلها.
pgn-variation-too-deep = أقصى عمق لتداخل التفريعات هو { $limit }.
