lesson-nobody-to-pair = لا أحد لإدخاله في القرعة: كل هؤلاء التلاميذ يلعبون.
lesson-no-move = لا نقلة لأحد في هذه الوضعية.
lesson-question-over = انتهى هذا السؤال.

homework-unknown = هذا الواجب غير موجود. ربما حذفه المعلم.
homework-too-much = الحد الأقصى للصف { $limit ->
    [one] واجب واحد
    [two] واجبان
    [few] { $limit } واجبات
    [many] { $limit } واجبًا
   *[other] { $limit } واجب
  }. احذف بعض الواجبات القديمة أولًا.
homework-task-count = يحتاج الواجب إلى مهمة واحدة على الأقل، ولا يزيد على { $limit ->
    [one] مهمة واحدة
    [two] مهمتين
    [few] { $limit } مهام
   *[other] { $limit } مهمة
  }.
homework-position-count = تحتاج المهمة إلى وضعية واحدة على الأقل، ولا تزيد على { $limit ->
    [one] وضعية واحدة
    [two] وضعيتين
    [few] { $limit } وضعيات
   *[other] { $limit } وضعية
  }.
homework-bad-title = يحتاج العنوان إلى حرف واحد على الأقل، ولا يزيد على { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
homework-bad-date = هذا ليس تاريخًا.
homework-no-move = لا توجد نقلة يُبحث عنها.
homework-long-line = التفريع أطول من { $limit ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $limit } نقلات
   *[other] { $limit } نقلة
  }.
homework-long-words = لا تزيد التعليقات على الوضعية الواحدة عن { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
homework-game-left-out = استُبعدت المباراة { $number }. { $reason }
homework-rest-left-out = لم يُقرأ إلا أول { $limit ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $limit } مباريات
   *[other] { $limit } مباراة
  }.
homework-no-clear-mistakes = ليس في أي من هذه الوضعيات نقلة أفضل بوضوح، فليس من العدل جعلها واجبًا.

homework-csv-name = الاسم
homework-csv-username = اسم المستخدم
homework-csv-finished = { $homework }: { $task }: المنجَز من { $of }
homework-csv-clean = { $homework }: { $task }: الصحيح من أول محاولة
homework-csv-result = { $homework }: { $task }: أفضل نتيجة
homework-csv-state = { $homework }: كل المهام
homework-csv-won = فوز
homework-csv-drawn = تعادل
homework-csv-lost = خسارة
homework-csv-done = أُنجز
homework-csv-late = أُنجز متأخرًا
homework-csv-open = لم يُنجز
