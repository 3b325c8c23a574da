app-name = Tabiya
save = حفظ
delete = حذف
done = تم
show-more = عرض المزيد
choose-file = اختيار ملف
count-games = { $count ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }
count-moves = { $count ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
   *[other] { $count } نقلة
  }
players = { $white } ضد { $black }
go-home = إلى الصفحة الرئيسية
loading = جارٍ التحميل
retry = إعادة المحاولة
close = إغلاق
cancel = إلغاء
accept = قبول
decline = رفض
previous = السابق
next = التالي
page = الصفحة { $number }
qr-code = الرابط في رمز QR
copy = نسخ
copied = تم النسخ.
copy-failed = لم يسمح المتصفح بالنسخ. حدد النص وانسخه بنفسك.
nothing-to-download = لا مباريات للتنزيل.
unreachable = تعذّر الوصول إلى الخادم. تأكد من أنه يعمل ومن اتصالك بالشبكة.
reconnecting = انقطع الاتصال. تجري إعادة الاتصال…
needs-account = اللعب في هذا الموقع يتطلب حسابًا. يُرجى تسجيل الدخول.
unexpected = حدث خطأ. يُرجى المحاولة من جديد.
file-unreadable = تعذّرت قراءة الملف.
file-read-as = قُرئت الحروف هكذا: «{ $sample }». إن كان هذا خطأً فاختر ترميز الملف.
file-encoding = الترميز

encoding-detect = كشف تلقائي
encoding-utf-8 = يونيكود (UTF-8)
encoding-windows-1252 = أوروبا الغربية (Windows-1252)
encoding-windows-1250 = أوروبا الوسطى (Windows-1250)
encoding-iso-8859-2 = أوروبا الوسطى (ISO 8859-2)
encoding-windows-1251 = السيريلية (Windows-1251)
encoding-koi8-r = السيريلية (KOI8-R)
encoding-ibm866 = السيريلية (DOS)
encoding-windows-1253 = اليونانية (Windows-1253)
encoding-windows-1254 = التركية (Windows-1254)
encoding-windows-1255 = العبرية (Windows-1255)
encoding-windows-1256 = العربية (Windows-1256)
encoding-windows-1257 = البلطيقية (Windows-1257)
encoding-windows-1258 = الفيتنامية (Windows-1258)
encoding-macintosh = أوروبا الغربية (Mac)
encoding-gbk = الصينية (GBK)
encoding-big5 = الصينية (Big5)
encoding-shift_jis = اليابانية (Shift JIS)
encoding-euc-kr = الكورية (EUC-KR)

color-name = { $color ->
    [white] الأبيض
   *[black] الأسود
  }
color-for = { $color ->
    [white] للأبيض
   *[black] للأسود
  }
color-with = { $color ->
    [white] بالأبيض
   *[black] بالأسود
  }
role-name = { $role ->
    [pawn] بيدق
    [knight] حصان
    [bishop] فيل
    [rook] رخ
    [queen] وزير
   *[king] ملك
  }
