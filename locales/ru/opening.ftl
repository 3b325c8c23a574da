opening-bad-move = В дебюте ошибка на { $number }-м ходу { $color-genitive }. { $reason }
opening-too-long = В дебюте может быть не больше { $most } полуходов.
opening-ends-game = Этот дебют заканчивает партию: играть дальше нечего.
