account-name = الاسم
account-password = كلمة المرور
account-show-password = إظهار
account-hide-password = إخفاء

sign-in-title = تسجيل الدخول
sign-in-intro = أهلًا بعودتك.
sign-in-other = أول مرة هنا؟
sign-in-other-link = إنشاء حساب
sign-in-forgotten = نسيت كلمة المرور؟ يستطيع مشرف الموقع تعيين كلمة جديدة.

sign-up-title = إنشاء حساب
sign-up-intro = احصل على تصنيف واحفظ مبارياتك. لا حاجة إلى بريد إلكتروني.
sign-up-action = إنشاء الحساب
sign-up-other = لديك حساب؟
sign-up-name-hint = من 2 إلى 20 خانة: حروف أو أرقام أو - أو _. يراه اللاعبون الآخرون.
sign-up-password-hint = 8 أحرف على الأقل.
sign-up-keeps-games = تنتقل معك مبارياتك وتقدمك من وضع الضيف.
sign-up-closed = لا يقبل هذا الموقع حسابات جديدة. اطلب حسابًا من مشرفه.
account-needs-account = اللعب في هذا الموقع يتطلب حسابًا.
account-private-site = هذا الموقع لأصحاب الحسابات فقط.

belongings-runningGames = { $count ->
    [one] مباراة جارية واحدة
    [two] مباراتان جاريتان
    [few] { $count } مباريات جارية
   *[other] { $count } مباراة جارية
  }
belongings-games = { $count ->
    [one] مباراة منتهية واحدة
    [two] مباراتان منتهيتان
    [few] { $count } مباريات منتهية
   *[other] { $count } مباراة منتهية
  }
belongings-stars = { $count ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
   *[other] { $count } نجمة
  } من الدروس
belongings-puzzles = محاولة حل { $count ->
    [one] لغز واحد
    [two] لغزين
    [few] { $count } ألغاز
    [many] { $count } لغزًا
   *[other] { $count } لغز
  }
belongings-reviews = { $count ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
   *[other] { $count } مباراة
  } لدى المدرب
belongings-cards = { $count ->
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $count } بطاقات
   *[other] { $count } بطاقة
  } للتدريب
belongings-studies = { $count ->
    [one] رقعة واحدة
    [two] رقعتان
    [few] { $count } رقع
   *[other] { $count } رقعة
  } للتجريب

take-along-title = هل هذا لك؟
take-along-intro = لدى ضيف في هذا المتصفح:
take-along-question = انقله ليُضاف إلى الحساب { $name }. وإلا فسيُحذف، وتنتهي كل مباراة جارية بالاستسلام.
take-along-question-card = انقله ليُضاف إلى حسابك، ما عدا المباريات ضد أشخاص. وإلا فسيُحذف.
take-along-take = نقله معي
take-along-leave = حذفه

guest-sign-out-title = خروج الضيف
guest-sign-out-loses = لا يستطيع الضيف الدخول من جديد، لذا سيُحذف هذا نهائيًا:
guest-sign-out-nothing = ليست لديك مباريات أو تقدم يضيع. ستُمحى إعداداتك.
guest-sign-out-resigns = ستنتهي مبارياتك الجارية بالاستسلام.
guest-sign-out-keep = للاحتفاظ بكل ذلك، سجّل الدخول إلى حساب.
guest-sign-out-action = الخروج والحذف
