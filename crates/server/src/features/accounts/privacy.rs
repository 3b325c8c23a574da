//! With registration and guests off, the site is for its accounts alone. A route is closed unless it is named here.

use axum::Router;
use axum::extract::Request;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;

use crate::Result;
use crate::games::Games;
use crate::platform::http::identify;
use crate::platform::{Caller, Platform};

/// The ways in and out. Those that are switched off refuse with their own reason.
const OPEN: &[&str] = &[
    "/app/session",
    "/app/sign-in",
    "/app/sign-out",
    "/app/sign-up",
    "/app/guest",
    "/app/me/belongings",
];

/// Finds out who asks for `routes`, and refuses those whom the site is not for.
pub fn guard<S: Clone + Send + Sync + 'static>(routes: Router<S>, games: &Games) -> Router<S> {
    let admit = from_fn_with_state(games.clone(), admit);
    routes.layer(admit).layer(from_fn_with_state(Platform::clone(games), identify))
}

async fn admit(games: Games, caller: Caller, request: Request, next: Next) -> Result<Response> {
    let path = request.uri().path();
    let admitted = !games.settings().is_private()
        || OPEN.contains(&path)
        || caller.login.as_ref().map(|login| &login.user).is_some_and(|user| {
            // A guest from before the site was closed may finish their games.
            let leads_to = |id| {
                let rest = path.strip_prefix(&format!("/app/games/{id}"));
                matches!(rest, Some("" | "/socket" | "/hint" | "/advice"))
            };
            !user.guest || games.of(user.id).iter().any(|game| leads_to(game.id))
        });
    require!(admitted, Unauthorized, "site-is-private");
    Ok(next.run(request).await)
}
