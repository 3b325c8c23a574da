use std::collections::HashSet;

use tabiya_i18n::Language;
use tabiya_rules::Square;

use super::*;
use crate::lessons::stage;
use crate::motifs::{Motif, themes};

fn line(start: &Position, sans: &str) -> Vec<Move> {
    let play = |position: &mut Position, san| {
        let mv = position.parse_san(san).unwrap();
        position.play_unchecked(mv);
        Some(mv)
    };
    sans.split_whitespace().scan(*start, play).collect()
}

fn case(fen: &str, played: &str, better: &str, refutation: &str) -> Case {
    let before: Position = fen.parse().unwrap();
    let played = before.parse_san(played).unwrap();
    let refutation = line(&before.after_unchecked(played), refutation);
    Case::new(&before, None, played, &line(&before, better), &refutation)
}

fn explain(fen: &str, played: &str, better: &str, refutation: &str) -> (Position, Explanation) {
    (fen.parse().unwrap(), case(fen, played, better, refutation).explain())
}

#[test]
fn every_case_gets_its_cause_and_sentence() {
    let is_text = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let lines: Vec<&str> = include_str!("cases.txt").lines().filter(is_text).collect();
    let mut unseen = Motif::TACTICS.to_vec();
    for case in lines.chunks(2) {
        let fields: Vec<&str> = case[0].split('|').map(str::trim).collect();
        let (before, explanation) = explain(fields[0], fields[1], fields[2], fields[3]);
        let cause = explanation.claims.first().map_or("none".to_string(), |claim| {
            let amount = claim.gain.or(claim.mate.map(|moves| moves as i32)).unwrap();
            let kind = format!("{:?}", claim.kind).to_lowercase();
            format!("{kind} {} {amount}", claim.motif.theme())
        });
        let sentence = Language::ENGLISH.word(&explanation.statement.message());
        assert_eq!((&*cause, &*sentence), (fields[4], case[1]), "{}", case[0]);
        let stored = serde_json::to_string(&explanation).unwrap();
        assert_eq!(serde_json::from_str::<Explanation>(&stored).unwrap(), explanation);
        assert!(explanation.lesson(&before).is_none_or(|id| stage(id).is_some()), "{}", case[0]);
        unseen.retain(|&motif| Some(motif) != explanation.cause());
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_fork_is_drawn_as_the_move_and_both_attacks() {
    let (_, fork) = explain("r3k3/7p/8/3N4/8/8/7P/4K3 b", "h6", "Kd7", "Nc7+ Kd7 Nxa8 h5 h4");
    let arrows: Vec<_> = fork.arrows.iter().map(|it| (it.from, it.to, it.meaning)).collect();
    let (reply, attack) = (Meaning::Reply, Meaning::Attack);
    let [d5, c7, e8, a8] = [Square::D5, Square::C7, Square::E8, Square::A8];
    assert_eq!(arrows, [(d5, c7, reply), (c7, e8, attack), (c7, a8, attack)]);
    let claim = &fork.claims[0];
    assert_eq!((&claim.squares[..], claim.at, claim.line.len()), (&[c7, e8, a8][..], 1, 3));
}

#[test]
fn a_missed_mate_leads_to_the_lesson_that_fits() {
    for (fen, better, lesson) in [
        ("7k/8/8/8/8/8/R7/1R2K3 w", "Ra7 Kg8 Rb8#", "basic-mates"),
        ("7k/8/8/7p/7P/8/R7/1R2K3 w", "Ra7 Kg8 Rb8#", "mate-in-two"),
        ("7k/R7/8/8/8/8/8/1R2K3 w", "Rb8#", "checkmate"),
    ] {
        let (before, explanation) = explain(fen, "Kd1", better, "");
        assert_eq!(explanation.lesson(&before), Some(lesson));
    }
}

#[test]
fn every_tactic_has_a_lesson_and_every_motif_is_stored_as_its_theme() {
    let mut titles = HashSet::new();
    for motif in Motif::all() {
        let needs_one = Motif::TACTICS.contains(&motif) || motif.lesson().is_some();
        assert_eq!(motif.lesson().and_then(stage).is_some(), needs_one, "{motif:?}");
        assert!(titles.insert(Language::ENGLISH.word(&motif.title())), "{motif:?}");
        assert_eq!(serde_json::from_value::<Motif>(motif.theme().into()).unwrap(), motif);
        assert_eq!(serde_json::to_value(motif).unwrap(), motif.theme());
        assert_eq!(Motif::from_theme(motif.theme()), Some(motif));
    }
}

#[test]
fn themes_tell_a_gift_from_a_trade() {
    for (fen, moves, expected) in [
        ("3r2k1/7p/8/8/8/8/3R3P/4K3 w", "Rd7 Rxd7", &["hangingPiece"][..]),
        ("3r2k1/3r3p/8/8/8/8/3R3P/4K3 w", "Rxd7 Rxd7", &[]),
        ("6k1/p4ppp/8/8/8/8/8/3RK3 b", "a6 Rd8#", &["backRankMate", "mate", "mateIn1"]),
    ] {
        let before: Position = fen.parse().unwrap();
        let moves = line(&before, moves);
        let start = before.after_unchecked(moves[0]);
        assert_eq!(themes(&start, &moves[1..], Some((&before, moves[0]))), expected);
    }
}

#[test]
fn a_pawn_that_takes_back_is_not_the_pawn_that_it_guarded() {
    let fen = "r3r2k/p4Q1p/1p4p1/2pP4/2P5/3B1R1P/P5P1/5RK1 b";
    let (_, mate) = explain(fen, "Rad8", "Rg8", "Bxg6 hxg6 Qxg6 b5 Qh6+ Kg8 Rg3#");
    assert_eq!(mate.claims.iter().map(|it| it.motif).collect::<Vec<_>>(), [Motif::Mate]);
}

#[test]
fn a_defender_that_is_cut_off_is_not_deflected() {
    let fen = "r1r3k1/pp3ppp/4pn2/3p4/P6R/1qP1BP1P/1P4P1/R3Q1K1 b";
    let (_, cut) = explain(fen, "h6", "Qc2", "Rb4 Qc2 Rxb7 a6 h4");
    assert!(cut.claims.iter().all(|it| it.motif != Motif::Deflection), "{cut:?}");
}

#[test]
fn a_piece_that_the_line_soon_gives_back_is_lost_if_the_score_says_so() {
    let fen = "rnb1k2r/pppp1ppp/5n2/4p3/4P2N/N7/PPPP1PPP/R1BQKB1R w KQkq";
    let case = case(fen, "Ba6", "d4 Nc6 dxe5 Nxe4", "Nxa6 d4 d5 f3 Be6 dxe5 O-O-O exf6 h6");
    assert!(case.loss(390).is_some_and(|loss| loss.is_outright && loss.points >= 2));
    assert!(case.loss(150).is_none());
}

#[test]
fn a_gift_is_no_smaller_because_the_better_line_throws_material_away() {
    let fen = "r1b1kbnr/ppp2ppp/n7/3pp1q1/4P3/8/PPPP1PPP/RNBQK2R w";
    let case = case(fen, "Qh5", "Kf1 dxe4 Nc3 Qg6 Nxe4 Qxe4 d3 Qc6", "Qxh5 exd5 Nb4 Na3 Nxd5 d3");
    assert_eq!([200, 780].map(|fall| case.loss(fall).unwrap().points), [5, 8]);
}

#[test]
fn taking_a_loose_piece_is_no_mere_prelude_to_winning_a_pawn() {
    let fen = "rnb1k2r/pppp1ppp/5n2/4p3/4P2N/N7/PPPP1PPP/R1BQKB1R w KQkq";
    let refutation = "Nxa6 d4 Nxe4 O-O exd4 Re1 d5 f3 Be6 fxe4 dxe4 Rxe4 O-O-O Bg5";
    let statement = case(fen, "Ba6", "d3", refutation).loss(0).unwrap().explanation.statement;
    assert_eq!(
        Language::ENGLISH.word(&statement.message()),
        "This puts the bishop on a6, where it is undefended: Nxa6 wins it."
    );
}
