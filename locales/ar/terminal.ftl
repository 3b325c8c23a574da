terminal-command = { $command ->
    [abort] إلغاء
    [accept] قبول
    [autoclaim] تلقائي
    [back] السابق
    [board] رقعة
    [claim] مطالبة
    [decline] رفض
    [draw] تعادل
    [end] نهاية
    [eval] تقييم
    [fen] fen
    [flip] قلب
    [forward] التالي
    [goto] انتقال
    [here] هنا
    [hint] تلميح
    [load] فتح
    [moves] نقلات
    [new] جديد
    [off] تعطيل
    [on] تفعيل
    [pause] توقف
    [quit] خروج
    [resign] استسلام
    [resume] متابعة
    [review] مراجعة
    [save] حفظ
    [say] رسالة
    [threat] تهديد
    [undo] تراجع
    [why] لماذا
   *[help] مساعدة
  }

terminal-help =
    e4, Nf3, e2e4, O-O  لعب نقلة
    نقلات [مربع]        عرض النقلات القانونية، أو نقلات قطعة واحدة
    تراجع [عدد]         التراجع عن نقلة أو أكثر
    السابق، التالي [عدد]  عرض الوضعيات السابقة واللاحقة
    انتقال رقم          عرض نقلة برقمها (12، أو 12b للأسود؛ 0؛ نهاية)
    قلب، رقعة، fen      قلب الرقعة؛ عرضها؛ عرض نص FEN
    تعادل               المطالبة بالتعادل أو عرضه أو قبوله
    قبول، رفض           الرد على عرض
    استسلام             الاستسلام في المباراة
terminal-help-local =
    هنا                 متابعة اللعب من الوضعية المعروضة
    تلميح               طلب نقلة جيدة من الحاسوب
    تقييم، تهديد        معرفة الطرف المتفوق؛ معرفة التهديد
    لماذا [نقلة]        معرفة عيب النقلة الأخيرة، أو نقلة تحددها
    مراجعة              طلب مراجعة المباراة كلها من المدرب
    توقف، متابعة        إيقاف الساعة وتشغيلها
    تلقائي تفعيل|تعطيل  المطالبة عني بتعادل التكرار والخمسين نقلة
    حفظ [ملف]           الحفظ بصيغة PGN (يتم أصلا بعد كل نقلة)
    فتح [ملف [رقم]]     فتح مباراة محفوظة، أو مباراة من ملف برقمها
    جديد [وقت]          بدء مباراة أخرى
    خروج                المغادرة؛ يمكن متابعة المباراة فيما بعد
terminal-help-online =
    رسالة نص            الدردشة مع خصمك
    إلغاء               إلغاء مباراة في أولها
    مطالبة              المطالبة بالمباراة إذا غادر الخصم
    حفظ ملف             حفظ نسخة بصيغة PGN
    خروج                المغادرة؛ يمكن متابعة المباراة فيما بعد
terminal-help-keys =
    النقر أو السحب      تحريك قطعة؛ انقر نقلة في القائمة لعرضها
    ← → ↑ ↓             التنقل في المباراة؛ الذهاب إلى أولها أو آخرها
    Esc                 مسح السطر والعودة إلى المباراة
terminal-help-title = مساعدة
terminal-help-footer = Esc للإغلاق
terminal-help-tip = لعرض الأوامر اكتب «مساعدة».

terminal-say-what = أين نص الرسالة؟ اكتب «رسالة أهلا».
terminal-bare-command = اكتب «{ $command }» دون شيء بعدها.
terminal-no-square = «{ $text }» ليس مربعًا. المربعات من a1 إلى h8.
terminal-no-count = «{ $text }» ليس عدد نقلات. اكتب 1 أو أكثر.
terminal-autoclaim-usage = اكتب «تلقائي تفعيل» أو «تلقائي تعطيل».
terminal-goto-usage = اكتب «انتقال 12» لنقلة الأبيض رقم 12، أو «انتقال 12b» لنقلة الأسود، أو «انتقال 0» أو «انتقال نهاية».
terminal-long-line = أحد أسطر الإدخال أطول من 64 كيبيبايت.
terminal-not-text = الإدخال ليس نصًا. اكتب نقلة أو أمرًا في كل سطر، بترميز UTF-8.

