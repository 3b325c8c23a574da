//! English with every letter accented, beside which text that is left in code stands out.

use std::borrow::Cow;

const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

pub fn accent(text: &str) -> Cow<'_, str> {
    let accented = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    text.chars().map(|letter| accented(letter).unwrap_or(letter)).collect()
}
