//! How long each move took, and what that says about a mistake.

use std::time::Duration;

use tabiya_i18n::{Message, msg};
use tabiya_pgn::Game;
use tabiya_rules::Color;

/// A game's time is reckoned for so many moves, and an even share of it is what a move may take.
const MOVES: u32 = 40;
/// However slow the game, a move that took longer had some thought.
const LONGEST_HASTE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// In a third of its share, with time in hand.
    Hasty,
    Steady,
    /// In three shares or more.
    Long,
    /// With less than four shares left for the next ten moves.
    ShortOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime {
    pub spent: Duration,
    /// Before the move.
    pub left: Duration,
    pub tempo: Tempo,
}

/// One for each half-move. Where the tags and the clock times leave any doubt, there is none.
pub fn move_times(game: &Game) -> Vec<Option<MoveTime>> {
    let clocks = Vec::from_iter(game.main_line().plies().iter().map(|ply| ply.notes().clock()));
    let (control, first) = (game.tags().time_control(), game.start().turn());
    let time = |ply: usize| {
        let side: Color = if ply.is_multiple_of(2) { first } else { !first };
        let [period] = control.as_ref()?.periods(side) else { return None };
        // Whoever starts with half their time has gone berserk, and given up the increment too.
        let is_berserk = !period.increment.is_zero() && clocks[ply % 2]? <= period.time / 2;
        if is_berserk || !period.delay.is_zero() || period.moves.is_some() {
            return None;
        }
        let left = clocks[ply.checked_sub(2)?]?;
        let spent = left.checked_add(period.increment)?.checked_sub(clocks[ply]?)?;
        let share = period.time / MOVES + period.increment;
        let tempo = match spent {
            _ if left.saturating_add(10 * period.increment) < 4 * share => Tempo::ShortOfTime,
            spent if spent <= LONGEST_HASTE.min(share / 3) => Tempo::Hasty,
            spent if spent >= 3 * share => Tempo::Long,
            _ => Tempo::Steady,
        };
        Some(MoveTime { spent, left, tempo })
    };
    (0..clocks.len()).map(time).collect()
}

impl MoveTime {
    /// What the clock adds to a mistake.
    pub(super) fn lesson(self) -> Option<Message> {
        let face = |time: Duration| format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
        let (seconds, left) = (self.spent.as_secs_f64().round() as u32, face(self.left));
        Some(match self.tempo {
            Tempo::Hasty => msg!("level-hasty", seconds, left),
            Tempo::Long => msg!("level-long", spent = face(self.spent)),
            Tempo::ShortOfTime => msg!("level-short-of-time", left),
            Tempo::Steady => return None,
        })
    }
}

impl Tempo {
    pub const ALL: [Tempo; 4] = [Tempo::Hasty, Tempo::Steady, Tempo::Long, Tempo::ShortOfTime];

    pub fn name(self) -> &'static str {
        ["hasty", "steady", "long", "short"][self as usize]
    }
}
