//! Checking what kind of game somebody asks for.

use std::time::Duration;

use tabiya_rules::{Color, Position, TimeControl};
use tabiya_store::{GameSetup, Speed, Variant};

use super::blocking;
use crate::Result;

/// Returns `setup` in its one spelling, so that equal games compare equal.
pub fn check(setup: GameSetup) -> Result<GameSetup> {
    let control = time_control(setup.clock.as_deref())?;
    let fen = setup.fen.as_deref().map(str::trim).filter(|fen| !fen.is_empty());
    let position = start_position(setup.variant, fen)?;
    if let Some(outcome) = blocking::proof(&position, || position.outcome()) {
        return Err(problem!(Invalid, "start-nothing-to-play", outcome));
    }
    let fen = (fen.is_some() && position != Position::start()).then(|| position.fen());
    if setup.rated {
        let even = control
            .as_ref()
            .is_some_and(|control| control.periods(Color::White) == control.periods(Color::Black));
        require!(even, Invalid, "start-rated-needs-even-clock");
        let is_standard = fen.is_none() && setup.variant == Variant::Standard;
        require!(is_standard, Invalid, "start-rated-needs-standard");
    }
    Ok(GameSetup { clock: control.map(|control| control.to_string()), fen, ..setup })
}

pub fn time_control(text: Option<&str>) -> Result<Option<TimeControl>> {
    Ok(text.map(str::parse).transpose()?)
}

pub fn start_position(variant: Variant, fen: Option<&str>) -> Result<Position> {
    Ok(fen.map_or(Ok(Position::start()), |fen| Position::from_fen(fen, variant.into()))?)
}

/// The speeds and their bounds are Lichess's.
pub fn speed(setup: &GameSetup) -> Speed {
    let control = time_control(setup.clock.as_deref()).ok().flatten();
    match control.map_or(u64::MAX, |control| expected_time(&control).as_secs()) {
        0..30 => Speed::UltraBullet,
        30..180 => Speed::Bullet,
        180..480 => Speed::Blitz,
        480..1500 => Speed::Rapid,
        1500..21600 => Speed::Classical,
        _ => Speed::Correspondence,
    }
}

/// What a player has for 40 moves, on average over both sides.
pub fn expected_time(control: &TimeControl) -> Duration {
    let for_side = |color| {
        let periods = control.periods(color);
        let (mut total, mut moves_left) = (Duration::ZERO, 40);
        for period in periods.iter().chain(periods.last().into_iter().cycle()) {
            let moves = period.moves.map_or(moves_left, |moves| moves.get().min(moves_left));
            total += period.time + (period.increment + period.delay) * moves;
            moves_left -= moves;
            if moves_left == 0 {
                break;
            }
        }
        total
    };
    (for_side(Color::White) + for_side(Color::Black)) / 2
}
