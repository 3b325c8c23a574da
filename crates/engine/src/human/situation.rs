//! What the model is asked about: a position with its recent past, and who is to move.

use tabiya_rules::{Move, Position, Record, Role};

/// How many half-moves back the model looks.
const RECENT: usize = 4;

/// The kind of game. Telling the model lets it learn from games unlike those that it imitates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Bullet,
    Blitz,
    /// Rapid or slower. The computer always plays so.
    Rapid,
    /// From a collection that is learned from for its chess alone, with ratings on another scale.
    Background,
}

/// The person to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    pub rating: u16,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Played {
    pub mv: Move,
    pub role: Role,
    pub captured: Option<Role>,
}

/// A position and how it came about.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub position: Position,
    /// The latest first.
    pub(super) recent: [Option<Played>; RECENT],
    /// The positions that a move could bring back.
    pub(super) earlier_keys: &'a [u64],
}

impl<'a> Situation<'a> {
    /// The situation before each move of `record`, and then the one after the last.
    pub fn along(record: &'a Record) -> impl Iterator<Item = Situation<'a>> {
        let mut recent = [None; RECENT];
        record.positions().enumerate().map(move |(ply, position)| {
            let reversible = ply.saturating_sub(position.halfmove_clock() as usize)..ply;
            let situation =
                Situation { position, recent, earlier_keys: &record.earlier_keys()[reversible] };
            recent.rotate_right(1);
            recent[0] = record.moves().get(ply).and_then(|&mv| {
                let role = position.board().role_at(mv.from())?;
                Some(Played { mv, role, captured: position.captured(mv) })
            });
            situation
        })
    }

    /// As if the position had been set up.
    pub fn without_past(self) -> Situation<'a> {
        Situation { recent: [None; RECENT], earlier_keys: &[], ..self }
    }

    pub fn now(record: &'a Record) -> Situation<'a> {
        Situation::along(record).last().expect("every record has a start")
    }
}
