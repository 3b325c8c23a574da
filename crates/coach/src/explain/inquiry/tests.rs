use tabiya_engine::Stop;
use tabiya_i18n::Language;
use tabiya_rules::Record;

use super::*;
use crate::motifs::Motif;
use crate::positional::Feature;
use crate::review::judge_last_move;

/// Knows only the lines that it was given.
#[derive(Default)]
struct Script(Vec<(Position, Vec<Move>)>);

impl Script {
    /// Gives the moves since the last pass.
    fn learn(&mut self, start: &Position, sans: &str) -> Vec<Move> {
        let (mut position, mut steps) = (*start, Vec::new());
        for san in sans.split_whitespace() {
            if san == "--" {
                (position, steps) = (position.after_pass().unwrap(), Vec::new());
            } else {
                let mv = position.parse_san(san).unwrap();
                steps.push((position, mv));
                position.play_unchecked(mv);
            }
        }
        let moves = Vec::from_iter(steps.iter().map(|step| step.1));
        self.0.extend(steps.iter().enumerate().map(|(ply, step)| (step.0, moves[ply..].to_vec())));
        moves
    }
}

impl Analyst for Script {
    fn best(&mut self, position: &Position, nodes: u64) -> Option<Line> {
        self.several(position, nodes).into_iter().next()
    }

    fn several(&mut self, position: &Position, _: u64) -> Vec<Line> {
        let known = self.0.iter().filter(|(start, _)| start.key() == position.key());
        known
            .map(|(_, moves)| Line { score: Score::Centipawns(900), moves: moves.clone() })
            .collect()
    }

    fn natural(&mut self, position: &Position) -> Vec<Move> {
        self.several(position, 0).iter().map(|line| line.moves[0]).collect()
    }
}

fn english(explanation: &Explanation) -> String {
    let stored = serde_json::to_string(explanation).unwrap();
    assert_eq!(&serde_json::from_str::<Explanation>(&stored).unwrap(), explanation);
    Language::ENGLISH.word(&explanation.statement.message())
}

fn by_engine(fen: &str, san: &str) -> Explanation {
    let mut game = Record::new(fen.parse().unwrap());
    game.play(game.position().parse_san(san).unwrap()).unwrap();
    judge_last_move(&game, &Stop::default()).unwrap().fault.unwrap().explanation
}

#[test]
fn every_case_gets_its_sentence() {
    let is_text = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let lines: Vec<&str> = include_str!("cases.txt").lines().filter(is_text).collect();
    let (mut unseen, mut wrong) = (Vec::from(Feature::ALL.map(Motif::Positional)), Vec::new());
    for pair in lines.chunks(2) {
        let fields: Vec<&str> = pair[0].split('|').map(str::trim).collect();
        let (before, mut script): (Position, _) = (fields[0].parse().unwrap(), Script::default());
        let played = before.parse_san(fields[1]).unwrap();
        let better = script.learn(&before, fields[2]);
        let refutation = script.learn(&before.after_unchecked(played), fields[3]);
        script.learn(&before, fields[5]);
        let scores =
            Vec::from_iter(fields[4].split(' ').map(|it| Score::Centipawns(it.parse().unwrap())));

        let mut case = Case::new(&before, None, played, &better, &refutation);
        let (first, stakes) = (case.explain(), Stakes { before: scores[0], after: scores[1] });
        let explanation = case.inquire(&first, stakes, &mut script).unwrap_or(first);
        wrong
            .extend(Some(english(&explanation)).filter(|it| it != pair[1]).map(|it| (pair[0], it)));
        unseen.retain(|&motif| Some(motif) != explanation.cause());
    }
    assert_eq!((wrong, unseen), (vec![], vec![]));
}

#[test]
fn a_queen_that_is_lost_is_the_cause_though_the_winner_gives_it_back_later() {
    let queen = by_engine("2k1r3/2prP1p1/p4p2/np1p3p/3P4/1q3N2/2Q2PPP/2R1R1K1 w", "Qc6");
    let text = english(&queen);
    assert!(text.starts_with("This puts the queen on c6, where a knight attacks it"), "{text}");
}

#[test]
fn an_ending_of_the_tables_says_what_was_thrown_away_and_by_which_rule() {
    for (fen, played, rule, start, end) in [
        (
            "4k3/8/8/4K3/4P3/8/8/8 b",
            "Kd8",
            Motif::Opposition,
            "a draw",
            "Only Ke7 would hold the draw.",
        ),
        ("4k3/8/8/4K3/4P3/8/8/8 w", "Kd5", Motif::KeySquare, "a win", "6 would win."),
        ("8/8/8/6k1/1P6/8/8/7K w", "Kh2", Motif::PawnSquare, "a win", " would win."),
        ("8/8/8/6k1/1P6/8/8/7K b", "Kg6", Motif::PawnSquare, "a draw", " would hold the draw."),
    ] {
        let explanation = by_engine(fen, played);
        let text = english(&explanation);
        assert!(
            text.starts_with(&format!("This throws away {start}")) && text.ends_with(end),
            "{text}"
        );
        assert_eq!(explanation.cause(), Some(rule), "{text}");
    }
}
