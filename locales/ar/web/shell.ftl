shell-skip = الانتقال إلى المحتوى
shell-sections = الأقسام
shell-menu = القائمة
shell-play = اللعب
shell-learn = التعلّم
shell-analyse = التحليل
shell-lessons = الدروس
shell-puzzles = الألغاز
shell-coach = المدرب
shell-practice = رقعة التجريب
shell-studies = الدراسات
shell-editor = ترتيب وضعية
shell-library = المكتبة
shell-computer = الحاسوب
shell-online = عبر الشبكة
shell-tournaments = البطولات
shell-leaderboard = المتصدرون
shell-my-class = صفي
shell-settings = الإعدادات
shell-sign-in = دخول
shell-admin = الإدارة
shell-my-games = مبارياتي
shell-notices = التنبيهات
shell-challenges-you = وصلك تحدٍّ من { $player }.
shell-more-challenges = { $more ->
    [one] تحدٍّ آخر في الانتظار
    [two] تحديان آخران في الانتظار
    [few] { $more } تحديات أخرى في الانتظار
    [many] { $more } تحديًا آخر في الانتظار
   *[other] { $more } تحدٍّ آخر في الانتظار
  }
shell-game-begun = بدأت مباراتك ضد { $name }.
shell-go-to-game = إلى المباراة
shell-not-found = الصفحة غير موجودة
shell-not-found-detail = هذا المربع فارغ. قد يكون الرابط خاطئًا أو قديمًا.
class-classes = الصفوف
