//! Round robins by Berger's tables.

use crate::{Board, Crosstable, PairingError, Round};

pub fn pair(table: &Crosstable) -> Result<Round, PairingError> {
    let (next, cycle) = (table.rounds_paired(), table.players.len().next_multiple_of(2).max(1) - 1);
    if table.players.len() < 2 {
        return Err(PairingError::TooFewPlayers(next + 1));
    }
    let rounds = table.rounds.unwrap_or(cycle);
    if next >= rounds {
        return Err(PairingError::Finished(rounds));
    }
    let seats = |round| seats(cycle, rounds > cycle, round);
    let is_kept = |&round: &usize| {
        seats(round).all(|[one, other]| match (table.players.get(one), table.players.get(other)) {
            (Some(one), Some(other)) => one
                .entry(round)
                .and_then(|entry| entry.opponent())
                .is_none_or(|it| it == other.number),
            _ => true,
        })
    };
    if let Some(round) = (0..next).find(|round| !is_kept(round)) {
        return Err(PairingError::NotBerger(round + 1));
    }
    let mut round = Round::default();
    for pair in seats(next) {
        match pair.map(|seat| table.players.get(seat).map(|player| player.number)) {
            [Some(white), Some(black)] => round.boards.push(Board { white, black }),
            [white, black] => round.bye = white.or(black),
        }
    }
    Ok(round)
}

/// White's and Black's places on each board. All count from 0, and the last place is `cycle`.
fn seats(cycle: usize, is_repeated: bool, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let (lap, mut round) = (round / cycle, round % cycle);
    // Otherwise some would get one colour three times running as the second cycle begins.
    if is_repeated && lap == 0 && cycle > 1 && round + 2 >= cycle {
        round = 2 * cycle - 3 - round;
    }
    let pivot = round * cycle.div_ceil(2) % cycle;
    let first = if round.is_multiple_of(2) { [pivot, cycle] } else { [cycle, pivot] };
    let others =
        (1..=cycle / 2).map(move |step| [(pivot + step) % cycle, (pivot + cycle - step) % cycle]);
    let boards = [first].into_iter().chain(others);
    boards.map(
        move |[white, black]| if lap.is_multiple_of(2) { [white, black] } else { [black, white] },
    )
}
