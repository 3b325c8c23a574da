//! The scale of the opponents that play like people, and the twelve levels on it.

use std::fmt;

/// An estimate on the scale of the games that the model learned from: Lichess's rapid ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

/// How far a win raises an opponent that follows a player: far at first, to find them quickly.
const FOLLOWING_STEPS: [f32; 6] = [200.0, 160.0, 120.0, 100.0, 80.0, 60.0];

impl Rating {
    pub const LOWEST: Rating = Rating(400);
    pub const HIGHEST: Rating = Rating(2400);
    /// A fair game for someone who plays now and then.
    pub const USUAL: Rating = Rating(1000);

    pub fn new(points: u16) -> Option<Rating> {
        (Rating::LOWEST.0..=Rating::HIGHEST.0).contains(&points).then_some(Rating(points))
    }

    /// The nearest rating on the scale.
    pub fn nearest(points: i32) -> Rating {
        Rating(points.clamp(Rating::LOWEST.0.into(), Rating::HIGHEST.0.into()) as u16)
    }

    pub const fn get(self) -> u16 {
        self.0
    }

    /// The next opponent for a player who scored `points` (0, 0.5 or 1) against this one, after
    /// `earlier_games` of this kind. Wins and losses weigh alike, so the player scores about half.
    pub fn following(self, points: f32, earlier_games: usize) -> Rating {
        let step = FOLLOWING_STEPS[earlier_games.min(FOLLOWING_STEPS.len() - 1)];
        Rating::nearest(i32::from(self.0) + (step * (2.0 * points - 1.0)) as i32)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// From 1, which loses to a beginner, to 12, the engine at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The first two are weaker than any rating that can be asked for, so that a child can win.
const LEVEL_RATINGS: [u16; 11] = [200, 350, 550, 800, 1050, 1300, 1500, 1700, 1900, 2150, 2400];

impl Level {
    pub const STRONGEST: Level = Level(12);
    /// What plain `computer` means.
    pub const USUAL: Level = Level(4);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0).contains(&number).then_some(Level(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// `None` at full strength, which is far beyond the scale.
    pub fn rating(self) -> Option<Rating> {
        LEVEL_RATINGS.get(usize::from(self.0 - 1)).copied().map(Rating)
    }

    pub fn nearest(rating: Rating) -> Level {
        let passed = LEVEL_RATINGS.windows(2).filter(|pair| rating.0 >= pair[0].midpoint(pair[1]));
        Level(1 + passed.count() as u8)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
