profile-since = هنا منذ { $date }
profile-online = على الشبكة
profile-guest = ضيف
profile-challenge = تحدٍّ
profile-keep-games = أنشئ حسابًا لحفظ هذه المباريات
profile-playing-now = في مباراة الآن
profile-watch = مشاهدة
profile-resume = متابعة
profile-rating = التصنيف
profile-speed = السرعة
profile-no-rating = لا مباريات مصنّفة بعد.
profile-chart = التصنيف ({ $speed }) خلال { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }، من { $first } إلى { $last }
profile-start = في البداية
profile-results = النتائج
profile-as = { color-with }
tally-wins = فوز **{ $count }**
tally-draws = تعادل **{ $count }**
tally-losses = خسارة **{ $count }**
profile-review = مراجعة
profile-history = المباريات
profile-download = تنزيل
profile-opponent = الخصم
profile-opponent-example = أي جزء من الاسم
profile-result = النتيجة
profile-color = اللون
profile-kind = النوع
profile-any = الكل
outcome-win = فوز
outcome-draw = تعادل
outcome-loss = خسارة
profile-no-games = لا مباريات منتهية بعد.
profile-no-match-yet = لا مباراة مطابقة بين هذه. الصفحة التالية تبحث في الأقدم.
profile-no-match = لا مباراة تطابق هذا البحث.
