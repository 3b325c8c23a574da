online-title = اللعب عبر الشبكة
online-presence = { $players ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $players } لاعبين
    [many] { $players } لاعبًا
   *[other] { $players } لاعب
  } على الشبكة، { $games ->
    [one] مباراة جارية واحدة
    [two] مباراتان جاريتان
    [few] { $games } مباريات جارية
   *[other] { $games } مباراة جارية
  }
online-connecting = جارٍ الاتصال…
online-quick = لعب فوري
online-quick-text = اختر وقتًا، وواجه أول لاعب يختار الوقت نفسه.
online-searching = في الانتظار
way-invite-title = دعوة صديق
way-invite-text = أرسل رابطًا، أو دع صديقك يمسح رمزًا.
way-invite-action = إنشاء الرابط
way-challenge-title = تحدي لاعب
way-challenge-text = ادعُ لاعبًا هنا باسمه.
way-challenge-action = إرسال التحدي
way-seek-title = عرض مباراة
way-seek-text = حدد شروطك، ليقبلها من يشاء.
way-seek-action = نشر العرض
online-opponent = اسم اللاعب
online-open = المباريات المعروضة
online-no-open = لا أحد ينتظر مباراة. اعرض واحدة لتظهر هنا للجميع.
online-you = أنت
online-play = لعب
online-play-against = اللعب ضد { $name }
online-invitation-link = رابط دعوتك
online-challenge-to = تحديك إلى { $name }
online-challenge-from = تحدٍّ من { $name }
online-seek-ended = انتهى انتظارك لمباراة. { $reason }
online-show = عرض
online-live = مشاهدة مباراة
online-no-live = لا مباريات جارية الآن.

invite-title = دعوة صديق
invite-share = أول من يقبل هذا الرابط يلعب معك.
invite-link = رابط الدعوة
invite-qr = رمز QR لرابط الدعوة
invite-local-only = يعمل هذا الرابط على هذا الحاسوب فقط. لدعوة أجهزة أخرى، افتح الموقع لأجهزة القاعة من صفحة { $page }.
invite-waiting-for-anyone = في انتظار قبول صديقك.
invite-challenge-title = أُرسل التحدي
invite-waiting-for = في انتظار رد { $name }.
invite-from = دعوة إلى مباراة من { $name }
invite-for-other = هذا التحدي موجّه إلى { $name }.
invite-closed-title = الدعوة مغلقة
invite-declined = رُفض التحدي.
invite-cancelled = سُحبت هذه الدعوة.
invite-used = استُخدم هذا الرابط، وبدأت مباراته من دونك.
invite-watch = مشاهدة المباراة
invite-lobby = البحث عن مباراة أخرى