terminal-over = انتهت المباراة
terminal-paused = توقف مؤقت
terminal-thinking = { $turn } يفكر
terminal-in-check = { $turn } في وضع كش
terminal-to-move = دور { $turn }
terminal-connecting = جارٍ الاتصال
terminal-reconnecting = تجري إعادة الاتصال
terminal-waiting-for = في انتظار { $name }
terminal-seeking = جارٍ البحث عن خصم
terminal-awaiting-challenge = في انتظار تحدٍّ

terminal-side = { $color }
terminal-player = لاعب
terminal-human = إنسان
terminal-anonymous = مجهول
terminal-our-level = Tabiya المستوى { $level }
terminal-our-rating = Tabiya { $rating }
terminal-our-classic = Tabiya الكلاسيكي
terminal-server-level = الحاسوب، المستوى { $level }
terminal-no-clock = بلا ساعة
terminal-chess960 = شطرنج 960
terminal-rated = مصنّفة
terminal-casual = ودية

terminal-no-moves = ليست لدى { $turn } نقلة قانونية.
terminal-moves = نقلات { $turn } الممكنة: { $moves }
terminal-empty-square = لا قطعة على { $square }.
terminal-others-piece = { $piece } من قطع { $owner }، والآن دور { $turn }.
terminal-piece-no-moves = { $piece } ليست لديه نقلة قانونية.
terminal-piece-moves = يستطيع { $piece } أن يلعب: { $moves }
terminal-eval = فرص الأبيض { $percent }% ({ $score }). أفضل لعب: { $line }
terminal-why-no-move = لا نقلة للسؤال عنها بعد.
terminal-reviewing = المدرب يراجع المباراة...
terminal-review-title = المراجعة
terminal-review-footer = ↑ ↓ تمرير · Esc للإغلاق
terminal-hint = تلميح: { $san } ({ $role } من { $from } إلى { $to }).
terminal-looking-at = { $is_current ->
    [true] المعروض { $place }، وهي الوضعية الحالية.
   *[false] المعروض { $place }.
  }
terminal-looking-at-start = { $is_current ->
    [true] المعروض وضعية البداية، وهي الوضعية الحالية.
   *[false] المعروض وضعية البداية.
  }
terminal-escape-returns = اضغط Esc للعودة إلى المباراة.
terminal-no-such-move = ليست لدى { $color } نقلة رقمها { $number } في هذه المباراة.
terminal-queued = سيُلعب لك بعد ذلك { $moves }. اضغط Esc للإلغاء.
terminal-first-move = اكتب نقلة مثل { $example }، أو انقر قطعة.
terminal-confirm = اضغط Enter للتأكيد، أو Esc.
terminal-small-window = النافذة أصغر من الرقعة. كبّرها، أو اضغط Ctrl-C.

terminal-new-game = مباراة جديدة.
terminal-online-only = هذا للمباريات عبر الشبكة.
terminal-no-person = الحاسوب يلعب عن الطرفين.
terminal-computers-move = الدور للحاسوب. اكتب «متابعة» ليلعب.
terminal-wait-for-computer = انتظر نقلة الحاسوب أولًا.
terminal-nothing-to-undo = لا نقلة للتراجع عنها.
terminal-undo-limit = يمكن التراجع عن { $count ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $count } نقلات
   *[other] { $count } نقلة
  } فقط.
terminal-look-back-first = هذه هي الوضعية الحالية. ارجع أولًا بالأمر «السابق» أو «انتقال».
terminal-took-back = تم التراجع عن { $count ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $count } أنصاف نقلات
   *[other] { $count } نصف نقلة
  }. دور { $turn }.
terminal-can-claim = تجوز المطالبة بالتعادل الآن: اكتب «تعادل».
terminal-offers-draw = يعرض { $offerer } التعادل. على { $other } كتابة «قبول» أو «رفض».
terminal-no-offer = لا يوجد عرض.
terminal-side-declines-draw = رفض { $color } التعادل.
terminal-accepts-draw = قبل { $name } التعادل.
terminal-declines-draw = رفض { $name } التعادل.
terminal-not-paused = المباراة ليست متوقفة.
terminal-pausing = توقف مؤقت. للاستمرار العب نقلة أو اكتب «متابعة».
terminal-goes-on = المباراة مستمرة.
terminal-autoclaim-on = تتم المطالبة تلقائيًا بتعادل التكرار وقاعدة الخمسين نقلة.
terminal-autoclaim-off = تعادل التكرار وقاعدة الخمسين نقلة يحتاج إلى مطالبة بالأمر «تعادل».
terminal-clocks-wait = الساعة متوقفة حتى تلعب أو تكتب «متابعة».
terminal-stand-in = كان { $color } محركًا خارجيًا؛ يلعب عنه { $name } حتى تحدد { $flag } uci:PROGRAM.
terminal-cannot-move = لا يستطيع { $turn } اللعب: { $cause }. اكتب «متابعة» للمحاولة من جديد.

