//! With registration and guests off, the site is for its accounts alone. A route is closed unless it is named here.

use crate::Result;
use crate::app::App;
use crate::features::accounts::Caller;
use crate::protocol::Problem;

/// The ways in and out. Those that are switched off refuse with their own reason.
const OPEN: &[&str] = &[
    "/app/session",
    "/app/sign-in",
    "/app/sign-out",
    "/app/sign-up",
    "/app/guest",
    "/app/me/belongings",
];

pub(super) fn admit(app: &App, caller: &Caller, path: &str) -> Result<()> {
    let admitted = !app.settings().is_private()
        || OPEN.contains(&path)
        || caller.login.as_ref().map(|login| &login.user).is_some_and(|user| {
            // A guest from before the site was closed may finish their games.
            let leads_to = |id| path == format!("/app/games/{id}/socket");
            !user.guest || app.games.of(user.id).iter().any(|game| leads_to(game.id))
        });
    admitted.then_some(()).ok_or_else(|| {
        Problem::unauthorized("This site is only for those who have an account. Please sign in.")
    })
}
