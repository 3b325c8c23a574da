use std::sync::Mutex;

use tabiya_engine::Stop;
use tabiya_i18n::Language;
use tabiya_pgn::Reader;
use tabiya_rules::Color;

use super::*;
use crate::explain::Statement;
use crate::motifs::Motif;

/// Black takes the queen, and is mated.
const LEGALS_MATE: &str = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#";
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
const FORK: &str = "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w";

/// A review of `f3 e5 g4 Qh4#` as the first version stored it.
const STORED: &str = r##"{"version":1,"start":"+0.30","moves":[
{"eval":"-0.70","best":"e2e4"},{"eval":"-0.75","best":"e7e5"},
{"eval":"#-1","best":"b1c3","fault":{"judgement":"blunder","cost":43,"better":"b1c3 g8f6",
"refutation":"d8h4","explanation":{"text":"This allows checkmate with Qh4#.",
"arrows":[{"from":"d8","to":"h4","meaning":"reply"}],
"claims":[{"motif":"mate","kind":"allowed","line":"d8h4","squares":"h4 e1","at":1,"mate":1}]}}},
{"eval":"0-1","best":"d8h4"}]}"##;

pub fn game(fen: &str, sans: &str) -> Record {
    let mut record = Record::new(fen.parse().unwrap());
    for san in sans.split_whitespace() {
        record.play(record.position().parse_san(san).unwrap()).unwrap();
    }
    record
}

pub fn english(fault: &Fault) -> String {
    Language::ENGLISH.word(&fault.explanation.statement.message())
}

fn fault_of_last(fen: &str, sans: &str) -> Option<Fault> {
    judge_last_move(&game(fen, sans), &Stop::default()).unwrap().fault
}

#[test]
fn a_review_finds_the_blunder_alike_on_any_number_of_threads() {
    let (game, heard) = (game(START, LEGALS_MATE), Mutex::new(Vec::new()));
    let shared = review(&game, 3, &Stop::default(), |done| heard.lock().unwrap().push(done));
    let alone = review(&game, 1, &Stop::default(), |_| {}).unwrap();
    assert_eq!(shared.as_ref(), Some(&alone));

    let fault = alone.moves[9].fault.as_ref().unwrap();
    assert_eq!(fault.judgement, Judgement::Blunder);
    assert_eq!(english(fault), "This allows checkmate in 2 moves: 6. Bxf7+ Ke7 7. Nd5#.");
    assert_eq!(alone.moves[9].best.to_string(), "d6e5");
    assert!(alone.moves[10..].iter().all(|reviewed| reviewed.fault.is_none()));
    let accuracy = alone.accuracy(Color::White);
    assert!(accuracy[Color::White] > accuracy[Color::Black]);

    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > game.moves().len() && heard.is_sorted() && heard.last() == Some(&1.0));
}

#[test]
fn a_stopped_review_gives_nothing_and_searches_no_further() {
    let (stop, calls) = (Stop::default(), Mutex::new(0));
    let on_progress = |_| {
        *calls.lock().unwrap() += 1;
        stop.stop();
    };
    assert_eq!(review(&game(START, LEGALS_MATE), 1, &stop, on_progress), None);
    assert_eq!(calls.into_inner().unwrap(), 1);
}

#[test]
fn one_move_is_judged_alone() {
    assert_eq!(judge_last_move(&game(START, ""), &Stop::default()), None);
    assert_eq!(fault_of_last(START, "e4"), None);
    let missed = fault_of_last(FORK, "h3").unwrap().explanation;
    assert_eq!((missed.cause(), missed.is_of_missed()), (Some(Motif::Fork), true));
}

#[test]
fn drawing_a_won_game_is_a_blunder() {
    let stalemate = fault_of_last("7k/5K2/8/8/8/8/8/6Q1 w", "Qg6").unwrap();
    assert_eq!((stalemate.judgement, stalemate.cost), (Judgement::Blunder, 50));
    assert_eq!(stalemate.explanation.cause(), Some(Motif::Stalemate));

    let shuffle = "Kd5 Rb1 Ke5 Ra1 Kd5 Rb1 Ke5 Ra1";
    let repetition = fault_of_last("8/8/8/4k3/8/8/7P/R5K1 b", shuffle).unwrap();
    assert_eq!((repetition.judgement, repetition.refutation.len()), (Judgement::Blunder, 0));
    assert!(english(&repetition).starts_with("This lets the game end in a draw"));
}

