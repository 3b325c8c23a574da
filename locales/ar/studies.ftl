study-unknown = هذه الدراسة غير موجودة، أو لم تُشارَك معك.
study-read-only = يمكنك قراءة هذه الدراسة، لا تعديلها.
study-owner-only = هذا لصاحب الدراسة وحده.
study-needs-name = يُرجى تسمية الدراسة.
study-name-too-long = لا يزيد الاسم على { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
  }.
study-too-many-chapters = لا تتسع الدراسة لأكثر من { $limit ->
    [one] فصل واحد
    [two] فصلين
    [few] { $limit } فصول
    [many] { $limit } فصلًا
   *[other] { $limit } فصل
  }، بما فيها الفصول المُزالة. لم يُضف شيء.
study-last-chapter = لا بد للدراسة من فصل واحد على الأقل.
study-chapter-in-use = عاد هذا الفصل إلى الدراسة، فلم يُحذف.
study-no-such-version = هذه النسخة لم تعد محفوظة.
study-share-self = هذه دراستك أنت.
study-share-outside = لا يشارك التلاميذ دراساتهم إلا داخل صفهم.
study-share-class = لا يشارك دراسةً مع الصف إلا أحد معلميه.
study-too-many-shares = لا تُشارَك الدراسة مع أكثر من { $limit } من الأشخاص والصفوف. لمن زاد على ذلك استخدم رابطها.
study-stays-shared = هذه الدراسة مشتركة مع صفك، فتبقى في قائمتك.
study-no-repertoire = هذه الدراسة ليست ذخيرة افتتاحيات. يستطيع صاحبها جعلها كذلك من إعداداتها.
study-repertoire-too-large = لا تزيد ذخيرة الافتتاحيات على { $limit ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $limit } أنصاف نقلات
   *[other] { $limit } نصف نقلة
  }. يُرجى تقسيمها إلى عدة دراسات.
study-other-variant = الفصل إما شطرنج عادي وإما شطرنج 960.
study-game-failed = تعذّرت قراءة المباراة { $number }، فلم يُضف شيء. { $reason }
