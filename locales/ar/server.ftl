server-failed = أخفق الخادم في ذلك.
server-failed-because = أخفق الخادم في ذلك: { $detail }
server-stopping = الخادم يتوقف الآن.
server-busy = الخادم مشغول جدًا الآن. يُرجى المحاولة بعد قليل.
server-full = الخادم ممتلئ. يُرجى المحاولة لاحقًا.
server-no-random = ليس لدى الخادم مصدر للأعداد العشوائية.
server-unknown-name = لا يُعرف هذا الخادم بهذا الاسم. افتحه بعنوانه، أو شغّله مع ذكر الاسم في { { "--public-url" } } أو { { "--allowed-hosts" } }.
database-unreachable = لا يصل الخادم إلى قاعدة بياناته. يُرجى المحاولة بعد قليل.
database-interruption = لا يصل الخادم إلى قاعدة بياناته. الساعات متوقفة حتى يصل إليها.
database-disk = قرص الخادم ممتلئ أو لا يقبل الكتابة، فلم يُحفظ هذا.
database-failed = أخفقت قاعدة بيانات الخادم، فلم يتغير شيء.
database-lost = حُذفت قاعدة بيانات الخادم أو استُبدلت، فلا يمكن حفظ شيء. يُرجى إبلاغ المسؤول عن الخادم: في سجله ما ينبغي فعله.
database-conflict = سبقك شخص آخر. يُرجى التحقق من جديد.

request-no-rule = هذا المسار غير متاح لأحد.

request-no-route = هذا المسار غير موجود.
request-not-found = لا شيء في هذا العنوان.
request-no-host = الطلب لا يحدد مضيفًا.
request-no-caller = هذا المسار لا يعرف صاحب الطلب.
request-cross-site = الطلبات من مواقع أخرى مرفوضة.
request-too-large = هذا أكبر مما يقبله الخادم في طلب واحد.
request-too-slow = تأخر وصول الطلب كثيرًا.
request-nul = لا يجوز أن يحتوي النص على المحرف NUL.
request-unreadable = تعذّرت قراءة الطلب: { $detail }
request-bad-cursor = هذا ليس مؤشرًا من هذه القائمة.
request-bad-page = هذه ليست صفحة مباريات.
socket-too-large = الرسالة نص لا يزيد على { $limit } بايت.
socket-not-text = الرسائل نصوص بصيغة JSON.
socket-unreadable = رسالة غير مقروءة: { $detail }
socket-too-many = لديك { $limit ->
    [one] اتصال واحد
    [two] اتصالان
    [few] { $limit } اتصالات
    [many] { $limit } اتصالًا
   *[other] { $limit } اتصال
  } في وقت واحد. يُرجى إغلاق بعض علامات التبويب.
socket-fell-behind = تأخر القارئ عن الرسائل.

rate-requests = الطلبات كثيرة جدًا. يُرجى التمهل.
rate-messages = الرسائل كثيرة جدًا. يُرجى التمهل.
rate-new-users = اللاعبون الجدد من هذا العنوان كثيرون جدًا. يُرجى الانتظار دقيقة.
rate-passwords = محاولات كلمة المرور من هذا العنوان كثيرة جدًا. يُرجى الانتظار دقيقة.
rate-new-games = بدأت مباريات كثيرة بسرعة. يُرجى الانتظار قليلًا.
rate-chat = رسائلك متلاحقة جدًا. يُرجى الانتظار قليلًا.
rate-exports = عمليات التصدير كثيرة جدًا. يُرجى الانتظار دقيقة.
rate-imports = عمليات الاستيراد كثيرة جدًا. يُرجى الانتظار دقيقة.

file-too-large = هذا الملف أكبر من { $limit } ميغابايت. قسّمه وافتح جزءًا منه.
file-incomplete = لم يصل الملف كاملًا، أو لم يصل في الوقت المحدد.
file-remark = السطر { $line }: { $reason }
file-fault = السطر { $line }، العمود { $column }: { $reason }

sign-in-first = يُرجى تسجيل الدخول أولًا.
signed-out = تم تسجيل خروجك.
needs-account = هذا يتطلب حسابًا. يُرجى إنشاء حساب أولًا.
needs-admin = هذا للمشرف وحده.
needs-session = لا يكفي رمز API لهذا. يُرجى تسجيل الدخول.
site-is-private = هذا الموقع لأصحاب الحسابات فقط. يُرجى تسجيل الدخول.

