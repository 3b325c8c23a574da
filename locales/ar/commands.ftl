command-error = خطأ: { $text }
command-warning = تحذير: { $text }
command-error-at = { $place }: خطأ: { $text }
command-warning-at = { $place }: تحذير: { $text }
command-error-in = خطأ: { $place }: { $text }
command-line-of = { $file }، السطر { $line }
command-game-of = { $file }: المباراة { $number }

command-cannot-read = تعذّرت قراءة { $file }
command-cannot-open = تعذّر فتح الملف: { $cause }.
command-cannot-write-to = تعذّرت الكتابة في { $folder }
command-no-games = لا مباريات في الملف.
command-zero-bytes = الملف مليء ببايتات صفرية. إن كان بترميز UTF-16 دون علامة ترتيب البايتات فأضف --encoding utf-16le
command-guessed-encoding = قُرئ النص بترميز { $encoding }. إن بدا خاطئًا فحدد ترميزه بالخيار --encoding.
command-further-faults = فيه أخطاء أخرى، يُكتفى بعدّها

command-games = { $count ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }
    .genitive = { $count ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }
command-half-moves = { $count ->
    [one] نصف نقلة
    [two] نصفا نقلة
    [few] { $count } أنصاف نقلات
   *[other] { $count } نصف نقلة
  }
command-warnings = { $count ->
    [one] تحذير واحد
    [two] تحذيران
    [few] { $count } تحذيرات
    [many] { $count } تحذيرًا
   *[other] { $count } تحذير
  }
command-errors = { $count ->
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
  }
command-puzzles = { $count ->
    [one] لغز واحد
    [two] لغزان
    [few] { $count } ألغاز
    [many] { $count } لغزًا
   *[other] { $count } لغز
  }
    .genitive = { $count ->
    [one] لغز واحد
    [two] لغزين
    [few] { $count } ألغاز
    [many] { $count } لغزًا
   *[other] { $count } لغز
  }
command-left-out = استبعدت المرشِّحات { $count }

command-time-left = { $done }، بقي { $time }
command-part-read = { $done }، قُرئ { $percent }%
command-reviewing = تجري مراجعة المباراة { $number }

command-review-stopped = أُوقفت المراجعة
command-review-no-moves = { $color }: لا نقلات
command-review-side = { $color }: الدقة { $accuracy }%، { $inaccuracies ->
    [one] هفوة واحدة
    [two] هفوتان
    [few] { $inaccuracies } هفوات
   *[other] { $inaccuracies } هفوة
  }، { $mistakes ->
    [one] خطأ واحد
    [two] خطآن
    [few] { $mistakes } أخطاء
    [many] { $mistakes } خطأً
   *[other] { $mistakes } خطأ
  }، { $blunders ->
    [one] خطأ فادح واحد
    [two] خطآن فادحان
    [few] { $blunders } أخطاء فادحة
    [many] { $blunders } خطأً فادحًا
   *[other] { $blunders } خطأ فادح
  }
command-review-fault = { $judgement ->
    [inaccuracy] { $played } (هفوة، من { $before } إلى { $after })
    [mistake] { $played } (خطأ، من { $before } إلى { $after })
   *[blunder] { $played } (خطأ فادح، من { $before } إلى { $after })
  }
command-review-moments = أكثر ما يتعلم منه { $color }: { $moves }
command-review-praise = { $played }! (نقلة موفّقة)
command-review-refutation = التفنيد:
command-review-better = الأفضل:

command-puzzles-added = تمت إضافة { $puzzles-genitive }؛ المعروف من قبل: { $known }؛ { $errors }.
command-puzzles-so-far = { $puzzles } في { $games-genitive }
command-puzzles-found = عُثر على { $puzzles-genitive } في { $games-genitive }؛ { $errors }.

command-endgame-needs-position = حدد ملفًا أو استخدم --fen
command-endgame-beyond = هذه الوضعية خارج الجداول، فهي تغطي حتى { $most } قطع دون حقوق تبييت.
command-endgame-checkmated = { $mover } في وضع كش مات.
command-endgame-stalemated = { $mover } في وضع جمود.
command-endgame-wins = دور { $mover }: يفوز، مات في { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }.
command-endgame-draws = دور { $mover }: يتعادل.
command-endgame-loses = دور { $mover }: يخسر، يموت ملكه في { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }.
command-endgame-best-play = أفضل لعب: { $line }
command-endgame-move-wins = فوز، مات في { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }
command-endgame-move-draws = تعادل
command-endgame-move-loses = خسارة، مات في { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }

command-choose-tiebreaks = اختر طرق كسر التعادل بالخيار --tiebreaks

command-serving-at = يعمل Tabiya على { $url }
command-others-open = يمكن للآخرين فتح { $url }
command-no-network = هذا الحاسوب غير متصل بشبكة بعد. يمكن للآخرين الانضمام حين يتصل.
command-already-at = Tabiya يعمل من قبل على { $url }
command-set-up = لإدارة صف أو نادٍ هنا، تولَّ الإشراف عبر { $url }
command-enter-to-close = اضغط Enter لإغلاق هذه النافذة.
command-how-to-stop = اترك هذه النافذة مفتوحة. اضغط Ctrl-C للإيقاف. تُستأنف المباريات غير المنتهية عند التشغيل التالي.
command-bad-lan = قيمة TABIYA_LAN هي «{ $value }»؛ اكتب true أو false
command-listen-and-lan = اضبط TABIYA_LISTEN أو TABIYA_LAN، لا كليهما
command-bad-listen = قيمة TABIYA_LISTEN هي «{ $value }»؛ اكتب عنوانًا ومنفذًا، مثل { $example }
command-no-home = لا يوجد مجلد للمستخدم؛ حدد مجلدًا بالخيار --data

command-no-database = لا قاعدة بيانات في { $database }؛ حدد قاعدة الخادم بالخيار --data أو --database
command-row-left-out = { $place }: استُبعد: { $text }
command-user-added = تمت إضافة { $name }.
command-user-added-without-password = تمت إضافة { $name } دون كلمة مرور: يعيّنها الأمر `tabiya user password`.
command-no-terminal = لا توجد طرفية لطلب كلمة المرور؛ استخدم --password-stdin
command-password = كلمة المرور:
command-password-again = مرة أخرى:
command-passwords-differ = كلمتا المرور مختلفتان

command-backup-to-terminal = النسخة الاحتياطية ليست نصًا؛ حدد ملفًا أو استخدم أنبوبًا
command-backup-cannot-send = تعذّرت كتابة النسخة الاحتياطية
command-backup-cannot-receive = تعذّر استقبال النسخة الاحتياطية
command-no-temporary-folder = تعذّر إنشاء مجلد مؤقت
command-interrupted = قوطعت العملية
command-backed-up = أُخذت نسخة احتياطية من { $database }.
command-backup-whole = النسخة الاحتياطية سليمة.
command-restored = تمت الاستعادة إلى { $database }.
command-moved = تم نقل { $from } إلى { $to }.
command-backup-contents = المستخدمون: { $users }، المباريات: { $games }، الصفوف المفحوصة: { $rows }.
command-backup-left-out = استُبعد { $name } لأنه لا يخص Tabiya
command-transfer-undone = يمكن استخدام { $database } من جديد، بحالتها وقت النقل.
