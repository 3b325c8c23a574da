event-intro = نظام سويسري أو دوري أو حلبة، على الشاشات والرقع الخشبية معًا.
event-new = بطولة جديدة
event-none = لا بطولات بعد. إنشاء بطولة يستغرق دقيقة.
event-yours = بطولتك
event-needs-account = تنظيم بطولة يتطلب حسابًا. أما لاعبوك فلا يحتاجون إليه.
event-create = إنشاء البطولة
event-usual-name = بطولة النادي
event-stage-upcoming = لم تبدأ
event-stage-running = جارية
event-stage-finished = منتهية
event-count-players = { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
  }
event-swiss-of = سويسري، { $rounds ->
    [one] جولة واحدة
    [two] جولتان
    [few] { $rounds } جولات
   *[other] { $rounds } جولة
  }
event-arena-of = حلبة، { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
  }
event-double-round-robin = دوري مزدوج
event-run-by = بتنظيم { $name }

event-settings = الإعدادات
event-name = الاسم
event-format = النظام
event-format-swiss = سويسري
event-format-roundRobin = دوري
event-format-arena = حلبة
event-rounds = الجولات
event-swiss-hint = يلعب الجميع في كل جولة، كلٌّ ضد من يساويه في النقاط. اجعل الجولات نحو نصف عدد اللاعبين على الأكثر.
event-double = مباراتان ضد كل لاعب
event-double-hint = في الدوري يواجه الكل الكل، وهنا مرة بكل لون.
event-minutes = الدقائق
event-arena-hint = على الشاشات. من ينهي مباراة يبدأ التالية، وبعد فوزين متتاليين تتضاعف النقاط.
event-berserk = المجازفة
event-berserk-hint = للاعب أن يتنازل عن نصف وقته مقابل نقطة إضافية.
event-admission = من يلعب
event-admission-invited = من في قائمتي
event-admission-everyone = كل من ينضم
event-admission-invited-hint = لا يفتح هذه البطولة إلا المنظّم والمشرفون والحسابات التي في القائمة.
event-admission-everyone-hint = يرى كل من في الموقع البطولة وأسماء لاعبيها، ويمكنه الانضمام من هاتفه.
event-players = اللاعبون
event-list-hint = اسم في كل سطر، مع التصنيف إن شئت: سلمى حداد 1450. اكتب ⁦@salma⁩ لصاحب حساب، ليتمكن من اللعب على شاشة.
event-list-hint-arena = حساب في كل سطر، مثل ⁦@salma⁩. يدخل كل لاعب القرعة بعد انضمامه.
event-more-options = خيارات أخرى
event-rated-hint = المباريات على الشاشات تغيّر تصنيف اللاعبين.
event-code = رمز الاشتراك
event-code-hint = إن عيّنت رمزًا احتاج إليه اللاعبون للانضمام.
event-starts-at = البدء تلقائيًا في
event-starts-at-hint = اتركه فارغًا للبدء يدويًا.
event-pause = الثواني بين الجولات
event-pause-hint = إن كتبت عددًا بدأت كل جولة تلقائيًا بعد آخر نتيجة. اتركه فارغًا لتجري القرعة وتبدأ كل جولة بنفسك.
event-round-minutes = دقائق الجولة
event-round-minutes-hint = منها يبدأ العد التنازلي على جهاز العرض. وهو لا ينهي أي مباراة.
event-on-screens = اللعب على الشاشات متى أمكن
event-on-screens-hint = إذا انضم اللاعبان فُتحت مباراتهما على شاشتيهما. يمكنك نقل أي طاولة إلى رقعة خشبية.
event-half-points = إعفاء بنصف نقطة
event-half-points-hint = ينال المتأخر نصف نقطة، ولكل لاعب أن يغيب جولة واحدة بنصف نقطة.
event-nth-tie-break = كسر التعادل { $number }
event-usual-tie-breaks = الطرق المعتادة
event-no-tie-break = بلا
event-tie-break-bh = بوخهولتز: مجموع نقاط الخصوم
event-tie-break-bh-c1 = بوخهولتز دون الأدنى
event-tie-break-bh-c2 = بوخهولتز دون أدنى اثنين
event-tie-break-sb = سونبورن بيرغر: نقاط كل خصم مضروبة في النتيجة
event-tie-break-sb-c1 = سونبورن بيرغر دون الأدنى
event-tie-break-de = المواجهة المباشرة
event-tie-break-win = مرات الفوز، مع الإعفاء والغياب
event-tie-break-won = مرات الفوز على الرقعة
event-tie-break-ps = مجموع النقاط التراكمي
event-tie-break-bpg = المباريات بالأسود
event-tie-break-bwg = مرات الفوز بالأسود

