//! Writing a game in play as PGN, around whatever the file that it came from held.

use std::time::Duration;

use anyhow::Result;
use tabiya_pgn::{Game as Pgn, GameResult, Line, Tags};
use tabiya_rules::{ByColor, Cause, Color, Game, Record, TimeControl};

use super::tag;
use crate::terminal::local::Seat;

pub struct Scoresheet {
    /// The game as it was loaded, or the tags of a new one.
    base: Pgn,
    untimed_plies: usize,
}

impl Scoresheet {
    pub fn new(
        opening: &Record,
        event: &str,
        names: &ByColor<String>,
        control: Option<&TimeControl>,
    ) -> Scoresheet {
        let mut base = Pgn::from(opening);
        let tags = base.tags_mut();
        tags.set("Event", event);
        tags.set("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
        Color::ALL.into_iter().for_each(|color| tags.set(tag::name(color), &names[color]));
        tags.set_time_control(control);
        Scoresheet { base, untimed_plies: opening.moves().len() }
    }

    pub fn continuing(base: Pgn, untimed_plies: usize) -> Scoresheet {
        Scoresheet { base, untimed_plies }
    }

    pub fn name(&self, color: Color) -> Option<&str> {
        self.base.tags().get(tag::name(color))
    }

    /// The game with all that is needed to resume it.
    pub fn resumable(
        &mut self,
        game: &Game,
        seats: &ByColor<Seat>,
        time_left: ByColor<Option<Duration>>,
    ) -> Result<Pgn> {
        let mut pgn = self.write(game)?;
        let is_rewound = game.plies() < pgn.main_line().plies().len();
        let tags = pgn.tags_mut();
        put(tags, tag::REWOUND, is_rewound.then_some("1"));
        tags.set(tag::FORMAT, tag::VERSION);
        for color in Color::ALL {
            tags.set(tag::SEAT[color], seats[color].code());
            put(tags, tag::TIME_LEFT[color], time_left[color].map(|time| time.as_millis()));
        }
        put(tags, tag::CONTROL, game.clock().map(|clock| clock.control()));
        put(tags, tag::UNTIMED, game.clock().and(Some(self.untimed_plies)).filter(|&n| n > 0));
        put(tags, tag::AUTO_CLAIM, (!game.auto_claim(Color::White)).then_some("off"));
        put(tags, tag::END, game.outcome().map(|outcome| outcome.cause.code()));
        Ok(pgn)
    }

    /// The tags, moves and result. Loaded moves that were taken back become a variation.
    pub fn write(&mut self, game: &Game) -> Result<Pgn> {
        let (loaded, played) = (self.base.main_line().plies(), game.record().moves());
        let shared =
            loaded.iter().zip(played).take_while(|(ply, mv)| ply.mv() == Some(**mv)).count();
        self.untimed_plies = self.untimed_plies.min(shared);
        let mut pgn = self.base.clone();
        if played.is_empty() && !loaded.is_empty() {
            // Variations need a move to hang from, so the loaded game stands until one is played.
            return Ok(pgn);
        }
        let has_moved = shared < loaded.len().max(played.len());
        let result = GameResult::from(game.outcome());
        if has_moved || (game.outcome().is_some() && result != pgn.result()) {
            retire_result(&mut pgn);
            pgn.set_result(result);
            put(pgn.tags_mut(), "Termination", game.outcome().map(|end| termination(end.cause)));
        }
        if has_moved {
            follow(pgn.main_line_mut(), game, shared)?;
        }
        Ok(pgn)
    }
}

/// Makes `line`, whose first `shared` half-moves are those of `game`, follow the game to its end.
fn follow(line: &mut Line, game: &Game, shared: usize) -> Result<()> {
    // With no new move yet, the old line hangs from the last shared move and repeats it.
    let fork = shared.min(game.plies() - 1);
    let old_line = line.clone().split_off(fork);
    let has_left_it = !line.split_off(shared).plies().is_empty();
    for (index, &mv) in game.record().moves().iter().enumerate().skip(shared) {
        let mover = line.end().turn();
        line.push(mv)?;
        if let Some(left) = game.time_left_at(index + 1, mover) {
            line.last_notes_mut().set_clock(left);
        }
    }
    if has_left_it {
        line.add_variation(fork, old_line)?;
    }
    Ok(())
}

/// Keeps a result that no longer holds as a comment on the move where it did.
fn retire_result(pgn: &mut Pgn) {
    let result = pgn.result();
    if result != GameResult::Unknown {
        let how = pgn.tags().get("Termination").map_or(String::new(), |how| format!(" ({how})"));
        pgn.main_line_mut()
            .last_notes_mut()
            .add_comment(format!("The game ended {result} here{how}."));
    }
}

fn termination(cause: Cause) -> &'static str {
    match cause {
        Cause::Timeout => "time forfeit",
        Cause::Abandonment => "abandoned",
        _ => "normal",
    }
}

fn put(tags: &mut Tags, name: &str, value: Option<impl ToString>) {
    match value {
        Some(value) => tags.set(name, value.to_string()),
        None => tags.remove(name),
    }
}