terminal-search-broke-off = انقطع البحث
terminal-engine-has-no-move = لا توجد نقلة
terminal-engine-crashed = تعطّل المحرك
terminal-engine-no-chess960 = لا يلعب { $name } شطرنج 960
terminal-engine-illegal = لعب { $name } النقلة { $text }، وهي غير قانونية

terminal-setup-title = Tabiya · مباراة جديدة
terminal-setup-footer = ↑ ↓ اختيار · ← → تغيير · Enter
terminal-setup-minutes = الوقت (دقائق)
terminal-setup-increment = الزيادة (ثوان)
terminal-setup-start = البداية
terminal-setup-standard = عادية
terminal-setup-position = وضعيتك
terminal-setup-opening = افتتاحيتك
terminal-setup-play = ابدأ
terminal-setup-tip = اكتب أي وقت: 10، 0.5، 15d5 للتأخير، 40/90,30 للفترات، 5+0:3+0 لوقتين مختلفين.
terminal-bad-increment = الزيادة عدد من الثواني.
terminal-promotion-title = الترقية إلى
terminal-promotion-footer = Esc للإلغاء
terminal-promotion-choice = { $role }

terminal-saved = تم الحفظ في { $file }
terminal-saved-unfinished = تم الحفظ. للمتابعة: { $command }
terminal-no-file = هذه المباراة غير محفوظة في ملف. اكتب «حفظ» ثم اسم ملف.
terminal-try-save = (جرّب «حفظ» ثم اسم ملف.)
terminal-rescue = هذه هي المباراة، كي لا تضيع:
terminal-cannot-save = تعذّر الحفظ في { $file }
terminal-cannot-save-in = تعذّر الحفظ في { $folder }

terminal-file-no-folder = مجلده غير موجود.
terminal-file-is-folder = هذا مجلد. حدد ملفًا فيه.
terminal-file-special = ليس ملفًا عاديًا.
terminal-file-read-only = الملف للقراءة فقط.
terminal-file-too-large = حجمه يتجاوز { $mebibytes } ميبيبايت.
terminal-file-not-pgn = فيه شيء غير مباريات PGN العادية، فتُرك كما هو.

terminal-loaded = فُتحت مباراة { $players }، { $result }، { $moves ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }.
terminal-loaded-one-of = فُتحت المباراة { $number } من { $count }: { $players }، { $result }، { $moves ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }.
terminal-unfinished = غير منتهية
terminal-input-in-use = حدد ملفًا: الإدخال القياسي قيد الاستخدام.
terminal-cannot-read = تعذّرت قراءة { $file }
terminal-no-game-in = لا مباراة في { $file }.
terminal-no-readable-game = تعذّرت قراءة مباراة من { $file }: { $cause }
terminal-none-saved = لم تُحفظ أي مباراة في { $folder } بعد.
terminal-all-finished = كل المباريات المحفوظة منتهية.
terminal-no-such-game = لا توجد مباراة رقمها { $number }: في { $title } { $count ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }.
terminal-unreadable-game = تعذّرت قراءة المباراة { $number }: { $cause }
terminal-unreadable-row = (غير مقروءة: { $cause })
terminal-file-changed = تغيّر { $file } في هذه الأثناء.
terminal-newer-version = حُفظت هذه المباراة بإصدار أحدث من Tabiya، وهو لازم لمتابعتها.
terminal-cannot-play-on = لا يمكن متابعة هذه المباراة
terminal-saved-games = المباريات المحفوظة
terminal-choose-game = اختر إحدى المباريات، وعددها { $count }، بالأمر: فتح { $file }رقم
terminal-picker-title = { $title } · { $count ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }
terminal-picker-footer = ↑ ↓ اختيار · Enter للفتح · Esc للإغلاق
terminal-picker-search = اسم أو سنة أو رقم
terminal-picker-players = الأبيض - الأسود
terminal-picker-columns = نتيجة  نقلات تاريخ

