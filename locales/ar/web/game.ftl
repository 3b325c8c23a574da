game-title = { $white } ضد { $black }
game-your-turn = دورك
game-your-turn-in-check = دورك. ملكك في وضع كش.
game-to-move = دور { color-name }
game-thinking = الحاسوب يفكر
game-waiting = في انتظار { $name }
game-first-move = { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  } للنقلة الأولى
game-looking-back = هذه وضعية سابقة.
game-back-to-game = العودة إلى المباراة
game-away = غير متصل
game-left = غادر خصمك.
game-claim-in = غادر خصمك. يمكنك المطالبة بالمباراة بعد { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  }.
game-claim-win = المطالبة بالفوز
game-call-draw = إنهاء بالتعادل
game-draw-claimable = يحق لك المطالبة بالتعادل.
game-claim-draw = المطالبة بالتعادل
offer-draw-received = خصمك يعرض التعادل.
offer-draw-sent = عرضت التعادل.
offer-draw-declined = رفض خصمك التعادل.
offer-takeback-received = خصمك يطلب التراجع عن نقلة.
offer-takeback-sent = طلبت التراجع عن نقلة.
offer-takeback-declined = رفض خصمك التراجع.
offer-rematch-received = خصمك يريد مباراة إعادة.
offer-rematch-sent = عرضت مباراة إعادة.
offer-rematch-declined = رفض خصمك مباراة الإعادة.
game-withdraw = سحب العرض
game-hint = تلميح
game-hint-piece = انظر إلى القطعة على { $square }. اطلب تلميحًا آخر لترى النقلة.
game-hint-move = جرّب { $san }.
game-takeback = تراجع
game-took-back = تم التراجع عن النقلة.
game-draw = عرض تعادل
game-abort = إلغاء
game-resign = استسلام
game-confirm-resign = الاستسلام في هذه المباراة؟
game-really-resign = نعم، أستسلم
game-keep-playing = متابعة اللعب
game-spectators = المشاهدون: { $watching }
game-download = تنزيل بصيغة PGN

end-aborted = انتهت المباراة قبل أن تبدأ.
end-forfeit = لم يلعب { color-name }.
end-checkmate = مات ملك { color-name }.
end-resignation = { $color ->
    [none] استسلم طرف، لكن المات لم يكن ممكنًا للآخر.
   *[other] استسلم { color-name }.
  }
end-timeout = { $color ->
    [none] انتهى الوقت، لكن الفوز لم يكن ممكنًا للطرف الآخر.
   *[other] انتهى وقت { color-name }.
  }
end-abandoned = { $color ->
    [none] غادر أحد اللاعبين المباراة.
   *[other] غادر { color-name } المباراة.
  }
end-agreement = اتفق اللاعبان.
end-stalemate = جمود: لا نقلة قانونية ولا كش.
end-insufficientMaterial = القطع الباقية لا تكفي للمات.
end-deadPosition = المات مستحيل على الطرفين.
end-threefold = تكررت الوضعية نفسها ثلاث مرات.
end-fivefold = تكررت الوضعية نفسها خمس مرات.
end-fiftyMoves = خمسون نقلة دون أخذ قطعة أو تحريك بيدق.
end-seventyFiveMoves = خمس وسبعون نقلة دون أخذ قطعة أو تحريك بيدق.

game-result = النتيجة
game-you-won = فزت
game-you-lost = خسرت
game-wins = فاز { color-name }
game-drawn = تعادل
game-aborted = ملغاة
game-your-rating = تصنيفك **{ $rating }** { $change }
game-rematch = مباراة إعادة
game-to-rematch = إلى مباراة الإعادة
game-new-game = مباراة جديدة
game-review = مراجعة المباراة
advice-mode = وضع المدرب
advice-on = وضع المدرب مفعّل. سيوقفك المدرب قبل أي خطأ فادح.
advice-off = وضع المدرب معطّل.
advice-wait = { $judgement ->
    [mistake] مهلًا: { $san } خطأ.
   *[blunder] مهلًا: { $san } خطأ فادح.
}
advice-retry = التراجع عنها
advice-insist = لعبها رغم ذلك
advice-absent = لم يتمكن المدرب من فحص { $move }.
advice-slow = طال الانتظار. يمكنك مواصلة الانتظار، أو اتخاذ القرار بنفسك.
advice-ask-again = إعادة السؤال
game-analyse = تحليل
game-chat = الدردشة
game-chat-empty = ابدأ بالتحية، وتكلم بلطف.
game-chat-message = رسالة دردشة
game-send = إرسال
game-unsent = لم تُرسل بعد
