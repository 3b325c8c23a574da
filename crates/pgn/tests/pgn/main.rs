#![cfg(test)]

mod annotations;
mod editing;
mod encodings;
mod faults;
mod letters;
mod limits;
mod merging;
mod odd_files;
mod round_trip;
mod tags;
mod threads;
mod tree;

use tabiya_pgn::{Error, Game, Reader};

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Game, Error>> {
    Reader::new(input.as_ref()).collect()
}

#[track_caller]
fn only_game(input: impl AsRef<[u8]>) -> Game {
    let mut games = read(input);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

/// Each game's main line in SAN and its result, or `error`, with ` | ` between games.
fn summary(input: impl AsRef<[u8]>) -> String {
    let summarise = |game: Game| {
        let line = game.main_line();
        let sans = line
            .positions()
            .zip(line.plies())
            .map(|(position, ply)| ply.mv().map_or("--".into(), |mv| position.san(mv).to_string()));
        sans.chain([game.result().to_string()]).collect::<Vec<_>>().join(" ")
    };
    let games = read(input).into_iter().map(|game| game.map_or("error".into(), summarise));
    games.collect::<Vec<_>>().join(" | ")
}

/// The written game without its tags, on one line.
fn move_text(game: &Game) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}
