lesson-tab = الحصة
lesson-wall = جهاز العرض
lesson-full-screen = ملء الشاشة
lesson-boards = الرقع
lesson-no-boards = تظهر هنا كل مباريات الصف أثناء لعبها.
lesson-round = جولة مباريات
lesson-who-plays = من يلعب
lesson-present = الحاضرون: { $present } من { $all }
lesson-playing = يلعبون الآن: { $playing }
lesson-odd = من يبقى بلا خصم يلعب ضد الحاسوب
lesson-pair = قرعة بين { $pupils ->
    [one] تلميذ واحد
    [two] تلميذين
    [few] { $pupils } تلاميذ
    [many] { $pupils } تلميذًا
   *[other] { $pupils } تلميذ
  }
lesson-pause = إيقاف كل الساعات
lesson-paused = توقف مؤقت
lesson-resume = متابعة اللعب
lesson-end-games = إنهاء المباريات
lesson-end-games-text = مباريات القرعة التي لم تنتهِ ستنتهي بلا نتيجة. لإكمالها في الحصة التالية، أوقفها مؤقتًا بدلًا من ذلك.
lesson-ask = سؤال للصف
lesson-ask-this = السؤال عن النقلة التالية
lesson-question = ماذا كنت ستلعب؟
lesson-to-move = الدور { color-for }
lesson-answered = الأجوبة: { $answered } من { $present }
lesson-answers = الأجوبة
lesson-show-answers = إظهار الأجوبة
lesson-hide-answers = إخفاء الأجوبة
lesson-end-question = إنهاء السؤال
lesson-make-your-move = العب نقلتك على الرقعة.
lesson-your-answer = اخترت { $san }
lesson-no-names = لن يعرف أحد من صاحب الجواب.
lesson-change-answer = تغيير جوابي
lesson-no-question = لا سؤال الآن. سيظهر السؤال التالي تلقائيًا.
lesson-to-class = العودة إلى صفي

position-mode = عمل الرقعة
position-set-up = ترتيب القطع
position-play = لعب النقلات
position-play-hint = العب نقلات الطرفين حتى تصل إلى الوضعية، أو رتّب القطع.
position-answer = الجواب
position-answer-hint = العب النقلة المطلوبة. ولتفريع أطول، تابع بالردود والنقلات التالية.
position-to-answer = والآن لعب الجواب
position-needs-answer = العب النقلة التي على التلاميذ اكتشافها.
position-undo = تراجع
position-use = اعتماد هذه الوضعية
position-change = تغيير الوضعية

homework-title = الواجبات
homework-new = واجب جديد
homework-set = إرسال الواجب
homework-class = الصف
homework-name = العنوان
homework-date = موعد التسليم
homework-due = موعد التسليم: { $day }
homework-overdue = فات موعده
homework-late = بعد الموعد
homework-tasks = { $tasks ->
    [one] مهمة واحدة
    [two] مهمتان
    [few] { $tasks } مهام
   *[other] { $tasks } مهمة
  }
homework-finished = أنجزه { $finished } من { $all }
homework-count = { $finished } من { $of }
homework-clean = الصحيح من أول محاولة: { $clean }
homework-none-set = كلّف التلاميذ بدروس أو ألغاز أو مباراة أو وضعيات من إعدادك. جدول الإنجاز يمتلئ تلقائيًا.
homework-none-due = لا واجبات عليك.
homework-earlier = الواجبات المنجَزة والسابقة
homework-needs-class = الواجب يُعطى لصف، وليس لديك صف بعد.
homework-to-classes = إنشاء صف
homework-pupil = التلميذ
homework-csv = جدول (CSV)
homework-csv-all = الكل في جدول (CSV)
homework-change = تغيير العنوان أو الموعد
homework-delete = حذف الواجب
homework-delete-text = يُحذف معه جدوله والنقلات التي جُرّبت. تبقى للتلاميذ مبارياتهم ونجومهم.
homework-back = العودة إلى الواجب
homework-step-start = بدء
homework-step-go-on = متابعة
homework-step-again = نظرة أخرى
homework-play = لعب
homework-next = الوضعية التالية
homework-give-up = إظهار الجواب
homework-also-right = هذه جيدة أيضًا. يستمر التفريع من { $san }.
homework-result-none = لم تُلعب
homework-result-unfinished = لم تنتهِ
homework-result-win = فوز
homework-result-draw = تعادل
homework-result-loss = خسارة
homework-item-open = { $number }: لم يكتمل الحل
homework-item-clean = { $number }: حل صحيح من أول محاولة
homework-item-slipped = { $number }: حل صحيح في النهاية
homework-item-shown = { $number }: عُرض الجواب
homework-right = صحيح
homework-wrong = خطأ

