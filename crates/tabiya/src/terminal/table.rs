//! What a session needs of a game, wherever it is played.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tabiya_rules::{Color, Game, Move, Outcome, TimeControl};

use super::local::Plan;
use super::saving::Saved;
use crate::language::word;

/// A game in play. No method waits for an opponent: their moves arrive through [`Table::poll`].
pub trait Table {
    fn game(&self) -> &Game;

    /// The kind of game, in a few words.
    fn title(&self) -> String;

    fn name(&self, color: Color) -> String;

    /// Whether `color` is played from this keyboard.
    fn controls(&self, color: Color) -> bool;

    fn control(&self) -> Option<&TimeControl>;

    /// What `color`'s clock shows at this moment.
    fn time_left(&self, color: Color) -> Option<Duration>;

    fn phase(&self) -> Phase;

    /// Does what the player asks. The error is a sentence for them.
    fn act(&mut self, action: Action) -> Result<()>;

    /// Lets time pass and opponents act, and tells what has happened since the last call.
    fn poll(&mut self) -> Vec<News>;

    /// Whether an answer is on its way that the next line of a script should wait for.
    fn is_busy(&self) -> bool;

    /// The settings of this game, if another can be set up in its place.
    fn plan(&self) -> Option<Plan>;

    /// Leaves the game, and says how to come back to it.
    fn leave(&mut self) -> Result<Option<String>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    /// Nothing can be played for this reason, such as that nobody has joined yet.
    Waiting(String),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// None for a game that was called off.
    pub score: Option<&'static str>,
    pub sentence: String,
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        Ending { score: Some(outcome.score()), sentence: word(&outcome.message()) }
    }
}

pub enum Action {
    Play(Move),
    /// Takes back so many moves of whoever sits here.
    Undo(usize),
    /// Keeps only so many half-moves.
    Rewind(usize),
    Hint,
    /// Asks the coach about the position after so many half-moves.
    Ask(Question, usize),
    /// Claims, offers or accepts a draw.
    Draw,
    /// Accepts or declines the offer that stands.
    Answer(bool),
    Resign,
    Pause(bool),
    /// Stops or restarts the game without a word, while the player is asked something.
    Hold(bool),
    AutoClaim(bool),
    Save(Option<PathBuf>),
    Load(Box<Saved>),
    New(Plan),
    Say(String),
    Abort,
    /// Claims the game from an opponent who has left.
    Claim,
}

pub enum Question {
    /// Of the whole game.
    Review,
    Eval,
    Threat,
    /// What is wrong with the last move.
    Why,
    WhyNot(Move),
}

pub enum News {
    Notice(Notice),
    Hint(Move),
    /// Moves may have been played or taken back.
    Moved,
    /// Another game has taken the table, whose first half-moves need no telling.
    Fresh {
        known_plies: usize,
    },
}

/// Something said to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// An answer to a command, or what the opponent says.
    Plain,
    /// A move or a result, which a board shows by itself.
    Event,
    /// A line of a long answer, for which a screen opens a window.
    Report,
    /// Why something cannot be done.
    Refusal,
    /// A fault that is not the player's, such as a full disk.
    Warning,
}

impl Tone {
    /// Every notice is made here, so that no name, chat line or file can steer the terminal.
    pub fn notice(self, text: impl AsRef<str>) -> Notice {
        Notice { tone: self, text: super::text::printable(text.as_ref()) }
    }

    pub fn news(self, text: impl AsRef<str>) -> News {
        News::Notice(self.notice(text))
    }
}
