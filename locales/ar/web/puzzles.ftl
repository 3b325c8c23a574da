puzzles-title = الألغاز
puzzles-title-themed = الألغاز: { $theme }
puzzles-themes = مواضيع الألغاز
puzzles-themes-intro = تدرّب على فكرة واحدة حتى تراها من أول نظرة. يُختار كل لغز ليناسب تصنيفك.
puzzles-more-themes = مواضيع أخرى
puzzles-play-mixed = مزيج من كل الألغاز ({ $puzzles })
puzzles-change-theme = اختيار موضوع
puzzles-rating = تصنيفك
puzzles-ask = دورك
puzzles-ask-text = ابحث عن أفضل نقلة { color-for }.
puzzles-onward-title = هذه هي
puzzles-onward-text = واصل.
puzzles-wrong = ليست { $san }
puzzles-wrong-text = جرّب نقلة أخرى.
puzzles-solved-title = تم الحل
puzzles-solved-text = أصبت من أول محاولة.
puzzles-finished-text = وصلت إلى الحل في النهاية.
puzzles-shown-title = الحل
puzzles-shown-text = استعرضه بالأسهم.
puzzles-hint-title = تلميح
puzzles-hint-piece = حرّك القطعة التي على { $square }.
puzzles-hint-move = العب { $san }.
puzzles-hint = تلميح
puzzles-show-move = إظهار النقلة
puzzles-solution = الحل
puzzles-next = اللغز التالي
puzzles-explore = فتح في رقعة التجريب
puzzles-unrated = جرّبت هذا اللغز من قبل، فلا يُحسب في تصنيفك.
puzzles-hinted = مع التلميح لا يُحسب هذا اللغز في تصنيفك.
puzzles-rated = تصنيف هذا اللغز { $rating }.
puzzles-source = عرض مباراته

puzzles-review = ألغاز أخطأت فيها
puzzles-review-left = { $puzzles ->
    [one] بقي لغز واحد. حُلّه دون خطأ أو تلميح ليخرج من القائمة.
    [two] بقي لغزان. ما تحلّه دون خطأ أو تلميح يخرج من القائمة.
    [few] بقيت { $puzzles } ألغاز. ما تحلّه دون خطأ أو تلميح يخرج من القائمة.
    [many] بقي { $puzzles } لغزًا. ما تحلّه دون خطأ أو تلميح يخرج من القائمة.
   *[other] بقي { $puzzles } لغز. ما تحلّه دون خطأ أو تلميح يخرج من القائمة.
  }
puzzles-review-none = لا شيء للمراجعة. اللغز الذي تخطئ فيه ينتظرك هنا حتى تحلّه.

puzzles-run = سباق الألغاز
puzzles-run-intro = حُلّ أكبر عدد ممكن في ثلاث دقائق. تزداد الألغاز صعوبة، وينتهي السباق عند ثالث نقلة خاطئة. لا يتغير تصنيفك.
puzzles-run-start = بدء السباق
puzzles-run-solved = المحلول
puzzles-run-time = الوقت المتبقي
puzzles-run-score = { $puzzles ->
    [0] لم تحلّ أي لغز
   *[other] حللت { $puzzles ->
        [one] لغزًا واحدًا
        [two] لغزين
        [few] { $puzzles } ألغاز
        [many] { $puzzles } لغزًا
       *[other] { $puzzles } لغز
      }
  }
puzzles-run-record = رقمك القياسي { $puzzles }.
puzzles-run-new-record = هذا أفضل سباق لك حتى الآن.
puzzles-run-was-solved = اللغز { $number }: حُلّ
puzzles-run-was-missed = اللغز { $number }: لم يُحلّ

