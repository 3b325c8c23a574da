library-title = المكتبة
library-intro = مبارياتك ومباريات الموقع، للبحث فيها والتعلم منها.
library-source-all = كل المباريات
library-source-mine = مبارياتي
library-source-here = ما لُعب في هذا الموقع
library-source-masters = الأساتذة
library-source-amateurs = الهواة
library-source-player = لاعب واحد
library-as = { color-with }
library-outcomes = فوز الأبيض { $white }، التعادل { $draws }، فوز الأسود { $black }

library-add = إضافة مباريات
library-collection = المجموعة
library-collection-hint = اترك الحقل فارغًا لتُسمّى المجموعة باسم الملف.
library-for-all = للجميع
library-for-all-hint = المجموعة المرجعية يبحث فيها كل من في الموقع. وإلا فلن يرى هذه المباريات غيرك.
library-paste = الصق مباريات بصيغة PGN، أو اختر ملفًا، كالذي صدّرته من Lichess أو Chess.com
library-add-pasted = إضافة
library-add-file = إضافة «{ $file }»
library-pasted = مباريات ملصقة
library-imports = عمليات الاستيراد
library-import-uploading = جارٍ الرفع: { $share }
library-import-stalled = وصل { $share } من الملف. إن لم تكن علامة تبويب أخرى ترسله، فأضفه من جديد ليُستأنف من حيث توقف.
library-import-waiting = تجري القراءة: { $share }
library-import-added = تمت إضافة { $count ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }
library-import-known = المعروف من قبل: { $count }
library-import-failed = تعذّرت قراءة { $count ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
   *[other] { $count } مباراة
  }
library-import-fault = المباراة { $number }. { $reason }
library-import-more = وغيرها: { $count }.
library-import-cancel = إيقاف إضافة { $file }
library-import-dismiss = إغلاق تقرير { $file }

library-collections = المجموعات
library-no-collections = أضف ما صدّرته من موقع آخر، أو أي ملف PGN. لن يراه غيرك.
library-public = للجميع
library-private = خاصة
library-you-are = أنت { $player }
library-download = تنزيل { $name }
library-edit = تعديل { $name }
library-delete = حذف { $name }
library-delete-warning = { $count ->
    [one] ستُحذف مباراتها مع تعليقاتها.
    [two] ستُحذف مباراتاها مع تعليقاتهما.
   *[other] ستُحذف مبارياتها، وعددها { $count }، مع تعليقاتها.
  } لا يمكن التراجع عن هذا.
library-name = الاسم
library-own-name = اسمك في هذه المباريات
library-own-name-hint = اكتبه كما ورد في المباريات، فتُحسب لك في المستكشف وفي افتتاحياتك.

library-openings = افتتاحياتك
library-openings-intro = تبدأ القائمة بأكثر ما كلّفك.
library-score = فوز { $wins }، تعادل { $draws }، خسارة { $losses }
library-explore = استكشاف
library-build-repertoire = بناء ذخيرة افتتاحيات

library-games = المباريات
library-source = البحث في
library-player = اللاعب
library-opponent = الخصم
library-color = لون اللاعب
library-opening = الافتتاحية
library-opening-example = Najdorf أو B90
library-result = النتيجة
library-won = فوز { color-name }
library-drawn = تعادل
library-since = من
library-until = إلى
library-lowest = أدنى تصنيف
library-highest = أعلى تصنيف
library-material = القطع
library-material-example = ⁦RP v R⁩ أو ⁦Q* v Q*⁩
library-position = الوضعية بصيغة FEN
library-position-hint = أو رتّبها على رقعة التجريب، واتبع رابط المستكشف إلى مبارياتها.
library-order = الترتيب
library-newest = الأحدث أولًا
library-strongest = الأقوى أولًا
library-any = الكل
library-search = بحث
library-more-filters = مرشِّحات أخرى
library-clear = مسح البحث
library-no-match = لا مباراة تطابق هذا البحث.
library-no-games = لا مباريات بعد. العب مباراة، أو أضف مباريات.

explorer-title = مستكشف الافتتاحيات
explorer-source = المباريات المحسوبة
explorer-name-player = اكتب اسمًا واضغط Enter، لترى ما لعبه صاحبه هنا.
explorer-none = لم تصل أي مباراة منتهية إلى هذه الوضعية.
explorer-rare = لم يصل إلى هذه الوضعية عدد كافٍ من هذه المباريات.
explorer-total = الكل
explorer-rating = متوسط التصنيف: { $rating }
explorer-all-games = كل مباريات هذه الوضعية
explorer-credit-masters = الأرقام من مجموعات اللاعبين في PGN Mentor.
explorer-credit-amateurs = الأرقام من مباريات مصنّفة على Lichess.
