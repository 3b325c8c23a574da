ask-best = النقلة { $played } جيدة: لا يجد المدرب أفضل منها.
ask-sound = لا يجد المدرب عيبًا في { $played }. إنه يفضّل { $best }، لكن الفرص تكاد تكون واحدة.
ask-already-decided = يفضّل المدرب { $best }، لكن { $played } لا تكاد تغيّر الفرص، لأن { $winner } في طريقه إلى الفوز في الحالتين.
ask-fault = { $judgement ->
    [inaccuracy] النقلة { $played } هفوة. { $why }
    [mistake] النقلة { $played } خطأ. { $why }
   *[blunder] النقلة { $played } خطأ فادح. { $why }
  }
ask-no-threat = لا يجد المدرب تهديدًا مباشرًا. لو أُعطي { $opponent } نقلة إضافية لاختار { $best }.
ask-no-move = لا تهديد: لو جاء دور { $opponent } لما وجد نقلة قانونية.
ask-in-check = { $turn } في وضع كش، وعليه أن يرد على الكش أولًا.
ask-game-over = انتهت المباراة.

level-finders = { $percent ->
    [0] لا يكاد لاعب بتصنيف { $rating } يجد { $best }.
    [100] يكاد كل لاعب بتصنيف { $rating } يجد { $best }.
   *[other] النقلة { $best } يجدها نحو { $percent } من كل 100 لاعب بتصنيف { $rating }.
  }
level-common = { $percent ->
    [100] يكاد الجميع يقعون في الخطأ نفسه.
   *[other] يقع في الخطأ نفسه نحو { $percent } من كل 100.
  }
level-usual = النقلة الأكثر إغراءً، وهي { $usual }، أسوأ بوضوح.
level-hasty = استغرقت النقلة { $seconds ->
    [0] أقل من ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  }، وكان على الساعة { $left }. قبل أن تلعب افحص كل كش وكل أخذ للطرفين.
level-long = استغرقت النقلة { $spent }، فليس السبب التسرع: هذه الوضعية تستحق نظرة أخرى.
level-short-of-time = لم يبقَ على الساعة إلا { $left }. حاول أن تدّخر وقتًا لهذه المرحلة من المباراة.

insight-phase = { $phase ->
    [opening] الافتتاحية
    [middlegame] وسط المباراة
   *[ending] النهاية
  }
insight-tempo = { $tempo ->
    [hasty] عند اللعب بسرعة
    [steady] بسرعة معتدلة
    [long] بعد تفكير طويل
   *[short] عند ضيق الوقت
  }
insight-opening = { $name }، بقطع { $side }
insight-change = { $is_better ->
    [true] قلّت أخطاؤك
   *[false] زادت أخطاؤك
  }: { $now } من كل 100 نقلة في آخر { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  }، مقابل { $before } من قبل.
insight-kind-change = { $kind }: { $is_better ->
    [true] قلّ
   *[false] زاد
  } هذا النوع من الأخطاء في آخر { $games ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
   *[other] { $games } مباراة
  } لك.
insight-worst-phase = ترتفع نسبة أخطائك في { $phase ->
    [opening] الافتتاحية
    [middlegame] وسط المباراة
   *[ending] مرحلة النهاية
  }: { $own } من كل 100 نقلة، مقابل { $rest } في بقية المباراة.
insight-worst-tempo = { $tempo ->
    [hasty] حين تلعب بسرعة
   *[short] حين يضيق وقتك
  } تخطئ في { $own } من كل 100 نقلة، مقابل { $rest } حين تلعب بسرعة معتدلة.
insight-worst-opening = في افتتاحية { $name } بقطع { $side } تحرز { $own } في المئة من النقاط، مقابل { $rest } في المئة في مبارياتك الأخرى بهذا اللون.
insight-next = ظهر هذا النوع من الأخطاء في { $games } من آخر { $recent ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $recent } مباريات
   *[other] { $recent } مباراة
  } لك، وكلّفك أكثر من أي عادة أخرى.