account-no-guests = لعب الضيوف معطّل هنا. يُرجى تسجيل الدخول.
account-no-registration = التسجيل مغلق هنا. يُرجى طلب حساب من المشرف.
account-name-form = الاسم من 2 إلى 20 خانة: حروف أو أرقام أو شرطات أو شرطات سفلية.
account-name-mixed = يُكتب الاسم بأبجدية واحدة، لأن حروف الأبجديات المختلفة قد تتشابه.
account-name-reserved = هذا الاسم محجوز. يُرجى اختيار اسم آخر.
account-name-taken = هذا الاسم مستخدم، هو أو اسم يشبهه تمامًا.
account-password-form = طول كلمة المرور من 8 إلى 128 حرفًا.
account-wrong-credentials = الاسم أو كلمة المرور غير صحيحة.
account-wrong-password = هذه ليست كلمة مرورك.
account-guessing = المحاولات الخاطئة كثيرة جدًا. يُرجى الانتظار { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  }.
account-suspended = هذا الحساب موقوف.
account-guest-has-no-password = ليست للضيف كلمة مرور.
account-suspends-self = لا يمكنك إيقاف حسابك.
account-last-admin = هذا هو المشرف الوحيد على الموقع. عيّن مشرفًا آخر أولًا بالأمر `tabiya user admin NAME`.
account-unknown = لا يوجد حساب باسم { $name }.
player-unknown = لا يوجد لاعب بهذا الاسم.
token-label-form = اسم الرمز سطر واحد طوله من 1 إلى 60 حرفًا.
token-too-many = الحد الأقصى للحساب { $limit ->
    [one] رمز واحد
    [two] رمزان
    [few] { $limit } رموز
    [many] { $limit } رمزًا
   *[other] { $limit } رمز
  }. يُرجى حذف رمز أولًا.
token-unknown = ليس لديك هذا الرمز.
value-key-form = المفتاح لا يزيد على 64 محرفًا من ASCII، دون مسافات.
value-too-many = أقصى ما يُحفظ { $limit ->
    [one] قيمة واحدة
    [two] قيمتان
    [few] { $limit } قيم
   *[other] { $limit } قيمة
  }، بمجموع { $size ->
    [one] حرف واحد
    [two] حرفين
    [few] { $size } أحرف
    [many] { $size } حرفًا
   *[other] { $size } حرف
  }.

player-level = الحاسوب، المستوى { $level }
player-rated = الحاسوب { $rating }
player-classic = الحاسوب الكلاسيكي
player-deleted = لاعب محذوف

challenge-too-many = بلغت الحد الأقصى للتحديات المفتوحة، وهو { $limit }. يُرجى إلغاء أحدها أولًا.
challenge-self = لا يمكنك تحدي نفسك.
challenge-not-accepted-by = حساب { $name } لا يقبل التحديات.
challenge-for-another = هذا التحدي موجّه إلى شخص آخر.
challenge-not-to-you = لم يُرسَل هذا التحدي إليك.
challenge-not-yours = لا يلغي التحدي إلا صاحبه.
challenge-unknown = هذا التحدي غير موجود. ربما انتهت مدته.
challenge-accepted = سبق قبول هذا التحدي.
challenge-declined = سبق رفض هذا التحدي.
challenge-cancelled = سبق إلغاء هذا التحدي.
challenge-color-taken = اللون { $side } للاعب الآخر في هذه المباراة.
seek-own = هذا عرضك أنت.
seek-not-yours = هذا ليس عرضك.
seek-out-of-range = هذه المباراة لمن تصنيفهم من { $low } إلى { $high }.
seek-lobby-full = قائمة العروض ممتلئة. يُرجى قبول إحدى المباريات المعروضة.
seek-taken = قبل غيرك هذا العرض، أو سحبه صاحبه.