event-sections = أقسام البطولة
event-tab-boards = الطاولات
event-tab-standings = الترتيب
event-tab-players = اللاعبون
event-tab-room = مشاركة
event-tab-record = السجل
event-round = الجولة { $round }
event-round-of = الجولة { $round } من { $rounds }
event-round-board = الجولة { $round }، الطاولة { $board }
event-previous-round = الجولة السابقة
event-next-round = الجولة التالية
event-clock-next = تبدأ بعد
event-clock-left = الوقت المتبقي
event-clock-spent = الوقت المنقضي
event-standings-after = { $round ->
    [0] قبل الجولة الأولى
   *[other] بعد الجولة { $round }
  }
event-rank = المركز
event-player = اللاعب
event-games = المباريات
event-points = النقاط
event-board = الطاولة
event-result = النتيجة
event-bye = إعفاء
event-absent = غياب
event-paused = استراحة
event-withdrawn = انسحاب
event-on-fire = نقاط المباراة التالية مضاعفة
event-has-bye = الإعفاء من نصيب { $name }.
event-screens = على الشاشات
event-wood = على رقعة خشبية
event-watch = مشاهدة
event-about-board = المزيد عن الطاولة { $board }
event-draft = لم تبدأ هذه الجولة، فقد تتغير الطاولات.
event-term-adjusted = * الجولات التي غاب عنها هذا الخصم في آخر البطولة تُحسب تعادلًا.
event-term-unplayed = † لم تُلعب الجولة، فتُحسب بدلها نقاط اللاعب نفسه، حتى حد أقصى.
event-term-encounter = المباريات ضد المتساوين في النقاط تعطي هذا المركز بينهم؛ و0 إن لم تفصل بين أحد.

event-you = مشاركتك
event-join = انضمام
event-sign-in-to-join = سجّل الدخول للانضمام إلى هذه البطولة المصنّفة
event-your-name = اسمك
event-your-name-hint = يظهر في القرعة والترتيب.
event-come-back = عودة
event-withdraw = انسحاب
event-withdraw-player = سحب
event-player-name = الاسم
event-pause-self = استراحة
event-skip-zero = الغياب عن الجولة { $round }
event-skip-half = الغياب عن الجولة { $round } بنصف نقطة
event-skip-none = العودة للعب الجولة { $round }
event-you-entered = تم اشتراكك. ستظهر طاولتك هنا.
event-you-invited = اسمك في القائمة. انضم لتلعب على هذه الشاشة.
event-you-waiting = جارٍ البحث عن خصمك التالي. ستُفتح المباراة تلقائيًا.
event-you-paused = أنت في استراحة، ونقاطك محفوظة.
event-you-withdrawn = انسحبت، ولن يدخل اسمك القرعة.
event-you-bye = لك إعفاء في الجولة { $round }.
event-you-play = لونك { color-name }، وخصمك { $opponent }.
event-wait-on-screen = ستُفتح مباراتك هنا عند بدء الجولة.
event-wait-on-wood = اذهب إلى طاولتك، وانتظر بدء الجولة.
event-result-is = النتيجة { $score }.
event-report-ask = عند انتهاء المباراة يسجّل كل منكما النتيجة هنا.
event-report-sent = تُعتمد بعد تأكيد من { $name } أو من المنظّم.
event-report-theirs = النتيجة بحسب { $name } هي { $score }. سجّل نتيجتك لتأكيدها.
event-report-differs = النتيجة بحسب { $name } هي { $score }. على أحدكما تغييرها، وإلا فالقرار للمنظّم.
event-report-won = فزتُ
event-report-drew = تعادل
event-report-lost = خسرتُ
event-back = العودة إلى البطولة

event-organiser = المنظّم
event-pair-round = قرعة الجولة { $round }
event-pair-again = إعادة القرعة
event-start-round = بدء الجولة { $round }
event-start-now = البدء الآن
event-results-missing = في انتظار { $count ->
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
   *[other] { $count } نتيجة
  }.
event-games-running = هناك { $count ->
    [one] مباراة جارية واحدة
    [two] مباراتان جاريتان
    [few] { $count } مباريات جارية
   *[other] { $count } مباراة جارية
  }.
