//! A review for people to read.

use tabiya_coach::explain::{numbered, resolve};
use tabiya_coach::review::{Evaluation, Fault, Judgement, Review};
use tabiya_pgn::Game;
use tabiya_rules::{ByColor, Color, Move, Position, Record, Uci};

use crate::language::{show, word};
use crate::terminal::text::player_name;

/// How many half-moves of a line fit on a line of text.
const SHOWN_PLIES: usize = 8;

pub fn render(game: &Game, record: &Record, review: &Review) -> String {
    let mut judgements = ByColor::<Vec<Judgement>>::default();
    let mut paragraphs = Vec::new();
    let steps = record.positions().zip(record.moves()).zip(review.evaluations());
    for (((position, &mv), before), reviewed) in steps.zip(&review.moves) {
        if let Some(fault) = &reviewed.fault {
            judgements[position.turn()].push(fault.judgement);
            paragraphs.push(paragraph(&position, mv, fault, [before, reviewed.evaluation]));
        }
    }
    let accuracy = review.accuracy(record.start().turn());
    let sides = Color::ALL.map(|color| summary(color, accuracy[color], &judgements[color]));
    format!("{}\n{}\n{}", heading(game), sides.join("\n"), paragraphs.concat())
}

fn heading(game: &Game) -> String {
    let [white, black] =
        Color::ALL.map(|color| player_name(game.tags().get(&color.to_string()), color));
    format!("{white} - {black}, {}", game.result())
}

fn summary(color: Color, accuracy: Option<f64>, judgements: &[Judgement]) -> String {
    let Some(accuracy) = accuracy else { return tr!("command-review-no-moves", color) };
    let accuracy = accuracy.round() as u8;
    let [inaccuracies, mistakes, blunders] =
        Judgement::ALL.map(|kind| judgements.iter().filter(|&&it| it == kind).count());
    tr!("command-review-side", color, accuracy, inaccuracies, mistakes, blunders)
}

fn paragraph(position: &Position, mv: Move, fault: &Fault, change: [Evaluation; 2]) -> String {
    let line = |title: String, start: &Position, line: &[Uci]| {
        let moves = show(numbered(start, resolve(start, line).into_iter().take(SHOWN_PLIES)));
        if moves.is_empty() { moves } else { format!("  {title:<11} {moves}\n") }
    };
    let played = show(numbered(position, [mv])) + fault.judgement.symbol();
    let (judgement, [before, after]) = (fault.judgement.name(), change.map(|it| it.to_string()));
    format!(
        "\n{}\n  {}\n{}{}",
        tr!("command-review-fault", played, judgement, before, after),
        word(&fault.explanation.statement.message()),
        line(tr!("command-review-refutation"), &position.after_unchecked(mv), &fault.refutation),
        line(tr!("command-review-better"), position, &fault.better),
    )
}
