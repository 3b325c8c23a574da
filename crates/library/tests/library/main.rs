#![cfg(test)]

mod adding;
mod exploring;
mod searching;

use std::num::NonZeroUsize;

use tabiya_library::{Memory, Progress, Shelf, import};
use tabiya_pgn::{Game, GameResult, Line, Reader};
use tabiya_rules::Position;

fn put(shelf: &dyn Shelf, pgn: &str) -> tabiya_library::Result<Progress> {
    let mut all = Progress::default();
    import(shelf, Reader::new(pgn.as_bytes()), 0, NonZeroUsize::MIN, |step| {
        (all.read, all.added) = (step.read, all.added + step.added);
        all.faults.extend(step.faults);
        Ok(())
    })?;
    Ok(all)
}

fn shelf_of(pgn: &str) -> Memory {
    let shelf = Memory::default();
    assert!(put(&shelf, pgn).unwrap().faults.is_empty());
    shelf
}

fn after(moves: &str) -> Position {
    let play = |position: Position, san| position.after_unchecked(position.parse_san(san).unwrap());
    moves.split_whitespace().fold(Position::start(), play)
}

/// Games that begin among few moves, so that they transpose and repeat, and go on at random.
fn random_games(count: usize, most_plies: usize) -> Vec<Game> {
    const USUAL: &str = "e2e4 d2d4 g1f3 f3g1 e4e5 e7e6 d7d5 g8f6 f6g8 f7f5 e5d6 e5f6";
    let mut random = fastrand::Rng::with_seed(7);
    let game = |number: usize| {
        let start = if number % 50 == 7 { Position::chess960(random.u16(..960)) } else { None };
        let mut line = Line::new(start.unwrap_or_else(Position::start));
        for ply in 0..random.usize(..most_plies) {
            let usual =
                Vec::from_iter(USUAL.split(' ').filter_map(|uci| line.end().parse_uci(uci).ok()));
            let keeps_to_usual = ply < number % 30 && !usual.is_empty();
            let moves =
                if keeps_to_usual { usual } else { line.end().legal_moves().into_iter().collect() };
            match random.choice(moves) {
                Some(_) if random.u8(..) == 0 => drop(line.push_pass()),
                Some(mv) => line.push(mv).unwrap(),
                None => break,
            }
        }
        let mut game = Game::from(line);
        game.tags_mut().set("White", format!("Player {number}"));
        game.tags_mut().set("WhiteElo", random.u16(1000..2800).to_string());
        game.set_result(
            [GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins, GameResult::Unknown]
                [number % 4],
        );
        game
    };
    (0..count).map(game).collect()
}

fn text_of(games: &[Game]) -> String {
    games.iter().map(|game| format!("{game}\n")).collect()
}