event-undo = إلغاء الجولة { $round }
event-undo-warning = تُمحى قرعة هذه الجولة ونتائجها، وتُلغى مبارياتها على الشاشات.
event-finish = إنهاء البطولة
event-finish-warning = لن تُجرى قرعة جولات أخرى. الطاولة التي بلا نتيجة لا تمنح لاعبَيها شيئًا، وتُلغى مباراتها.
event-finish-arena-warning = يصير الترتيب نهائيًا. ولن تُحسب المباريات الجارية.
event-reopen = إعادة الفتح
event-print-standings = طباعة الترتيب
event-draft-organiser = لم تبدأ الجولة. افتح طاولة لتغييرها، أو لمعرفة سبب قرعتها.
event-outdated = تغيّر اللاعبون أو النتائج بعد قرعة هذه الجولة. أعد القرعة لمراعاة ذلك.
event-unseated = بلا طاولة: { $names }.
event-seat = إجلاس
event-give-bye = منح الإعفاء
event-take-bye = سحب الإعفاء
event-reports-differ = سجّل اللاعبان نتيجتين مختلفتين.
event-deadlock = لا قرعة قانونية للجولة { $round }
event-deadlock-left = في أحسن الأحوال يبقى بلا خصم: { $names }.
event-deadlock-else = أو أجلِس اللاعبين بنفسك، أو أنهِ البطولة هنا.
event-deadlock-ended = لذلك انتهت البطولة. أعد فتحها لاختيار مخرج.
event-waive-keptApart = السماح باللقاء
event-waive-colors = تجاوز قواعد الألوان
event-waive-secondBye = السماح بإعفاء ثانٍ
event-waive-rematch = السماح بتكرار اللقاء
event-waive-all = السماح بذلك كله
event-pair-by-hand = قرعة يدوية
event-breach-rematch = سبق لقاء { $one } و{ $other } في الجولة { $round }.
event-breach-kept-apart = تقرر الفصل بين { $one } و{ $other }.
event-breach-colors = على كل من { $one } و{ $other } اللعب { color-with }.
event-breach-second-bye = لدى { $name } نقطة دون لعب، فلا يجوز الإعفاء.

event-forfeit = بالغياب: + حضر، − لم يحضر
event-calls-off = تسجيلك نتيجة يلغي المباراة على الشاشات.
event-clear-result = مسح النتيجة
event-open-game = فتح المباراة
event-to-wood = نقل إلى رقعة خشبية
event-to-screens = نقل إلى الشاشات
event-swap-colors = تبديل اللونين
event-dissolve = إخلاء الطاولة
event-exchange-title = تغيير خصم
event-exchange-with = تبادل المكان مع
event-exchange = تبادل المكانين
event-add-moves = إضافة النقلات
event-replace-moves = استبدال النقلات
event-moves = النقلات
event-moves-hint = من ورقة التدوين، مثل ⁦1. e4 e5 2. Nf3⁩، أو نص PGN كامل.
event-review = مراجعة المباراة

event-play-too = سألعب أيضًا
event-joined = تم الانضمام
event-invited = تمت الدعوة
event-absent-in = غياب في الجولة { $round }
event-more-players = لاعبون آخرون
event-add = إضافة
event-kept-apart = لاعبون مفصول بينهم ({ $count })
event-keep-apart-hint = لن تجمع القرعة بين اثنين ممن تحددهم، كالإخوة أو زملاء المدرسة.
event-keep-apart = الفصل بينهم
event-reunite = السماح باللقاء من جديد
event-rename = تغيير الاسم أو التصنيف
event-rating = التصنيف
event-bring-back = إعادة
event-absence-title = غياب أو إعفاء
event-which-round = الجولة
event-counts-as = الاحتساب
event-absence-zero = غياب بلا نقاط
event-absence-half = إعفاء بنصف نقطة
event-absence-full = إعفاء بنقطة كاملة
event-absence-none = حضور

event-projector = جهاز العرض
event-print = طباعة
event-link = رابط البطولة
event-live = المباريات المباشرة
event-delete = حذف البطولة
event-delete-warning = يُحذف لاعبوها ونتائجها وسجلها نهائيًا. وتبقى مباريات الشاشات لدى لاعبيها.
event-what-to-print = ما يُطبع
event-places = المراكز
event-sheet-pairings = القرعة
event-sheet-slips = قسائم النتائج
event-sheet-standings = الترتيب
event-sheet-crossTable = جدول المواجهات
event-sheet-certificates = الشهادات
event-no-slips = كل طاولات هذه الجولة على الشاشات، فلا حاجة إلى قسائم.
event-signature = التوقيع
event-line = الرقم
event-cell = { $color ->
    [white] ⁦{ $opponent }w{ $result }⁩
   *[black] ⁦{ $opponent }b{ $result }⁩
  }
event-cell-bye = إعفاء 1
event-certificate = شهادة
event-certificate-place = المركز { $rank } من { $count }، ومجموع النقاط { $points }

