//! From a message to words.

use tabiya_i18n::{Language, Message, msg};
use tabiya_message::Catalogue;

#[test]
fn a_language_chooses_plurals_cases_and_genders_by_itself() {
    let russian = "
piece = ладья
    .accusative = ладью
    .gender = feminine
take = Возьмите { $piece-gender ->
        [feminine] эту
       *[other] этого
    } { $piece-accusative } на { $piece-square } за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
";
    let russian = Catalogue::new("ru", [russian]);
    let take =
        |count: u32| russian.word(&msg!("take", piece = msg!("piece", square = "a1"), count));
    assert_eq!(take(21).unwrap(), "Возьмите эту ладью на a1 за 21 ход.");
    assert_eq!(take(3).unwrap(), "Возьмите эту ладью на a1 за 3 хода.");
    assert_eq!(take(11).unwrap(), "Возьмите эту ладью на a1 за 11 ходов.");
}

#[test]
fn lists_of_any_length_are_joined() {
    let list = |items: &[&str]| Language::ENGLISH.word(&Message::and(items));
    let lists = [list(&[]), list(&["a"]), list(&["a", "b"]), list(&["a", "b", "c", "d"])];
    assert_eq!(lists, ["", "a", "a and b", "a, b, c and d"]);
    let arabic = Language::find("ar").unwrap().word(&Message::or(["a", "b", "c"]));
    assert_eq!(arabic.matches("أو").count(), 2, "{arabic}");
}

#[test]
fn the_pseudo_language_accents_the_catalogue_and_nothing_else() {
    assert_eq!(Language::PSEUDO.word(&Message::or(["Ann", "{ $last }"])), "Ann óŕ { $last }");
}

#[test]
fn a_language_is_found_as_browsers_and_systems_name_it() {
    for name in ["en", "EN", "en-GB", "en_US.UTF-8", " en_IE@euro"] {
        assert_eq!(Language::find(name), Some(Language::ENGLISH), "{name}");
    }
    assert_eq!(Language::find("en_xa.UTF-8"), Some(Language::PSEUDO));
    assert_eq!(["", "C", "tlh", "*"].map(Language::find), [None; 4]);
}

#[test]
fn a_stored_message_reads_back_and_one_that_is_gone_is_noticed() {
    let json = r#"{"id":"list-or","args":{"last":{"id":"verbatim","args":{"text":0.5}},"rest":1}}"#;
    let message: Message = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&message).unwrap(), json);
    assert_eq!(Language::ENGLISH.word(&message), "1 or 0.5");
    assert_eq!(Language::ENGLISH.try_word(&msg!("list-or", rest = 1)), None);
    assert_eq!(Language::PSEUDO.word(&msg!("gone")), "gone");
}