terminal-needs-token = اللعب عبر الشبكة يتطلب رمز API: استخدم --token أو اضبط TABIYA_TOKEN. يستطيع صاحب الخادم إنشاء رمز بالأمر: tabiya user token NAME
terminal-one-opponent = اختر خصمًا واحدًا: شخصًا أو الحاسوب.
terminal-one-side = عبر الشبكة لك طرف واحد، والطرف الآخر لشخص أو لحاسوب الخادم.
terminal-bad-address = العنوان { $url } ليس عنوان خادم، مثل http://192.168.1.20:8064
terminal-bad-token = الرمز كلمة واحدة.
terminal-token-refused = لا يقبل { $url } هذا الرمز.
terminal-answered = جاء رد { $url } بالحالة { $status }.
terminal-no-chess-server = لا يرد { $url } كما يرد خادم شطرنج.
terminal-unreachable = تعذّر الوصول إلى { $url }: { $cause }
terminal-connection-lost = انقطع الاتصال.
terminal-connection-closed = أُغلق الاتصال.
terminal-no-certificates = يحتاج HTTPS إلى شهادات موثوقة، ولم يُعثر على أي منها. حدد ملفها في SSL_CERT_FILE.
terminal-unreadable-certificates = يحتاج HTTPS إلى شهادات موثوقة، ولم يُعثر على أي منها ({ $cause }). حدد ملفها في SSL_CERT_FILE.
terminal-untrusted = شهادة { $url } غير موثوقة لدى هذا الحاسوب. إن كانت شهادة ناديك فحدد ملفها في SSL_CERT_FILE.
terminal-faulty-certificate = في شهادة { $url } خلل: { $cause }.
terminal-no-https = لا يدعم { $url } بروتوكول HTTPS. جرّب http:// بدلًا منه.

terminal-none-in-progress = ليست لديك مباراة جارية هناك.
terminal-seek-from-fen = لا يبدأ عرض المباراة من FEN. أرسل تحديًا إلى لاعب بدلًا من ذلك.
terminal-challenged = { $rated ->
    [true] وصلك تحدٍّ من { $name } (مصنّفة، { $clock }). اكتب «قبول» أو «رفض».
   *[false] وصلك تحدٍّ من { $name } (ودية، { $clock }). اكتب «قبول» أو «رفض».
  }
terminal-no-challenge = لم يتحدَّك أحد.
terminal-challenge-not-taken = لم يلقَ التحدي قبولًا من { $name }.
terminal-cannot-join = تعذّر الانضمام إلى المباراة { $game }: { $cause }
terminal-cannot-show = تعذّر عرض هذه المباراة: { $cause }
terminal-not-your-game = لست طرفًا فيها.
terminal-unknown-variant = النوع { $variant } لا يُلعب هنا.
terminal-you-play = لونك { $color }، وخصمك { $name }.
terminal-not-begun = لم تبدأ المباراة.
terminal-sending-again = ستُرسل نقلتك من جديد.
terminal-opponent-connected = خصمك متصل.
terminal-opponent-away = خصمك غير متصل.
terminal-opponent-left = غادر خصمك. اكتب «مطالبة» لإنهاء المباراة.
terminal-claim-in = خصمك غير متصل. يمكنك المطالبة بعد { $seconds } ث.
terminal-they-propose = { $offer ->
    [takeback] وصلك طلب تراجع من { $name }. اكتب «قبول» أو «رفض».
   *[draw] وصلك عرض تعادل من { $name }. اكتب «قبول» أو «رفض».
  }
terminal-you-propose = { $offer ->
    [takeback] طلبت التراجع.
   *[draw] عرضت التعادل.
  }
terminal-they-decline = { $offer ->
    [takeback] رفض خصمك { $name } التراجع.
   *[draw] رفض خصمك { $name } التعادل.
  }
terminal-takeback-agreed = تم الاتفاق على التراجع.
terminal-undo-one = عبر الشبكة يطلب الأمر «تراجع» التراجع عن نقلة واحدة.
terminal-no-hints = لا تلميحات في المباريات عبر الشبكة.
terminal-local-only = هذا للمباريات على هذا الجهاز.
terminal-no-new-game = لمباراة أخرى عبر الشبكة، اخرج ثم شغّل tabiya play من جديد.
terminal-server-keeps = الخادم يحفظ المباراة. لأخذ نسخة اكتب «حفظ» ثم اسم ملف.
terminal-called-off = أُلغيت المباراة.
terminal-to-return = المباراة مستمرة. للعودة إليها: { $command }
