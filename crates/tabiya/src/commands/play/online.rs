use anyhow::{Context, Result, bail};
use tabiya_rules::Color;

use super::Args;
use crate::terminal::Session;
use crate::terminal::local::Seat;
use crate::terminal::online::{Client, Goal, OnlineTable, Terms};

#[derive(clap::Args)]
#[command(next_help_heading = "Online")]
pub struct OnlineArgs {
    /// Play on this server. Alone, it goes on with your game there or waits for a challenge
    #[arg(long, value_name = "URL", conflicts_with_all = ["pgn", "no_auto_claim"])]
    pub server: Option<String>,
    /// An API token, from your account page or `tabiya user token NAME`
    #[arg(long, env = "TABIYA_TOKEN", hide_env_values = true, allow_hyphen_values = true)]
    token: Option<String>,
    /// Challenge this player. To play the server's computer, use --white or --black
    #[arg(long, value_name = "NAME", requires = "server", group = "goal")]
    challenge: Option<String>,
    /// Play whoever wants the same clock
    #[arg(long, requires = "server", requires = "clock", group = "goal")]
    seek: bool,
    /// Accept the first challenge, from anyone or from this player
    #[arg(long, value_name = "NAME", requires = "server", group = "goal")]
    accept: Option<Option<String>>,
    /// Go on with the game that has this id or link
    #[arg(long, value_name = "GAME", requires = "server", group = "goal")]
    join: Option<String>,
    /// The side to play in a challenge or seek, instead of drawing lots
    #[arg(long, requires = "server", value_parser = ["white", "black"])]
    color: Option<String>,
    /// Play for rating points
    #[arg(long, requires = "server")]
    rated: bool,
}

impl Args {
    pub(super) fn online_session(&self, url: &str) -> Result<Session> {
        let token = self.online.token.as_deref().filter(|token| !token.trim().is_empty());
        let token = token.with_context(|| tr!("terminal-needs-token"))?;
        let table =
            OnlineTable::connect(Client::new(url, token)?, self.goal()?, self.save.as_deref())?;
        Ok(Session::new(table))
    }

    fn goal(&self) -> Result<Goal> {
        let online = &self.online;
        let terms = Terms {
            control: self.clock.clone().and_then(|clock| clock.0),
            color: Color::ALL
                .into_iter()
                .find(|color| online.color.as_deref() == Some(color.name())),
            variant: self.start.variant(),
            fen: self
                .start
                .fen
                .as_ref()
                .map(|_| self.start.position())
                .transpose()?
                .map(|at| at.fen()),
            rated: online.rated,
        };
        let has_goal =
            online.challenge.is_some() || online.accept.is_some() || online.join.is_some();
        let seats = [&self.white, &self.black].map(|seat| seat.clone().unwrap_or_default());
        let (opponent, color) = match seats {
            [Seat::Human, Seat::Human] => return Ok(self.goal_with_people(terms)),
            _ if has_goal || online.seek || self.resume => {
                bail!(tr!("terminal-one-opponent"))
            }
            [Seat::Human, Seat::Computer(opponent)] => (opponent, Color::White),
            [Seat::Computer(opponent), Seat::Human] => (opponent, Color::Black),
            _ => {
                bail!(tr!("terminal-one-side"))
            }
        };
        Ok(Goal::Computer(opponent, Terms { color: Some(color), ..terms }))
    }

    fn goal_with_people(&self, terms: Terms) -> Goal {
        match &self.online {
            OnlineArgs { challenge: Some(name), .. } => Goal::Challenge(name.clone(), terms),
            OnlineArgs { accept: Some(name), .. } => Goal::Accept(name.clone()),
            OnlineArgs { join: Some(game), .. } => Goal::Join(game.clone()),
            OnlineArgs { seek: true, .. } => Goal::Seek(terms),
            _ if self.resume => Goal::Resume,
            _ => Goal::Whatever,
        }
    }
}