task-add = إضافة
task-add-one = إضافة مهمة
task-add-lesson = درس
task-add-puzzles = ألغاز
task-add-game = مباراة
task-add-position = وضعية
task-add-study = من دراسة
task-add-file = من ملف PGN
task-title = عنوان المهمة
task-remove = إزالة «{ $task }»
task-remove-position = إزالة الوضعية { $number }
task-stage = الدرس
task-lesson-title = الدرس: { $stage }
task-theme = الموضوع
task-any-theme = مزيج
task-level = الصعوبة
task-level-first = للمبتدئين
task-level-easy = سهلة
task-level-medium = متوسطة
task-level-hard = صعبة
task-count = العدد
task-must-win = يُشترط الفوز
task-must-win-hint = للتلاميذ أن يعيدوا المحاولة كما يشاؤون. لا تلميحات ولا تراجع.
task-from-position = البدء من وضعية
task-opponent-level = المستوى { $level }
task-opponent-rated = الحاسوب بتصنيف { $rating }
task-game-title = العب مباراة ضد { $opponent }
task-win-title = اربح مباراة ضد { $opponent }
task-own-title = اكتشف النقلة
task-prompt = تعليمات للتلاميذ (اختياري)
task-study = الدراسة
task-all-chapters = كل الفصول
task-study-hint = يكتشف التلاميذ نقلات التفريع الرئيسي، للطرف الذي تعرض الفصل من جهته.
task-no-study = ليست لديك دراسة بعد.
task-to-studies = إنشاء دراسة
task-file-hint = تصير كل مباراة وضعية، وتفريعها الرئيسي هو النقلات المطلوبة. والتفريع الذي عليه العلامة «!» يُعدّ صحيحًا أيضًا.
task-file-placeholder = الصق PGN هنا

mistakes-tab = الأخطاء
mistakes-title = فيمَ يخطئ صفي؟
mistakes-period = المدة
mistakes-last-week = أسبوع
mistakes-last-month = شهر
mistakes-last-year = سنة
mistakes-none = يراجع المدرب كل مباراة للصف حين تنتهي. ستظهر هنا الأخطاء الأكثر كلفة.
mistakes-games = بحسب { $games ->
    [one] مراجعة واحدة
    [two] مراجعتين
    [few] { $games } مراجعات
   *[other] { $games } مراجعة
  } لمباريات التلاميذ
mistakes-waiting = في انتظار المراجعة: { $games }
mistakes-pupils = { $pupils ->
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $pupils } تلاميذ
    [many] { $pupils } تلميذًا
   *[other] { $pupils } تلميذ
  }
mistakes-share = { $share } من الفرص الضائعة
mistakes-set = جعلها واجبًا
mistakes-homework-title = من مبارياتنا: { $name }

sheet-title = ورقة عمل
sheet-back = رجوع
sheet-name = الاسم:
sheet-exercise = { $number }. الدور { color-for }
sheet-answers = الأجوبة: { $title }
sheet-others = صحيح أيضًا: { $moves }.
sheet-mistake = لُعبت في المباراة { $san }.
