use tabiya_engine::Stop;
use tabiya_i18n::Language;
use tabiya_pgn::Reader;

use super::*;

fn read(pgn: &str) -> Game {
    Reader::new(pgn.as_bytes()).next().unwrap().unwrap()
}

fn level(pgn: &str, side: Color, points: i32) -> Level {
    let (game, stop) = (read(pgn), Stop::default());
    let record = game.record().unwrap();
    let budget = Budget { haste: 4, ..Budget::from(&stop) };
    let review = review::review(&record, 1, budget, |_| {}).unwrap();
    let player = (side, Rating::nearest(points));
    Level::of(&record, &review, &move_times(&game), player, budget).unwrap()
}

#[test]
fn a_hasty_blunder_is_a_moment_and_stronger_players_find_more() {
    let pgn = "[TimeControl \"600+0\"] 1. e4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} \
        2. Qh5 {[%clk 0:09:50]} Nc6 {[%clk 0:09:40]} 3. Bc4 {[%clk 0:09:40]} Nf6 {[%clk 0:09:38]} *";
    let [weak, strong] = [500, 2000].map(|points| level(pgn, Color::Black, points));
    assert_eq!(weak.moments, [5]);
    let [weak, strong] = [&weak, &strong].map(|it| it.notes.last().unwrap());
    assert!(weak.finders < strong.finders, "{weak:?} {strong:?}");
    let text = Language::ENGLISH.word(&weak.text);
    assert!(text.contains("rated 500") && text.contains("2 seconds, with 9:40"), "{text}");
}

#[test]
fn a_sacrifice_is_praised_and_a_plain_capture_is_not() {
    let sacrifice = "[FEN \"r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 0 1\"] 1. Qd8+ *";
    let capture = "[FEN \"4k3/pp3ppp/8/3q4/4P3/8/PP3PPP/3QK3 w - - 0 1\"] 1. exd5 *";
    for (pgn, is_hard) in [(sacrifice, true), (capture, false)] {
        assert_eq!(level(pgn, Color::White, 400).notes.iter().any(|it| it.is_praise), is_hard);
    }
}

#[test]
fn a_free_queen_is_within_a_beginners_reach_and_a_quiet_sacrifice_is_not() {
    for (pgn, is_within) in [
        ("[FEN \"4k3/pp3ppp/8/3q4/4P3/8/PP3PPP/3QK3 w - - 0 1\"] 1. exd5 *", true),
        ("[FEN \"5rk1/pp4pp/4p3/2R3Q1/3n4/2q4r/P1P2PPP/5RK1 b - - 0 23\"] 23... Qg3 *", false),
    ] {
        let record = read(pgn).record().unwrap();
        let start = Record::new(*record.start());
        assert_eq!(is_within_reach(&start, record.moves(), Rating::LOWEST), is_within, "{pgn}");
    }
}

#[test]
fn one_chance_that_is_missed_twice_is_one_moment() {
    let lesson = |(ply, best, worth): (usize, &str, f32)| Lesson {
        ply,
        best: Uci::from_ascii(best.as_bytes()).unwrap(),
        worth,
    };
    let lessons =
        [(2, "a1a2", 1.0), (4, "f3h4", 8.0), (6, "f3h4", 9.0), (8, "b1b2", 3.0), (10, "c1c2", 2.0)];
    assert_eq!(moments(lessons.map(lesson).into()), [6, 8, 10]);
}

#[test]
fn the_time_of_a_move_is_told_only_where_it_is_certain() {
    use Tempo::*;
    for (control, first, second, expected) in [
        ("600+5", "0:10:00", "0:10:03", Some((2, Hasty))),
        ("600+5", "0:10:00", "0:09:45", Some((20, Steady))),
        ("600+5", "0:10:00", "0:08:00", Some((125, Long))),
        ("600+0", "0:00:20", "0:00:19", Some((1, ShortOfTime))),
        ("60+0", "0:01:00", "0:00:58", Some((2, Steady))),
        ("600+5", "0:05:00", "0:04:58", None),
        ("600+0", "0:10:00", "0:10:10", None),
        ("40/7200:3600", "2:00:00", "1:59:59", None),
        ("-", "0:10:00", "0:09:59", None),
    ] {
        let moves = format!("1. e4 {{[%clk {first}]}} e5 2. d4 {{[%clk {second}]}} *");
        let times = move_times(&read(&format!("[TimeControl \"{control}\"] {moves}")));
        let told = times[2].map(|time| (time.spent.as_secs(), time.tempo));
        assert_eq!((times[0], told), (None, expected), "{control} {second}");
    }
}