theme-group-tactics = التكتيك
theme-hangingPiece = قطعة معلّقة
theme-hangingPiece-text = قطعة يمكن أخذها مجانًا.
theme-fork = الشوكة
theme-fork-text = قطعة واحدة تهاجم اثنتين.
theme-pin = التثبيت
theme-pin-text = قطعة إن تحركت كشفت قطعة أهم.
theme-skewer = السيخ
theme-skewer-text = قطعة تضطر إلى الابتعاد، فتسقط التي خلفها.
theme-discoveredAttack = الهجوم المكشوف
theme-discoveredAttack-text = قطعة تفسح الطريق لأخرى.
theme-trappedPiece = قطعة محاصَرة
theme-trappedPiece-text = لم يبقَ لها مربع آمن.
theme-promotion = الترقية
theme-promotion-text = بيدق يشق طريقه.
theme-sacrifice = التضحية
theme-sacrifice-text = أعطِ الآن لتكسب أكثر لاحقًا.
theme-deflection = الإبعاد
theme-deflection-text = أبعد المدافع عن مهمته.
theme-attraction = الاستدراج
theme-attraction-text = استدرج قطعة إلى مربع سيئ.
theme-doubleCheck = الكش المزدوج
theme-doubleCheck-text = كش من قطعتين: لا بد أن يتحرك الملك.
theme-quietMove = نقلة هادئة
theme-quietMove-text = لا كش ولا أخذ، ولا دفاع ضدها.
theme-capturingDefender = أخذ المدافع
theme-capturingDefender-text = خذ الحارس، ثم ما كان يحرسه.
theme-intermezzo = نقلة بينية
theme-intermezzo-text = نقلة تسبق الرد بالأخذ.
theme-discoveredCheck = الكش المكشوف
theme-discoveredCheck-text = تتحرك قطعة، فتعطي أخرى كش.
theme-attackingF2F7 = الهجوم على f7 أو f2
theme-attackingF2F7-text = المربع الضعيف بجوار الملك.

theme-group-special = النقلات الخاصة
theme-underPromotion = الترقية لغير الوزير
theme-underPromotion-text = الوزير ليس الأفضل دائمًا.
theme-enPassant = الأخذ بالتجاوز
theme-enPassant-text = أمسك البيدق وهو يعبر.
theme-castling = التبييت
theme-castling-text = قد يكون هجومًا أيضًا.
theme-advancedPawn = بيدق متقدم
theme-advancedPawn-text = بيدق قريب من الترقية يحسم الأمر.

theme-group-checkmates = أنواع المات
theme-mate = كش مات
theme-mate-text = أنهِ المباراة.
theme-mateIn1 = مات في نقلة
theme-mateIn1-text = نقلة واحدة تحسم الأمر.
theme-mateIn2 = مات في نقلتين
theme-mateIn2-text = نقلة أولى لا تترك مخرجًا.
theme-mateIn3 = مات في 3 نقلات
theme-mateIn3-text = احسب ثلاث نقلات مقدمًا.
theme-mateIn4 = مات في 4 نقلات
theme-mateIn4-text = مطاردة طويلة للملك.
theme-mateIn5 = مات في 5 أو أكثر
theme-mateIn5-text = أطول المطاردات.
theme-backRankMate = مات الصف الأخير
theme-backRankMate-text = الملك تحبسه قطعه.
theme-smotheredMate = مات الخنق
theme-smotheredMate-text = حصان يعطي المات لملك عاجز عن الحركة.

theme-group-phases = مراحل المباراة
theme-opening = الافتتاحية
theme-opening-text = فخاخ في النقلات الأولى.
theme-middlegame = وسط المباراة
theme-middlegame-text = معظم القطع على الرقعة.
theme-endgame = النهاية
theme-endgame-text = لم تبقَ إلا قطع قليلة.

theme-group-length = الطول
theme-oneMove = نقلة واحدة
theme-oneMove-text = اكتشفها والعبها.
theme-short = نقلتان
theme-short-text = ضربة وما يتبعها.
theme-long = ثلاث نقلات
theme-long-text = احسب تفريعًا قصيرًا في ذهنك.
theme-veryLong = أربع نقلات أو أكثر
theme-veryLong-text = احسب حتى النهاية.

theme-advantage = أفضلية
theme-crushing = تفوق ساحق
theme-equality = تكافؤ
theme-defensiveMove = نقلة دفاعية
theme-pawnEndgame = نهاية البيادق
theme-knightEndgame = نهاية الحصان
theme-bishopEndgame = نهاية الفيل
theme-rookEndgame = نهاية الرخ
theme-queenEndgame = نهاية الوزير
theme-queenRookEndgame = نهاية الوزير والرخ
theme-doubleAttack = الهجوم المزدوج
theme-losingExchange = تبادل خاسر
theme-mateThreat = التهديد بالمات
theme-overloading = قطعة مثقلة
theme-stalemate = الجمود
