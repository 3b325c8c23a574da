#![allow(clippy::unwrap_used)]

mod arena;
mod evening;
mod pairing;
mod properties;
mod reasons;
mod running;
mod shared_data;
mod standings;
mod trf;

use tabiya_tournament::Trf;

/// A file with a line for each player's rounds, which are written as in `3 w 1,0000 - U`.
fn file(heading: &str, players: &[&str]) -> String {
    let line = |(rounds, number): (&&str, usize)| {
        let cells: String = rounds.split(',').map(|cell| format!("{cell:>10}")).collect();
        format!("001 {number:4}      {:75}{cells}\n", format!("Zoë {number}"))
    };
    format!("{heading}\n{}", players.iter().zip(1..).map(line).collect::<String>())
}

fn read(heading: &str, players: &[&str]) -> Trf {
    file(heading, players).parse().unwrap()
}
