coach-title = المدرب
coach-intro = راجع مباراة لتعرف لماذا كانت النقلة سيئة. كل خطأ له جواب واضح يعود إليك تدريبًا.
coach-drills = التدريبات
coach-due = { $cards ->
    [one] حان موعد **بطاقة واحدة**
    [two] حان موعد **بطاقتين**
    [few] حان موعد **{ $cards }** بطاقات
   *[other] حان موعد **{ $cards }** بطاقة
  }
coach-held = لديك { $cards ->
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $cards } بطاقات
   *[other] { $cards } بطاقة
  } من مبارياتك.
coach-start = بدء التدريب
coach-nothing-due = لا بطاقات الآن. تعود بطاقتك التالية { $when }.
coach-no-cards = لا بطاقات بعد. تُصنع البطاقات من أخطائك عند مراجعة مباراة.
coach-against = ضد { $name }
coach-play-computer = اللعب ضد الحاسوب
coach-solve-puzzles = حل الألغاز

weakness-title = أكثر ما يكلّفك
weakness-intro = فرص الفوز التي ضيّعتها الأخطاء والأخطاء الفادحة، بحسب مراجعة { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }.
weakness-none = راجع بعض مبارياتك، وستظهر هنا الأخطاء التي تكلّفك أكثر.
weakness-to-coach = إلى المدرب
weakness-other = أسباب متفرقة
weakness-missed = فاتتك الفرصة { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
   *[other] { $count } مرة
  }
weakness-allowed = أتحت الفرصة { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
   *[other] { $count } مرة
  }
weakness-times = { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
   *[other] { $count } مرة
  }
weakness-lesson = الدرس
weakness-puzzles = الألغاز

coach-games-title = مبارياتك
coach-games-none = أنهِ مباراة هنا واختر «مراجعة المباراة»، أو استورد مبارياتك من مكان آخر.
coach-games-accuracy = الدقة ⁦{ $percent }%⁩
review-state-idle = لم تُراجع بعد
review-state-waiting = في الانتظار
review-state-running = قيد المراجعة
review-state-done = تمت مراجعتها
coach-games-progress = تمت مراجعة { $done } من { $all ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $all } مباريات
   *[other] { $all } مباراة
  }
coach-games-more = مراجعة المزيد
coach-games-remove = حذف هذه المراجعة
coach-games-remove-text = لن تُحسب أخطاؤها، وستُحذف بطاقاتها إلا ما اشتركت فيه مباراة أخرى.

coach-import-open = استيراد مباريات
coach-import-title = استيراد مبارياتك
coach-import-intro = صدّر مبارياتك من Lichess أو chess.com بصيغة PGN. المباراة الموجودة هنا لا تُضاف مرتين.
coach-import-text = PGN
coach-import-placeholder = الصقها هنا، أو أفلت ملفًا في أي مكان من الصفحة.
coach-import-submit = استيراد
coach-import-who = أي لاعب أنت؟
coach-import-who-text = تصير أخطاء هذا اللاعب تدريباتك.
coach-import-nobody = لا أحد منهم
coach-import-added = { $games ->
    [0] لا مباريات جديدة.
   *[other] أُضيفت { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
       *[other] { $games } مباراة
      }.
  }
coach-import-added-of = { $games ->
    [0] لا مباريات جديدة.
   *[other] أُضيفت { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
       *[other] { $games } مباراة
      } من مباريات { $player }.
  }
coach-import-known = سبقت إضافة { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }.
coach-import-without-room = استُبعدت { $games ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
   *[other] { $games } مباراة
  } لكثرة المباريات.
coach-import-cut = الملف أكبر من 4 ميغابايت، فقُرئت المباريات التي في أوله فقط.
coach-import-failed = تعذّر استيراد { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }:
coach-import-failure = المباراة { $number }.
coach-import-untold = وغيرها: { $games }.
coach-import-not-me = لست { $player }
coach-import-choose-name = اختيار اسمي
coach-import-warnings = استُوردت هذه المباريات مع تحذيرات:

drill-left = المتبقي: { $cards }
drill-is-new = جديدة
drill-ask = العب أفضل هذه المرة
drill-ask-text = أخطأت هنا. ابحث عن نقلة جيدة { color-for }.
drill-right = النقلة { $san } صحيحة
drill-wrong = ليست { $san }
drill-again = جرّب نقلة أخرى.
drill-repeated = هذه هي النقلة التي لعبتها في المباراة. جرّب غيرها.
drill-shown = الجواب هو { $san }
drill-others = بالجودة نفسها: { $moves }.
drill-played = لعبت في المباراة { $san }
drill-back = تعود هذه البطاقة { $when }.
drill-give-up = إظهار الجواب
drill-next = البطاقة التالية
drill-to-review = عرضها في المراجعة
drill-finished = انتهى التدريب الآن
ask-title = اسأل المدرب
ask-intro = جرّب نقلة { color-for } على هذه الرقعة، وسيخبرك المدرب بعيبها إن كان فيها عيب.
ask-why-not = ما عيب هذه النقلة؟
ask-threat = ما التهديد؟
ask-last = هل كانت النقلة الأخيرة جيدة؟
ask-again = تجربة نقلة أخرى
ask-thinking = المدرب يفكر…
ask-line = عرض
insights-title = تحليل أدائك
insights-intro = بحسب مراجعة { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  } لك. الخط على كل شريط يبيّن هامش الخطأ في الرقم.
insights-too-few = يحتاج تحليل الأداء إلى مراجعة { $least ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $least } مباريات
   *[other] { $least } مباراة
  } كنت طرفًا فيها. لديك حتى الآن { $games }.
insights-findings = أبرز الملاحظات
insights-no-findings = كل ما ظهر حتى الآن قد يكون مصادفة. سيتضح الأمر بمباريات أكثر.
insights-next = تدريبك التالي
insights-no-habit = لم يتكرر أي نوع من الأخطاء بما يكفي ليُعدّ عادة.
insights-trend = مع الوقت
insights-trend-intro = نسبة الأخطاء والأخطاء الفادحة من نقلاتك، في المباريات حتى كل تاريخ.
insights-kinds = بحسب نوع الخطأ
insights-kinds-intro = نسبة نقلاتك التي وقع فيها هذا الخطأ.
insights-phases = بحسب المرحلة
insights-time = بحسب استخدام الوقت
insights-mistakes = نسبة الأخطاء والأخطاء الفادحة من نقلاتك.
insights-openings = بحسب الافتتاحية
insights-openings-intro = نسبة النقاط التي أحرزتها.
insights-range = على الأرجح من { $low } إلى { $high }، بحسب { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }
insights-more-games = يحتاج هذا إلى مباريات أكثر.
insights-no-clocks = يحتاج هذا إلى مباريات أكثر سُجّلت فيها أوقات الساعة.
insights-no-openings = لم تلعب أي افتتاحية مرات كافية بعد.
