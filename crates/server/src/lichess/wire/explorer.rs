//! The explorer's answer.

use serde::Serialize;
use tabiya_library::{Hit, Tally};
use tabiya_rules::Record;
use tabiya_store::Color;
use utoipa::ToSchema;

use crate::features::library::LibraryGame;
use crate::games::openings;

const USUAL_MOVES: usize = 12;

/// The counts are of finished games, each once.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Explored {
    white: u32,
    draws: u32,
    black: u32,
    opening: Option<ExploredOpening>,
    /// The commonest first.
    moves: Vec<ExploredMove>,
    top_games: Vec<ExploredGame>,
    recent_games: Vec<ExploredGame>,
}

#[derive(Serialize, ToSchema)]
struct ExploredOpening {
    eco: &'static str,
    name: &'static str,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ExploredMove {
    uci: String,
    san: String,
    white: u32,
    draws: u32,
    black: u32,
    /// Of both players; 0 if none had a rating.
    average_rating: u32,
}

#[derive(Serialize, ToSchema)]
struct ExploredGame {
    /// For `/master/pgn/{game}`.
    id: String,
    /// What was played next, unless the game ended here.
    uci: Option<String>,
    /// `white`, `black`, or null for a draw.
    winner: Option<&'static str>,
    white: ExploredPlayer,
    black: ExploredPlayer,
    year: Option<u32>,
    /// As `2026-12`.
    month: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ExploredPlayer {
    name: String,
    /// 0 if not known.
    rating: u16,
}

impl Explored {
    pub fn new(record: &Record, tally: &Tally, most_moves: Option<usize>) -> Self {
        let position = record.position();
        let moves =
            tally.moves.iter().take(most_moves.unwrap_or(USUAL_MOVES)).map(|it| ExploredMove {
                uci: position.uci(it.mv).to_string(),
                san: position.san(it.mv).to_string(),
                white: it.counts.white,
                draws: it.counts.draws,
                black: it.counts.black,
                average_rating: it.counts.rating().unwrap_or(0),
            });
        Self {
            white: tally.total.white,
            draws: tally.total.draws,
            black: tally.total.black,
            opening: openings::of(record).map(|it| ExploredOpening { eco: it.eco, name: it.name }),
            moves: moves.collect(),
            top_games: Vec::new(),
            recent_games: Vec::new(),
        }
    }

    pub fn with_top(
        self,
        record: &Record,
        tally: &Tally,
        games: Vec<LibraryGame>,
        most: Option<usize>,
    ) -> Self {
        Self { top_games: examples(record, tally, games, most), ..self }
    }

    pub fn with_recent(
        self,
        record: &Record,
        tally: &Tally,
        games: Vec<LibraryGame>,
        most: Option<usize>,
    ) -> Self {
        Self { recent_games: examples(record, tally, games, most), ..self }
    }
}

fn examples(
    record: &Record,
    tally: &Tally,
    games: Vec<LibraryGame>,
    most: Option<usize>,
) -> Vec<ExploredGame> {
    let example = |(hit, game): (&Hit, LibraryGame)| {
        let [white, black] = Color::ALL.map(|color| ExploredPlayer {
            name: game.names[color].clone(),
            rating: game.ratings[color].unwrap_or(0),
        });
        ExploredGame {
            uci: hit.next(record.position()).map(|mv| record.position().uci(mv).to_string()),
            winner: [("1-0", "white"), ("0-1", "black")]
                .iter()
                .find(|it| it.0 == game.result)
                .map(|it| it.1),
            white,
            black,
            year: game.date.get(..4).and_then(|year| year.parse().ok()),
            month: game.date.get(..7).map(str::to_owned),
            id: game.id,
        }
    };
    tally.examples.iter().zip(games).take(most.unwrap_or(usize::MAX)).map(example).collect()
}
