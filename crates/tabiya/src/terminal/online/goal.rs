//! Asking a server for a game.

use anyhow::{Context, Result, ensure};
use tabiya_engine::Opponent;
use tabiya_rules::{Color, TimeControl, Variant};

use super::client::{Client, Form, segment};
use super::wire::{Created, Playing};

/// The game that the player wants.
pub enum Goal {
    /// The game in progress, or else a challenge to answer.
    Whatever,
    Resume,
    Join(String),
    /// The first challenge that comes, from anyone or from this name.
    Accept(Option<String>),
    Challenge(String, Terms),
    Computer(Opponent, Terms),
    Seek(Terms),
}

pub struct Terms {
    pub control: Option<TimeControl>,
    /// The side to play, or `None` to draw lots.
    pub color: Option<Color>,
    pub variant: Variant,
    pub fen: Option<String>,
    pub rated: bool,
}

/// What is left to wait for once the server has been asked.
pub enum Wait {
    Nothing {
        game: String,
    },
    Answer {
        challenge: String,
        from: String,
    },
    Pairing(Form),
    /// Challenges are shown, or with `accepts` taken up at once.
    Challenge {
        accepts: bool,
        from: Option<String>,
    },
}

impl Goal {
    pub fn pursue(self, client: &Client, playing: &Playing) -> Result<Wait> {
        let current =
            playing.now_playing.first().map(|game| Wait::Nothing { game: game.game_id.clone() });
        Ok(match self {
            Goal::Whatever => current.unwrap_or(Wait::Challenge { accepts: false, from: None }),
            Goal::Resume => current.with_context(|| tr!("terminal-none-in-progress"))?,
            Goal::Join(link) => {
                let id = link.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
                Wait::Nothing { game: id.to_owned() }
            }
            Goal::Accept(from) => Wait::Challenge { accepts: true, from },
            Goal::Challenge(name, terms) => {
                let path = format!("/api/challenge/{}", segment(&name));
                let created: Created = client.post(&path, &terms.form())?;
                Wait::Answer { challenge: created.id, from: name }
            }
            Goal::Computer(opponent, terms) => {
                let mut form = terms.form();
                form.push(match opponent {
                    Opponent::Level(level) => ("level", level.get().to_string()),
                    Opponent::Rated(rating) => ("level", rating.to_string()),
                    Opponent::Classic => ("level", "classic".into()),
                });
                Wait::Nothing { game: client.post::<Created>("/api/challenge/ai", &form)?.id }
            }
            Goal::Seek(terms) => {
                ensure!(terms.fen.is_none(), tr!("terminal-seek-from-fen"));
                Wait::Pairing(terms.form())
            }
        })
    }
}

impl Wait {
    pub fn describe(&self) -> String {
        match self {
            Wait::Nothing { .. } => tr!("terminal-connecting"),
            Wait::Answer { from, .. } | Wait::Challenge { from: Some(from), .. } => {
                tr!("terminal-waiting-for", name = from)
            }
            Wait::Pairing(_) => tr!("terminal-seeking"),
            Wait::Challenge { from: None, .. } => tr!("terminal-awaiting-challenge"),
        }
    }
}

impl Terms {
    fn form(&self) -> Form {
        let variant = match (self.variant, &self.fen) {
            (Variant::Chess960, _) => "chess960",
            (_, Some(_)) => "fromPosition",
            (_, None) => "standard",
        };
        let color = self.color.map_or("random", Color::name);
        let mut form = vec![
            ("rated", self.rated.to_string()),
            ("color", color.into()),
            ("variant", variant.into()),
        ];
        form.extend(self.control.as_ref().map(|control| ("clock", control.to_string())));
        form.extend(self.fen.clone().map(|fen| ("fen", fen)));
        form
    }
}
