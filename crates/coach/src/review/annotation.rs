//! Writes a review into its game, as PGN's glyphs, comments and variations.

use tabiya_i18n::{Language, Message, msg};
use tabiya_pgn::{Brush, Eval, Game, Glyph, Line, Notes, Shape};
use tabiya_rules::{Color, Move, Position};

use super::{Evaluation, Fault, Judgement, Review};
use crate::explain::{Arrow, Meaning, numbered, resolve};

/// Adds `review` to the game that it is of. Evaluations are replaced and all other notes kept, and
/// doing it twice adds nothing more.
pub fn annotate(game: &mut Game, review: &Review, language: Language) {
    let accuracy = review.accuracy(game.start().turn());
    for color in Color::ALL {
        if let Some(accuracy) = accuracy[color] {
            game.tags_mut().set(&format!("{color}Accuracy"), format!("{accuracy:.1}"));
        }
    }
    let line = game.main_line_mut();
    let positions: Vec<Position> = line.positions().collect();
    for (ply, (reviewed, pair)) in review.moves.iter().zip(positions.windows(2)).enumerate() {
        if let Some((notes, eval)) = line.notes_mut(ply).zip(eval(reviewed.evaluation)) {
            notes.set_eval(eval);
        }
        if let Some(fault) = &reviewed.fault {
            add_notes(line, ply, fault, language);
            add_line(line, ply, &pair[0], &resolve(&pair[0], &fault.better), language);
            add_line(line, ply + 1, &pair[1], &resolve(&pair[1], &fault.refutation), language);
        }
    }
}

fn eval(evaluation: Evaluation) -> Option<Eval> {
    match evaluation {
        Evaluation::Centipawns(value) => Some(Eval::Centipawns(value)),
        Evaluation::Mate { moves: 0, .. } => None,
        Evaluation::Mate { winner, moves } => {
            Some(Eval::Mate(winner.pick(1, -1) * i32::try_from(moves).ok()?))
        }
    }
}

fn add_notes(line: &mut Line, ply: usize, fault: &Fault, language: Language) {
    let glyph = match fault.judgement {
        Judgement::Inaccuracy => Glyph::DUBIOUS,
        Judgement::Mistake => Glyph::MISTAKE,
        Judgement::Blunder => Glyph::BLUNDER,
    };
    let Some(notes) = line.notes_mut(ply) else { return };
    // A move can bear only one of the marks from `!` to `?!`.
    if !notes.glyphs().iter().any(|it| (Glyph::GOOD.0..=Glyph::DUBIOUS.0).contains(&it.0)) {
        notes.add_glyph(glyph);
    }
    add_once(notes, language.word(&fault.comment()));

    let shown_after = if fault.explanation.is_of_missed() { ply.checked_sub(1) } else { Some(ply) };
    let notes = match shown_after {
        Some(ply) => line.notes_mut(ply),
        None => Some(line.intro_mut()),
    };
    if let Some(notes) = notes {
        fault.explanation.arrows.iter().for_each(|arrow| add_arrow(notes, arrow));
    }
}

fn add_once(notes: &mut Notes, comment: String) {
    if !notes.text().contains(&comment) {
        notes.add_comment(comment);
    }
}

fn add_arrow(notes: &mut Notes, &Arrow { from, to, meaning }: &Arrow) {
    let brush = match meaning {
        Meaning::Better => Brush::Green,
        Meaning::Reply => Brush::Red,
        Meaning::Attack => Brush::Yellow,
    };
    if !notes.shapes().any(|shape| (shape.from, shape.to) == (from, to)) {
        notes.add_shape(Shape { brush, from, to });
    }
}

/// Adds `moves`, which start after `ply` half-moves, as a variation from where the game left them.
fn add_line(line: &mut Line, ply: usize, start: &Position, moves: &[Move], language: Language) {
    let played = line.plies().iter().skip(ply);
    let shared = played.zip(moves).take_while(|&(played, &mv)| played.mv() == Some(mv)).count();
    let (shared, rest) = moves.split_at(shared);
    let start = shared.iter().fold(*start, |position, &mv| position.after_unchecked(mv));
    let Some(&first) = rest.first() else { return };

    let Some(replaced) = line.plies().get(ply + shared.len()) else {
        // A variation replaces a move, so there can be none after the last.
        let sequel =
            msg!("coach-sequel", line = Message::moves(numbered(&start, rest.iter().copied())));
        return add_once(line.last_notes_mut(), language.word(&sequel));
    };
    let starts_alike =
        |other: &Line| other.plies().first().is_some_and(|it| it.mv() == Some(first));
    if !replaced.variations().iter().any(starts_alike) {
        let mut variation = Line::new(start);
        let filled = rest.iter().try_for_each(|&mv| variation.push(mv));
        // It can fail only if the review is of another game.
        let _ = filled.and_then(|()| line.add_variation(ply + shared.len(), variation));
    }
}
