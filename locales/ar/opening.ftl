opening-bad-move = في الافتتاحية خطأ عند نقلة { $color } رقم { $number }. { $reason }
opening-too-long = لا تزيد الافتتاحية على { $most ->
    [one] نصف نقلة
    [two] نصفي نقلة
    [few] { $most } أنصاف نقلات
   *[other] { $most } نصف نقلة
  }.
opening-ends-game = هذه الافتتاحية تنهي المباراة، فلا يبقى شيء للعب.
