setup-title = إعداد Tabiya
setup-intro = المشرف يسمح للأجهزة الأخرى بالدخول، وينشئ الصفوف، ويتولى النسخ الاحتياطية.
setup-password-hint = 8 أحرف على الأقل. احفظها جيدًا، فلا يمكن استعادتها بالبريد الإلكتروني.
setup-as = سيصير حسابك { $name } حساب المشرف.
setup-action = تولّي الإشراف
setup-done = تم الأمر: أنت الآن المشرف.
room-title = الأجهزة الأخرى
room-switch = الفتح لأجهزة القاعة
room-switch-hint = يستطيع الدخولَ أي جهاز على شبكة هذا الحاسوب. ويبقى الأمر كذلك بعد إعادة التشغيل.
room-by-settings = إعدادات هذا الخادم هي التي تحدد من يصل إليه.
room-no-network = هذا الحاسوب غير متصل بشبكة. اتصل بشبكة Wi-Fi أو شغّل نقطة اتصال، وسيظهر العنوان هنا.
room-fault = تعذّر فتح أحد العناوين: { $cause }
room-scan = امسح الرمز بالكاميرا، أو اكتب هذا في المتصفح:
room-local-name = تعرف معظم الأجهزة هذا الاسم أيضًا، وهو لا يتغير:
room-enlarge = تكبير
room-join = انضم إلينا
room-which-address = لهذا الحاسوب عدة عناوين. إن تعذّر على الأجهزة الاتصال فجرّب عنوانًا آخر:
room-trouble = إن سألك Windows فاسمح لبرنامج Tabiya بعبور جدار الحماية. شبكة Wi-Fi الخاصة بالضيوف كثيرًا ما تعزل الأجهزة بعضها عن بعض، أما نقطة اتصال الهاتف فلا.
backups-title = النسخ الاحتياطية
backups-elsewhere = مع PostgreSQL تؤخذ النسخ الاحتياطية بالأمر { $command }
backups-daily = { $count ->
    [0] النسخ الاحتياطي اليومي معطّل.
    [one] تؤخذ نسخة احتياطية في كل يوم يعمل فيه Tabiya، وتُحفظ آخر نسخة.
    [two] تؤخذ نسخة احتياطية في كل يوم يعمل فيه Tabiya، وتُحفظ آخر نسختين.
    [few] تؤخذ نسخة احتياطية في كل يوم يعمل فيه Tabiya، وتُحفظ آخر { $count } نسخ.
   *[other] تؤخذ نسخة احتياطية في كل يوم يعمل فيه Tabiya، وتُحفظ آخر { $count } نسخة.
  }
backups-advice = نزّل نسخة بين حين وآخر، واحفظها في مكان آمن بعيدًا عن هذا الحاسوب. ففيها بيانات الجميع.
backups-folder = تجدها في { $folder }
backups-make = أخذ نسخة الآن
backups-upload = استعادة من ملف
backups-download = تنزيل
backups-restore = استعادة
backups-delete = حذف هذه النسخة
backups-delete-warning = لا يمكن استرجاعها. ما على الموقع الآن يبقى كما هو.
backups-kind-daily = يومية
backups-kind-manual = يدوية
backups-kind-uploaded = من ملف
backups-kind-replaced = قبل استعادة
backups-restore-title = استعادة هذه النسخة
backups-contents = فيها { $users ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $users } لاعبين
    [many] { $users } لاعبًا
   *[other] { $users } لاعب
  } و{ $games ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }.
backups-restore-warning = ستحل محل كل ما على هذا الموقع، وينقطع اتصال الجميع لحظة. يبقى الإشراف لك، بكلمة مرورك الحالية.
backups-restore-undo = تؤخذ أولًا نسخة مما هنا الآن، فيمكنك التراجع.
backups-restored = تمت استعادة النسخة الاحتياطية.
