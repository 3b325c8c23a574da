//! The model of human moves, and the opponents that play by it.

use std::collections::HashSet;
use std::time::Duration;

use tabiya_engine::human::{Model, Predictor};
use tabiya_engine::*;
use tabiya_nnue::NetworkError;
use tabiya_rules::{Color, Game, Position, Record, Role};

use crate::{START, record};

fn rated(points: i32) -> Opponent {
    Opponent::Rated(Rating::nearest(points))
}

fn probability(game: &Record, rating: u16, san: &str) -> f32 {
    let mv = game.position().parse_san(san).unwrap();
    Predictor::default().predict(game, rating).iter().find(|it| it.mv == mv).unwrap().probability
}

fn decisions(opponent: Opponent, game: &Record, clock: Option<TimeLeft>) -> Vec<Decision> {
    let (game, mut player) = (Game::from_record(game.clone()), Player::new(opponent, 1));
    let limits = Limits { clock, ..Limits::default() };
    (0..40).map(|_| player.decide(&game, &limits, &Stop::default()).unwrap()).collect()
}

#[test]
fn every_legal_move_gets_a_probability_whatever_was_asked_before() {
    let mut predictor = Predictor::default();
    let crowded = record("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", "");
    let chess960 = Record::new(Position::chess960(707).unwrap());
    for game in [record(START, "e4 Nf6 e5 d5"), crowded, chess960] {
        let found = predictor.predict(&game, 1500);
        assert_eq!(found.len(), game.position().count_legal_moves());
        assert!((found.iter().map(|it| it.probability).sum::<f32>() - 1.0).abs() < 1e-3);
        assert_eq!(found, Predictor::default().predict(&game, 1500));
    }
    assert_eq!(predictor.predict(&record(START, "f3 e5 g4 Qh4"), 1500), []);
}

#[test]
fn beginners_fall_for_the_scholars_mate_and_experts_do_not() {
    let game = record(START, "e4 e5 Bc4 Nc6 Qh5");
    let [beginner, expert] = [700, 2200].map(|rating| probability(&game, rating, "Nf6"));
    assert!(beginner > 0.03 && expert < beginner / 4.0, "{beginner} {expert}");
    let played = decisions(rated(2200), &game, None);
    assert!(played.iter().all(|it| game.position().san(it.mv).to_string() != "Nf6"));
}

#[test]
fn it_opens_as_people_do() {
    for points in [1000, 1500, 2000] {
        let (start, mut player) = (record(START, ""), Player::new(rated(points), 1));
        let moves = (0..200).map(|_| player.choose(&start, &Limits::default(), &Stop::default()));
        let sans = moves.map(|mv| start.position().san(mv.unwrap()).to_string());
        let usual = sans.filter(|san| ["e4", "d4", "c4", "Nf3"].contains(&san.as_str())).count();
        assert!((158..=197).contains(&usual), "{points}: {usual}");
    }
}

#[test]
fn even_a_beginner_makes_a_queen_unless_a_lesser_piece_is_plainly_better() {
    let promotions = |points, fen| -> HashSet<Role> {
        let made = decisions(rated(points), &record(fen, ""), None);
        made.iter().filter_map(|it| it.mv.promotion()).collect()
    };
    assert_eq!(promotions(400, "8/1P4k1/8/8/8/6p1/7r/K7 w - - 0 50"), [Role::Queen].into());
    let smothered = "6nb/5Ppk/6pp/8/8/8/q7/2r3BK w - - 0 50";
    assert!(promotions(2400, smothered).contains(&Role::Knight));
}

#[test]
fn a_model_file_is_read_back_and_a_damaged_one_is_refused() {
    let mut bytes = Model::embedded().to_bytes();
    assert!(bytes.len() < 4_000_000);
    assert!(Model::from_bytes(&bytes).is_ok());
    assert!(matches!(tabiya_nnue::Network::from_bytes(&bytes), Err(NetworkError::OtherKind(_))));
    bytes[1000] ^= 1;
    assert!(matches!(Model::from_bytes(&bytes), Err(NetworkError::Damaged)));
}

#[test]
fn it_takes_longer_over_a_hard_move_and_hurries_when_time_is_short() {
    let line = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4";
    let total = |moves: &str, clock| -> Duration {
        decisions(rated(1500), &record(START, moves), clock).iter().map(|it| it.think_time).sum()
    };
    let (recapture, open) = (total(line, None), total(&format!("{line} Bxc4"), None));
    assert!(open > 2 * recapture, "{open:?} {recapture:?}");
    let time = Duration::from_secs(2);
    let short = TimeLeft { time, increment: Duration::ZERO, moves_to_go: None };
    assert!(total(line, Some(short)) < 40 * time / 10);
}

#[test]
fn only_a_practised_player_resigns_and_only_a_game_that_it_has_lost_itself() {
    let resigns =
        |points, game: &Record| decisions(rated(points), game, None).iter().any(|it| it.resigns);
    let lost = record(START, "e4 e5 Nf3 Qh4 Nxh4");
    assert!(resigns(2000, &lost));
    assert!(!resigns(600, &lost));
    assert!(!resigns(2000, &record(START, "e4 e5 Nf3")));
    assert!(!resigns(2000, &Record::new(*lost.position())));
}

#[test]
fn a_draw_is_taken_when_worse_or_late_in_a_level_game() {
    let accepts =
        |fen: &str| rated(1500).accepts_draw(&record(fen, ""), Color::Black, &Stop::default());
    assert!(!accepts(START));
    assert!(!accepts("r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"));
    assert!(accepts("r5k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 20"));
    assert!(accepts("1r4k1/5pp1/7p/8/8/7P/5PP1/R5K1 w - - 0 40"));
    assert!(!accepts("1r1q2k1/5pp1/7p/8/8/7P/5PP1/R5K1 w - - 60 80"));
}

#[test]
fn an_opponent_that_follows_a_player_lets_them_score_about_half() {
    for strength in [650.0, 1900.0] {
        let (mut random, mut rating, mut total) = (fastrand::Rng::with_seed(1), Rating::USUAL, 0.0);
        for games in 0..100 {
            let chance = 1.0 / (1.0 + 10f32.powf((f32::from(rating.get()) - strength) / 400.0));
            let points = f32::from(random.f32() < chance);
            (rating, total) = (rating.following(points, games), total + points);
        }
        assert!((44.0..=56.0).contains(&total), "{strength}: {total}");
    }
}

#[test]
fn opponents_are_read_as_they_are_written() {
    for opponent in Opponent::catalogue().chain([rated(400), rated(1350), rated(2400)]) {
        assert_eq!(opponent.to_string().parse(), Ok(opponent));
    }
    for text in ["computer:0", "computer:13", "computer:399", "computer:2401", "computer:x"] {
        assert_eq!(text.parse::<Opponent>(), Err(UnknownOpponent::Strength));
    }
}

#[test]
fn an_opening_is_read_as_people_type_it() {
    let read = |text| read_opening(Position::start(), text, Default::default());
    for text in ["e4 c5 Nf3", "1.e4 c5 2.Nf3 *", "1. e4 1… c5\n2. nf3", "e2e4, c7c5, g1f3"] {
        assert_eq!(read(text), Ok(record(START, "e4 c5 Nf3")), "{text}");
    }
    let refused = read("e4 e4").unwrap_err();
    assert!(matches!(
        refused,
        OpeningError::Move { color: tabiya_rules::Color::Black, number: 1, .. }
    ));
    assert_eq!(read("f3 e5 g4 Qh4"), Err(OpeningError::Over));
}