start-busy = لدى { $name } مباراة أخرى الآن. يُرجى المحاولة بعد انتهائها.
start-suspended = ليس بإمكان { $name } اللعب هنا حاليًا.
start-no-guests = لعب الضيوف معطّل هنا.
start-rated-needs-accounts = تتطلب المباراة المصنّفة حسابًا لكل من اللاعبَين.
start-too-many-games = لدى { $name } { $limit ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $limit } مباريات
   *[other] { $limit } مباراة
  } لم تنتهِ، ويجب إنهاء إحداها أولًا.
start-no-room = لا يتسع الخادم لمباراة أخرى. يُرجى المحاولة لاحقًا.
start-nothing-to-play = لا شيء يُلعب في هذه الوضعية. { $outcome }
start-rated-needs-even-clock = تتطلب المباراة المصنّفة ساعة بوقت متساوٍ للاعبَين.
start-rated-needs-standard = المباراة المصنّفة شطرنج عادي من وضعية البداية المعتادة.
start-computer-unrated = المباريات ضد الحاسوب غير مصنّفة.
start-unknown-opponent = مستويات الحاسوب من 1 إلى 12، وتصنيفاته من 400 إلى 2400.
rating-out-of-range = أدخل تصنيفًا من { $lowest } إلى { $highest }.

game-unknown = هذه المباراة غير موجودة.
game-unreachable = تعذّر الوصول إلى المباراة. يُرجى المحاولة من جديد.
game-damaged = سجل هذه المباراة تالف: { $detail }
game-private = لا يرى هذه المباراة إلا لاعباها حتى تنتهي.
game-no-room-to-watch = لا تتسع هذه المباراة لمزيد من المشاهدين.
game-not-playing = لست طرفًا في هذه المباراة.
game-over = انتهت المباراة.
game-paused = أوقف المعلم المباراة مؤقتًا. الساعات متوقفة.
game-not-over = لم تنتهِ المباراة بعد.
game-moved-on = تغيّرت المباراة منذ أرسلت ذلك.
game-not-your-turn = ليس دورك.
game-out-of-time = جاءت النقلة بعد انتهاء وقتك.
game-no-move-now = لا نقلة تُلعب الآن.
game-no-abort = لا يمكن إلغاء هذه المباراة.
game-too-late-to-abort = لا يمكن إلغاء المباراة بعد أن يلعب الطرفان.
game-nothing-to-claim = تجوز المطالبة بالتعادل إذا تكررت الوضعية ثلاث مرات، أو بعد 50 نقلة دون أخذ قطعة أو تحريك بيدق.
game-opponent-here = لم يغادر خصمك المباراة.
game-opponent-gone = غادر خصمك نهائيًا.
offer-stands = عرضك ما زال قائمًا.
offer-too-many = كثرت العروض في هذه المباراة.
offer-cooldown = يُرجى الانتظار { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  } قبل تكرار الطلب.
offer-none-to-accept = لا يوجد عرض كهذا لقبوله.
offer-none-to-decline = لا يوجد عرض كهذا لرفضه.
draw-before-moves = يمكن عرض التعادل بعد أن يلعب الطرفان.
draw-not-allowed = لا يمكن عرض التعادل في هذه المباراة.
draw-too-early = ما زال الوقت مبكرًا على عرض التعادل في هذه المباراة.
draw-offered-lately = يمكنك عرض التعادل من جديد بعد عشر نقلات من عرضك الأخير.
takeback-not-allowed = لا تراجع عن النقلات في هذه المباراة.
takeback-no-move = ليست لديك نقلة للتراجع عنها.
takeback-before-moves = يجب أن يلعب الطرفان أولًا.
rematch-not-allowed = لا إعادة لهذه المباراة.
rematch-begun = بدأت مباراة الإعادة.
chat-off = لا دردشة في هذه المباراة.
chat-full = امتلأت دردشة هذه المباراة.
chat-line-form = طول رسالة الدردشة من 1 إلى { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.

help-only-against-computer = التلميحات والمدرب لمبارياتك أنت ضد الحاسوب.
help-during-rated-game = لا يستطيع المحرك مساعدتك حتى تنتهي مباراتك المصنّفة.
help-during-game = لا يستطيع المحرك مساعدتك حتى تنتهي مباراتك.
help-not-in-this-game = تُلعب هذه المباراة دون مساعدة المحرك.
help-position-in-play = هذه الوضعية على رقعة مباراة مصنّفة أو مباراة أخرى بلا مساعدة، فلا يمكن تحليلها الآن.

review-unknown = ليست لديك هذه المراجعة.
review-damaged = هذه المراجعة تالفة: { $detail }.
review-not-done = لم تُراجع هذه المباراة بعد.
review-before-end = يمكن مراجعة المباراة بعد انتهائها.
review-no-moves = لا نقلات في المباراة.
review-too-long = لا تقبل المراجعة أكثر من { $limit ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $limit } نقلات
   *[other] { $limit } نقلة
  }.
