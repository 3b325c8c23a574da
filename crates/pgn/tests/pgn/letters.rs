//! Files with other languages' piece letters.

use tabiya_pgn::{Error, Game, Reader};
use tabiya_rules::Letters;

use crate::only_game;

const MOVES: &str = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 (3... Nxc6 4. Bb5) 4. cxb7 Qd4 5. bxa8=Q Bb7 \
                     6. Ke2 Rg8 *";

fn read_in(letters: Letters, text: &str) -> Result<Game, Error> {
    Reader::new(text.as_bytes()).with_letters(letters).next().unwrap()
}

#[test]
fn a_game_in_any_letters_is_the_english_game_and_its_comments_stay() {
    let game = |moves: &str| format!("[White \"Sara, Tom\"]\n{{Sf3 or Rd1, Ta1}} {moves}");
    let english = game(MOVES);
    for letters in Letters::OTHERS {
        for letters in [letters, letters.or_english()] {
            for text in [&game(&letters.write(MOVES)), &english] {
                assert_eq!(read_in(letters, text), Ok(only_game(&english)), "{text}");
            }
        }
    }
}

#[test]
fn without_its_letters_such_a_game_is_refused_and_its_language_named() {
    for (code, name) in [("de", "German"), ("es", "Spanish"), ("fr", "French"), ("ru", "Russian")] {
        let error = read_in(Letters::ENGLISH, &Letters::of(code).write(MOVES)).unwrap_err();
        let advice =
            format!("written in {name}: to read it, choose that language (--lang {code}).");
        assert!(error.to_string().ends_with(&advice), "{error}");
    }
    let error = read_in(Letters::ENGLISH, "1. e4 e5 2. Re2 *").unwrap_err().to_string();
    assert!(error.contains("written in Spanish or French"), "{error}");
}

#[test]
fn r_is_the_king_only_for_whoever_chose_french() {
    let text = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 *";
    let written = |letters| read_in(letters, text).unwrap().to_string();
    assert!(written(Letters::of("fr")).contains("1. Kd1 *"));
    assert!(written(Letters::of("fr").or_english()).contains("1. Rd1 *"));
}

#[test]
fn a_fault_in_such_a_game_keeps_its_place() {
    let error = read_in(Letters::of("ru"), "1. Кf3 Кf6\n2. Кc3 Фd4 *").unwrap_err();
    assert_eq!((error.remark().line(), error.remark().column()), (2, 8));
    assert!(error.to_string().contains("queen"), "{error}");
}
