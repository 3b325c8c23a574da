use std::io::{Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use tabiya_pgn::{ErrorKind, Game, Reader};

use crate::{only_game, read};

const GAME: &str =
    "[White \"Réti\"]\n[Result \"½-½\"]\n\n1. Nf3 {“calm”…\nso far} d5 ; été\n2. c4 ½–½\n\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let mut all = vec![text.into(), marked.clone().into(), windows_1252(text)];
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        all.push(utf16(&marked, order));
    }
    all
}

#[test]
fn every_encoding_line_end_and_compression_gives_the_same_games() {
    // Enough copies that characters and line ends fall across the reader's blocks.
    const COPIES: usize = 4000;
    let expected = only_game(GAME);
    assert_eq!(expected.tags().get("White"), Some("Réti"));
    for line_end in ["\n", "\r\n", "\r"] {
        let text = GAME.replace('\n', line_end).repeat(COPIES) + "1. e5";
        let mut files = encodings(&text);
        files.extend([gzip(&files[0]), zstd(&files[4])]);
        for bytes in files {
            let mut games = read(bytes);
            assert_eq!(games.pop().unwrap().unwrap_err().remark().line(), 7 * COPIES as u64 + 1);
            assert_eq!(games, vec![Ok(expected.clone()); COPIES]);
        }
    }
}

#[test]
fn files_can_be_joined() {
    let marked = format!("\u{feff}{GAME}").into_bytes();
    let skippable_frame = b"\x50\x2a\x4d\x18\x04\0\0\0size".to_vec();
    for parts in [
        vec![marked.clone(), windows_1252(GAME), marked.clone()],
        vec![gzip(&marked); 3],
        vec![skippable_frame, zstd(&marked), zstd(&marked), zstd(&marked)],
    ] {
        assert_eq!(read(parts.concat()), vec![Ok(only_game(GAME)); 3]);
    }
}

#[test]
fn older_encodings_are_told_from_the_text() {
    use encoding_rs::{GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1253};
    let cases = [
        (WINDOWS_1251, "Белые занимают центр"),
        (KOI8_R, "Белые занимают центр"),
        (WINDOWS_1250, "Bílý začíná pěšcem a otevírá střelce"),
        (WINDOWS_1253, "Τα λευκά ελέγχουν το κέντρο"),
        (GBK, "白方在中心取得了明显的空间优势"),
        (SHIFT_JIS, "白は中央を支配しています"),
    ];
    // The first such text may come late, and a game in UTF-8 may have been added.
    let plain = format!("1. d4 {{{}}} *\n", "plain ".repeat(60_000));
    for (encoding, comment) in cases {
        let game = format!("1. e4 {{{comment}}} *\n");
        let file = [plain.as_bytes(), &encoding.encode(&game).0, game.as_bytes()].concat();
        for game in read(file).split_off(1) {
            assert_eq!(game.unwrap().main_line().plies()[0].notes().text(), comment);
        }
    }
}

#[test]
fn a_single_western_name_needs_no_flag() {
    let names = "Müller|Muñoz|João Gonçalves|Bjørn Sæther|Ståhlberg|Città di Forlì|Liège|Tromsø|\
                 Friðrik Ólafsson|3º Open|½-½|Åland|Weiß|Peña|Leitão";
    for name in names.split('|') {
        let game = only_game(windows_1252(&format!("[White \"{name}\"]\n1. e4 *")));
        assert_eq!(game.tags().get("White"), Some(name));
    }
}

#[test]
fn a_named_encoding_overrules_the_guess_but_not_a_byte_order_mark() {
    let white = |bytes: &[u8], name: &str| {
        let game = Reader::with_encoding(bytes, name.parse().ok()).next().unwrap().unwrap();
        game.tags().get("White").unwrap().to_owned()
    };
    assert_eq!(white(b"[White \"M\xfcller\"] *", "windows-1251"), "Mьller");
    assert_eq!(white("\u{feff}[White \"Müller\"] *".as_bytes(), "windows-1251"), "Müller");
}

#[test]
fn a_character_is_not_torn_in_a_very_long_line() {
    let comment = "♞é".repeat(150_000);
    let game = only_game(format!("1. e4 {{{comment}}} *"));
    assert!(game.main_line().plies()[0].notes().text() == comment);
}

#[test]
fn a_cut_archive_gives_the_whole_games_before_the_cut_and_an_error() {
    let mut random = fastrand::Rng::with_seed(1);
    let game = |_| format!("[Round \"{}\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n\n", random.u64(..));
    let text: String = (0..8000).map(game).collect();
    let whole: Vec<Game> = read(&text).into_iter().flatten().collect();
    for archive in [gzip(text.as_bytes()), zstd(text.as_bytes())] {
        for kept in [archive.len() * 2 / 3, archive.len() - 3] {
            let mut games = read(&archive[..kept]);
            let error = games.pop().unwrap().unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Input);
            assert!(error.to_string().contains("cut short"), "{error}");
            assert!(games.len() > whole.len() / 3);
            assert!(games.iter().zip(&whole).all(|(game, whole)| game.as_ref() == Ok(whole)));
        }
    }
}

#[test]
fn input_may_arrive_a_byte_at_a_time() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }
    for bytes in encodings(GAME).into_iter().chain([gzip(GAME.as_bytes())]) {
        assert_eq!(Reader::new(Trickle(&bytes)).collect::<Vec<_>>(), [Ok(only_game(GAME))]);
    }
}