why-title = لماذا هذه المواجهة؟
why-swiss = المنظّم هو من حدد هذه الطاولة.
why-roundRobin = يواجه الكل الكل، بترتيب جداول بيرغر.
why-arena = كان كلاهما في الانتظار، وهما متقاربان في المركز والتصنيف. وذهب الأبيض لمن لعب به أقل.
why-group = النقاط { $points }، المركز { $place } من { $count } في المجموعة
why-no-preference = لا لون مستحق
why-due-mild = المستحق { color-name }، للتناوب
why-due-strong = المستحق { color-name }، للموازنة
why-due-absolute = لا بد من { color-name }
why-same-group = كلاهما في مجموعة النقاط نفسها.
why-float-alone = تم إنزال { $name } إلى مجموعة أدنى، إذ لا أحد آخر بهذه النقاط.
why-float-oddGroup = تم إنزال { $name } إلى مجموعة أدنى، لأن عدد لاعبي المجموعة فردي.
why-float-noOpponent = تم إنزال { $name } إلى مجموعة أدنى، إذ لا خصم ممكن بالنقاط نفسها.
why-float-noFullPairing = تم إنزال { $name } إلى مجموعة أدنى، إذ لا تكتمل قرعة المجموعات بغير ذلك.
why-as-expected = يواجه نصفها الأعلى نصفها الأدنى بالترتيب، فتنتج هذه المواجهة.
why-as-expected-below = يواجه النازلون أوائل المجموعة الأدنى.
why-expected = بالترتيب العادي كانت المواجهة ستجمع { $name } و{ $opponent }.
why-would-strand = لكن ذلك كان سيترك مواجهة غير مسموحة: { $cause }
why-same-preference = لكن كليهما يستحق { color-name }.
why-taken = لكن لزم تخصيص { $name } لمواجهة { $rival }، والأولوية للأعلى ترتيبًا.
why-floatedUpLately = لكن سبق رفع { $name } إلى مجموعة أعلى في إحدى الجولتين الأخيرتين.
why-left = لكن الأنسب كان إخراج { $name } من المجموعة، إلى مجموعة أدنى أو إلى الإعفاء.
why-better-for-group = لكن بهذه الطريقة تنال المجموعة كلها ألوانًا مستحقة أكثر، أو يقل فيها تكرار الرفع والإنزال.
why-colors-granted = لم يُحرم أحد لونًا يستحقه.
why-colors-stronger = استحق كلاهما اللون نفسه، فناله الأقوى استحقاقًا.
why-colors-alternation = تساوى استحقاقهما للون واحد، فعُكس لونا آخر جولة اختلفا فيها.
why-colors-higherRanked = لعب كلاهما بالألوان نفسها، فينال الأعلى ترتيبًا لونه المستحق.
why-colors-lot = لم يلعب أي منهما بعد، فتتناوب الألوان على طول القائمة.

record-board = { $players }، الجولة { $round }
record-board-gone = طاولة تغيّرت بعد ذلك
record-created = إنشاء البطولة
record-deadlocked = تعذّر إيجاد قرعة قانونية
record-entered = تسجيل { $name }
record-paired = { $count ->
    [0] فتح جولة لقرعة يدوية
   *[other] إجراء قرعة { $count ->
        [one] طاولة واحدة
        [two] طاولتين
        [few] { $count } طاولات
       *[other] { $count } طاولة
      }
  }
record-paired-waiving = إجراء قرعة { $count ->
    [one] طاولة واحدة
    [two] طاولتين
    [few] { $count } طاولات
   *[other] { $count } طاولة
  }، مع تجاوز قاعدة
record-to-screens = { $board }: نقل إلى الشاشات
record-to-wood = { $board }: نقل إلى رقعة خشبية
record-moves = { $board }: إضافة النقلات
record-game-ended = { $board }: انتهت المباراة بنتيجة { $score }
record-called-off = { $board }: أُلغيت المباراة
record-revise = تغيير الإعدادات
record-finish = إنهاء البطولة
record-reopen = إعادة فتح البطولة
record-join = انضمام { $name }
record-withdraw = انسحاب { $name }
record-rename = تغيير اسم { $name } أو التصنيف
record-unmatch = إخلاء طاولة { $name }
record-absent = غياب { $name } في الجولة { $round }، والنقاط { $points }
record-present = حضور { $name } في الجولة { $round }
record-keepApart = الفصل بين { $names }
record-reunite = السماح من جديد بلقاء { $names }
record-swap = تبادل المكانين بين { $one } و{ $other }
record-match = إجلاس { $white } ضد { $black }
record-bye = منح { $name } الإعفاء
record-start = بدء الجولة { $round }
record-undo = إلغاء الجولة { $round }
record-report = { $board }: الإبلاغ بالنتيجة { $score }
record-setScore = { $board }: تسجيل النتيجة { $score }
record-no-score = { $board }: مسح النتيجة
