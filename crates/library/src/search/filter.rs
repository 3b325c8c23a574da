//! Which games are wanted.

use std::ops::RangeInclusive;

use tabiya_pgn::GameResult;
use tabiya_rules::{ByColor, Color, Position};

use super::{Material, Name};
use crate::game::{Packed, Replay, home_pawns};
use crate::{Date, Openings, Result};

/// A game must meet every condition that is given.
#[derive(Clone, Default)]
pub struct Filter<'a> {
    pub player: Option<Name>,
    pub opponent: Option<Name>,
    /// The player's.
    pub color: Option<Color>,
    pub dates: Option<RangeInclusive<Date>>,
    pub result: Option<GameResult>,
    /// For the mean of both players'.
    pub ratings: Option<RangeInclusive<u16>>,
    /// With the answer of [`Openings::matching`].
    pub opening: Option<(&'a Openings, &'a [bool])>,
    pub position: Option<Position>,
    pub material: Option<Material>,
    /// A condition on a game's number, and its mean rating.
    pub only: Option<&'a dyn Fn(u32, u16) -> bool>,
}

impl Filter<'_> {
    /// Whether nothing but a position is asked for.
    pub(super) fn is_position_alone(&self) -> bool {
        !self.needs_names()
            && self.dates.is_none()
            && self.result.is_none()
            && self.ratings.is_none()
            && self.opening.is_none()
            && self.material.is_none()
            && self.only.is_none()
    }

    pub(super) fn needs_names(&self) -> bool {
        self.player.is_some() || self.opponent.is_some()
    }

    /// The conditions that need neither the tags nor a replay.
    #[inline]
    pub(super) fn may_fit(&self, number: u32, game: &Packed) -> bool {
        let (facts, men) = (&game.facts, usize::from(game.men));
        self.position
            .as_ref()
            .is_none_or(|it| game.may_have(home_pawns(it)) && men <= it.board().occupied().count())
            && self.material.is_none_or(|material| men <= material.men().1)
            && self.dates.as_ref().is_none_or(|dates| dates.contains(&facts.date))
            && self.result.is_none_or(|result| result == facts.result)
            && self
                .ratings
                .as_ref()
                .is_none_or(|it| facts.rating() > 0 && it.contains(&facts.rating()))
            && self.only.is_none_or(|only| only(number, facts.rating()))
    }

    /// The side that the player had, if the names fit.
    pub fn side(&self, names: ByColor<&str>) -> Option<Color> {
        let fits =
            |wanted: &Option<Name>, color| wanted.as_ref().is_none_or(|it| it.fits(names[color]));
        let sides = Color::ALL.into_iter().filter(|&color| self.color.is_none_or(|it| it == color));
        sides.into_iter().find(|&color| fits(&self.player, color) && fits(&self.opponent, !color))
    }

    /// The game at the place where it first has the position, or else the material, if it meets the other conditions.
    pub(super) fn find<'g>(&self, game: &Packed<'g>) -> Result<Option<Replay<'g>>> {
        let mut replay = game.replay()?;
        if let Some(material) = &self.material {
            if !reach_material(&mut replay, material) {
                return Ok(None);
            }
            if self.position.is_some() {
                replay = game.replay()?;
            }
        }
        let fits = self.position.as_ref().is_none_or(|position| reach(&mut replay, position))
            && self
                .opening
                .is_none_or(|(all, wanted)| all.last(game).is_some_and(|place| wanted[place]));
        Ok(fits.then_some(replay))
    }
}

fn reach(replay: &mut Replay, target: &Position) -> bool {
    let (key, pawns, men) = (target.key(), home_pawns(target), target.board().occupied().count());
    while replay.position.key() != key {
        let is_past = pawns & !home_pawns(&replay.position) != 0
            || replay.position.board().occupied().count() < men;
        if is_past || replay.step().is_none() {
            return false;
        }
    }
    true
}

fn reach_material(replay: &mut Replay, material: &Material) -> bool {
    let (least, most) = material.men();
    loop {
        let men = replay.position.board().occupied().count();
        // Only a capture or a pawn's move changes the material.
        let is_new = replay.ply == 0 || replay.position.halfmove_clock() == 0;
        if is_new && men <= most && material.fits(&replay.position) {
            return true;
        }
        if men < least || replay.step().is_none() {
            return false;
        }
    }
}