#[test]
fn judgements_follow_the_chances_lost_and_the_rules_for_mates() {
    use Judgement::*;
    for (before, after, judgement) in [
        ("+0.00", "-0.30", None),
        ("+0.00", "-0.60", Some(Inaccuracy)),
        ("+0.00", "-1.00", Some(Mistake)),
        ("+0.00", "-1.40", Some(Blunder)),
        ("+20.00", "+12.00", None),
        ("#2", "#7", None),
        ("#-7", "#-1", None),
        ("#1", "1-0", None),
        ("#2", "+20.00", Some(Inaccuracy)),
        ("#12", "+20.00", None),
        ("#2", "+4.00", Some(Blunder)),
        ("-6.00", "#-2", Some(Mistake)),
        ("#2", "#-2", Some(Blunder)),
    ] {
        let [before, after] = [before, after].map(|it| crate::text::Word::parse(it).unwrap());
        assert_eq!(Judgement::of(before, after, Color::White), judgement, "{before} to {after}");
    }
}

#[test]
fn an_exercise_needs_few_answers_and_accepts_any_that_is_as_good() {
    let (stop, fork) = (Stop::default(), game(FORK, ""));
    let mv = |record: &Record, san| record.position().parse_san(san).unwrap();
    assert_eq!(clear_answers(&fork, &stop), Some(vec![mv(&fork, "Nc7+")]));
    assert_eq!(clear_answers(&game(START, ""), &stop), Some(vec![]));
    assert_eq!(clear_answers(&game(START, "f3 e5 g4 Qh4#"), &stop), Some(vec![]));

    let mates = game("6k1/5ppp/8/8/8/8/8/R2R2K1 w", "");
    let accepts = |san| is_as_good(&mates, mv(&mates, "Ra8#"), mv(&mates, san), &stop).unwrap();
    assert!(accepts("Rd8#") && accepts("Ra8#"));
    assert_eq!(is_as_good(&fork, mv(&fork, "Nc7+"), mv(&fork, "h3"), &stop), Some(false));
}

#[test]
fn a_stored_sentence_becomes_a_statement_and_nothing_else_changes() {
    let mut review: Review = serde_json::from_str(STORED).unwrap();
    assert_eq!(review.moves[3].evaluation, Evaluation::Mate { winner: Color::Black, moves: 0 });
    review.restate(&game(START, "f3 e5 g4 Qh4#"));
    let restated = STORED.replace('\n', "").replace(
        r#""text":"This allows checkmate with Qh4#.""#,
        r#""statement":{"type":"mate","kind":"allowed","moves":1,"isBackRank":false,"line":"Qh4#","isWhole":true}"#,
    );
    assert_eq!(serde_json::to_string(&review).unwrap(), restated);
}

#[test]
fn a_stored_sentence_stays_if_its_claim_is_not_made_today() {
    let mut review: Review =
        serde_json::from_str(&STORED.replace(r#":"mate""#, r#":"pin""#)).unwrap();
    review.restate(&game(START, "f3 e5 g4 Qh4#"));
    let fault = review.moves[2].fault.as_ref().unwrap();
    assert!(matches!(fault.explanation.statement, Statement::Sentence(_)));
    assert_eq!(english(fault), "This allows checkmate with Qh4#.");
}

#[test]
fn annotating_keeps_the_notes_that_were_there_and_adds_each_once() {
    let review: Review = serde_json::from_str(STORED).unwrap();
    let text = "1. f3 { mine [%eval 9] } e5 2. g4 Qh4# 0-1";
    let mut game = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    annotate(&mut game, &review, Language::ENGLISH);
    let once = game.to_string();
    assert_eq!(
        once.split_once("\n\n").unwrap().1.replace('\n', " ").trim(),
        "1. f3 { mine [%eval -0.70] } 1... e5 { [%eval -0.75] } 2. g4 $4 { [%eval #-1] \
         [%cal Rd8h4] } { Blunder. This allows checkmate with Qh4#. } (2. Nc3 Nf6) 2... Qh4# 0-1"
    );
    annotate(&mut game, &review, Language::ENGLISH);
    assert_eq!(game.to_string(), once);
}