review-too-many = لديك { $limit ->
    [one] مراجعة واحدة
    [two] مراجعتان
    [few] { $limit } مراجعات
   *[other] { $limit } مراجعة
  }. يُرجى حذف واحدة أولًا.
review-others-waiting = مراجعاتك الأخرى لم تجهز بعد. يُرجى المحاولة بعد قليل.
review-many-waiting = مراجعات كثيرة تنتظر الآن. يُرجى المحاولة بعد دقائق.
review-queue-full = قائمة انتظار المراجعات ممتلئة. يُرجى المحاولة لاحقًا.
review-sides-known = لُعبت هذه المباراة هنا، فطرفاها معروفان.
import-no-game = ليس في هذا النص مباراة بصيغة PGN.
import-unfinished = المباراة ما زالت جارية.
import-game-too-large = أقصى حجم للمباراة { $limit } كيلوبايت، بتعليقاتها وتفريعاتها.
card-unknown = ليست لديك هذه البطاقة.
lesson-unknown = هذا الدرس غير موجود.
exercise-unknown = هذا التمرين غير موجود.
puzzle-unknown = هذا اللغز غير موجود.
puzzle-run-moved-on = تجاوز السباق هذا اللغز.
puzzle-no-theme = لا ألغاز في هذا الموضوع.
puzzle-damaged = هذا اللغز تالف: { $detail }.
puzzle-other-moves = هذه النقلات ليست بداية الحل.

board-deleted = حُذفت هذه الرقعة. صدّرها للاحتفاظ بما تراه.
board-changed-elsewhere = تغيّرت هذه الرقعة في علامة تبويب أخرى، أو غيّرها شخص آخر. حُدّثت هنا الآن، فيُرجى التحقق منها.
board-too-many = يحفظ الشخص الواحد حتى { $limit } من الرقع والدراسات، بمجموع { $megabytes } ميغابايت. لا بد من حذف بعضها أولًا.
board-is-study = صارت هذه الرقعة دراسة. يمكنك حذفها من «الدراسات».
board-too-large = لا تقبل الرقعة مباراة أكبر من { $limit } ميغابايت.
board-too-many-plies = لا تقبل الرقعة أكثر من { $limit ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $limit } أنصاف نقلات
   *[other] { $limit } نصف نقلة
  }، بما فيها التفريعات.
board-line-too-long = لا يزيد التفريع الواحد على { $limit ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $limit } أنصاف نقلات
   *[other] { $limit } نصف نقلة
  }.
board-too-many-tags = لا تقبل المباراة أكثر من { $limit ->
    [one] وسم واحد
    [two] وسمين
    [few] { $limit } وسوم
    [many] { $limit } وسمًا
   *[other] { $limit } وسم
  }.
board-nothing-found = ليس في هذا النص FEN ولا مباراة بصيغة PGN.
board-no-game = لا مباراة على الرقعة.
board-no-such-game = هذه المباراة ليست في الملف.
board-no-such-move = هذه النقلة ليست في المباراة.
board-nothing-to-undo = لا شيء للتراجع عنه.
board-nothing-to-claim = لا تجوز المطالبة بالتعادل هنا.
board-clocks-form = تقبل الساعة حتى { $minutes ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
  }، وحتى { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  } لكل نقلة.
board-id-form = لا يزيد المعرّف على { $limit } من الحروف والأرقام.
board-path-form = لا يزيد المسار على { $limit ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $limit } نقلات
   *[other] { $limit } نقلة
  } بتدوين UCI.
board-tree-size = تحتاج المباراة إلى بداية، ولا تزيد على { $limit ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $limit } أنصاف نقلات
   *[other] { $limit } نصف نقلة
  }.
board-tree-order = يجب أن تتبع النقلة نقلة سابقة.
