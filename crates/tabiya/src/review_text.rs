//! A review for people to read.

use tabiya_coach::explain::{numbered, resolve};
use tabiya_coach::level::{Level, Note, move_times, rating_in};
use tabiya_coach::review::{Evaluation, Fault, Judgement, Review};
use tabiya_engine::{Rating, Stop};
use tabiya_i18n::Message;
use tabiya_pgn::Game;
use tabiya_rules::{ByColor, Color, Move, Position, Record, Uci};

use crate::language::{show, word};
use crate::terminal::text::player_name;

/// How many half-moves of a line fit on a line of text.
const SHOWN_PLIES: usize = 8;

/// Each side's notes, if it has a rating.
pub type Levels = ByColor<Option<Level>>;

/// The one that was asked for, or else the game's, or else a casual player's.
pub fn rating(game: &Game, side: Color, wanted: Option<Rating>) -> Rating {
    wanted.or_else(|| rating_in(game, side)).unwrap_or(Rating::USUAL)
}

pub fn levels(
    game: &Game,
    record: &Record,
    review: &Review,
    ratings: ByColor<Option<Rating>>,
) -> Levels {
    let (times, stop) = (move_times(game), Stop::default());
    ByColor::from_fn(|side| {
        Level::of(record, review, &times, (side, ratings[side]?), (&stop).into())
    })
}

pub fn note(levels: &Levels, side: Color, ply: usize) -> Option<&Note> {
    levels[side].as_ref()?.notes.iter().find(|note| note.ply == ply)
}

pub fn render(game: &Game, record: &Record, review: &Review, levels: &Levels) -> String {
    let mut judgements = ByColor::<Vec<Judgement>>::default();
    let (mut paragraphs, mut moments) = (Vec::new(), ByColor::<Vec<String>>::default());
    let steps = record.positions().zip(record.moves()).zip(review.evaluations());
    for (ply, (((position, &mv), before), reviewed)) in steps.zip(&review.moves).enumerate() {
        let (side, played) = (position.turn(), show(numbered(&position, [mv])));
        let note = note(levels, side, ply).map(|note| format!("  {}\n", word(&note.text)));
        if let Some(fault) = &reviewed.fault {
            judgements[side].push(fault.judgement);
            paragraphs.push(paragraph(&position, mv, fault, [before, reviewed.evaluation]));
            if levels[side].as_ref().is_some_and(|level| level.moments.contains(&ply)) {
                moments[side].push(played + fault.judgement.symbol());
            }
        } else if note.is_some() {
            paragraphs.push(format!("\n{}\n", tr!("command-review-praise", played)));
        }
        paragraphs.extend(note);
    }
    let accuracy = review.accuracy(record.start().turn());
    let mut rows = Vec::from(Color::ALL.map(|it| summary(it, accuracy[it], &judgements[it])));
    for color in Color::ALL.into_iter().filter(|&color| !moments[color].is_empty()) {
        rows.push(tr!("command-review-moments", color, moves = Message::and(&moments[color])));
    }
    format!("{}\n{}\n{}", heading(game), rows.join("\n"), paragraphs.concat())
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
