tournament-missing = هذه البطولة غير موجودة، أو هي للاعبيها فقط. إن كنت منهم فيُرجى تسجيل الدخول.

tournament-needs-account = تنظيم بطولة يتطلب حسابًا.
tournament-too-many-open = لديك { $limit ->
    [one] بطولة واحدة
    [two] بطولتان
    [few] { $limit } بطولات
   *[other] { $limit } بطولة
  } لم تنتهِ. أنهِ إحداها أو احذفها أولًا.
tournament-not-organiser = هذا للمنظّم وحده.
tournament-not-entered = لست من لاعبي هذه البطولة.
tournament-wrong-code = هذا ليس رمز الاشتراك في هذه البطولة.
tournament-removed = سحبك المنظّم من البطولة، وهو وحده يستطيع إعادتك.
tournament-too-many-changes = لا يتسع سجل البطولة لمزيد من هذه التغييرات.

tournament-bad-name = الاسم سطر واحد طوله من 1 إلى { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
tournament-round-count = عدد جولات النظام السويسري من 1 إلى { $limit }.
tournament-duration = مدة الحلبة أو الجولة من دقيقة إلى { $hours ->
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $hours } ساعات
   *[other] { $hours } ساعة
  }، ولا تزيد الاستراحة على ذلك.
tournament-too-many-tie-breaks = طرق كسر التعادل أكثر من المسموح.
tournament-arena-needs-clock = تحتاج الحلبة إلى ساعة.
tournament-settings-fixed = لا يمكن تغيير النظام ولا كون المباريات مصنّفة، ولا حذف جولات أُجريت قرعتها.
tournament-wrong-format = هذا النوع من البطولات لا يسمح بذلك.
api-tournament-field-missing = حدد «{ $field }».
api-tournament-field-unsupported = لا يوفر هذا الخادم «{ $field }» هنا. احذفه.

tournament-no-such-account = لا يوجد حساب باسم { $name }. احذف @ لتسجيل الاسم وحده.
tournament-name-taken = الاسم { $name } موجود في القائمة. إن كانا شخصين فأضف ما يميّز بينهما.
tournament-arena-needs-account = تُلعب الحلبة على الشاشات، فسجّل حسابات مثل { { "@anna" } }، أو دع اللاعبين ينضمون بالرابط.
tournament-full = لا تتسع هذه البطولة لأكثر من { $limit ->
    [one] لاعب واحد
    [two] لاعبين
    [few] { $limit } لاعبين
    [many] { $limit } لاعبًا
   *[other] { $limit } لاعب
  }.
tournament-entry-closed = فات وقت الاشتراك في هذه البطولة.
tournament-no-such-player = هذا اللاعب غير موجود في البطولة.
tournament-group-too-small = اختر لاعبَين على الأقل للفصل بينهما.
tournament-no-half-point = المنظّم وحده يستطيع منحك نصف نقطة عن تلك الجولة.
tournament-not-present = انسحب هذا اللاعب، أو هو غائب في هذه الجولة.

tournament-finished = انتهت هذه البطولة.
tournament-not-finished = لم تنتهِ هذه البطولة.
tournament-no-such-round = تغيّر وضع البطولة، أو ليست فيها هذه الجولة. يُرجى التحقق من جديد.
tournament-already-paired = دخل هذا اللاعب قرعة تلك الجولة. إن لم تُلعب المباراة فسجّل نتيجتها بالغياب.
tournament-no-draft = لا جولة تنتظر البدء. يُرجى التحقق من جديد.
tournament-unseated = { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
  } بلا طاولة. أجلِس من بقي، أو سجّل غيابه، أو أعد القرعة.
tournament-no-boards = تحتاج الجولة إلى طاولة واحدة على الأقل.
tournament-not-started = لم تبدأ هذه الجولة.
tournament-results-missing = { $count ->
    [one] طاولة واحدة
    [two] طاولتان
    [few] { $count } طاولات
   *[other] { $count } طاولة
  } بلا نتيجة حتى الآن.
tournament-cannot-pair = لم تُجرَ القرعة: { $cause }.
tournament-games-running = ما زالت هناك مباريات جارية. أنهِ البطولة أولًا.

tournament-no-such-board = لم تعد هذه الطاولة موجودة، فقد أُلغيت جولتها أو أُعيدت قرعتها.
tournament-has-result = لهذه الطاولة نتيجة مسجلة. يستطيع المنظّم تصحيحها.
tournament-needs-result = يمكن تصحيح هذه النتيجة، لكن لا يمكن مسحها.
tournament-needs-screens = للعب على الشاشات يجب أن ينضم كل من اللاعبَين من جهازه أولًا.
tournament-not-on-wood = تُلعب هذه المباراة على الشاشات، فتُسجَّل نقلاتها ونتيجتها تلقائيًا.
tournament-no-berserk = يمكنك المجازفة مرة واحدة، قبل نقلتك الأولى، في حلبة تسمح بها.
tournament-moves-unreadable = تعذّرت قراءة النقلات: { $cause }
tournament-moves-of-one-game = أدخل نقلات مباراة واحدة.
tournament-moves-count = أدخل من نقلة إلى { $limit ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $limit } نقلات
   *[other] { $limit } نقلة
  }.

tournament-csv-rank = المركز
tournament-csv-name = الاسم
tournament-csv-rating = التصنيف
tournament-csv-points = النقاط
tournament-csv-performance = الأداء
tournament-csv-games = المباريات
