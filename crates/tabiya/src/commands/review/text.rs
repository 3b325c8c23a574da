//! A review for people to read.

use tabiya_coach::explain::{numbered, resolve};
use tabiya_coach::review::{Fault, Judgement, Review};
use tabiya_pgn::Game;
use tabiya_rules::{ByColor, Color, Move, Position, Record, Uci};

use crate::terminal::text::{counted, printable};

/// How many half-moves of a line fit on a line of text.
const SHOWN_PLIES: usize = 8;

pub fn render(game: &Game, record: &Record, review: &Review) -> String {
    let mut judgements = ByColor::<Vec<Judgement>>::default();
    let mut paragraphs = Vec::new();
    let steps = record.positions().zip(record.moves()).zip(review.evaluations());
    for (((position, &mv), before), reviewed) in steps.zip(&review.moves) {
        if let Some(fault) = &reviewed.fault {
            judgements[position.turn()].push(fault.judgement);
            let change = format!("{before} to {}", reviewed.evaluation);
            paragraphs.push(paragraph(&position, mv, fault, &change));
        }
    }
    let accuracy = review.accuracy(record.start().turn());
    let sides = Color::ALL.map(|color| summary(color, accuracy[color], &judgements[color]));
    format!("{}\n{}\n{}", heading(game), sides.join("\n"), paragraphs.concat())
}

fn heading(game: &Game) -> String {
    let [white, black] = Color::ALL.map(|color| {
        let side = color.to_string();
        game.tags().get(&side).filter(|name| !["", "?"].contains(name)).map_or(side, printable)
    });
    format!("{white} - {black}, {}", game.result())
}

fn summary(color: Color, accuracy: Option<f64>, judgements: &[Judgement]) -> String {
    let Some(accuracy) = accuracy else { return format!("{color}: no moves") };
    let counts = Judgement::ALL.map(|kind| {
        match (kind, judgements.iter().filter(|&&judgement| judgement == kind).count()) {
            (Judgement::Inaccuracy, count) if count != 1 => format!("{count} inaccuracies"),
            (_, count) => counted(count, kind.name()),
        }
    });
    format!("{color}: {accuracy:.0}% accuracy, {}", counts.join(", "))
}

fn paragraph(before: &Position, mv: Move, fault: &Fault, change: &str) -> String {
    let line = |title: &str, start: &Position, line: &[Uci]| {
        let moves = numbered(start, resolve(start, line).into_iter().take(SHOWN_PLIES));
        if moves.is_empty() { moves } else { format!("  {title:<12}{moves}\n") }
    };
    format!(
        "\n{}{} ({}, {change})\n  {}\n{}{}",
        numbered(before, [mv]),
        fault.judgement.symbol(),
        fault.judgement.name(),
        fault.explanation.text,
        line("Refutation:", &before.after_unchecked(mv), &fault.refutation),
        line("Better:", before, &fault.better),
    )
}
