//! What the server and its web app say to each other. Internal: both change together.
//!
//! `web/src/generated/` holds these types as TypeScript; `typescript.rs` writes it.
//!
//! Bodies are JSON, sent with `Content-Type: application/json`. A cookie says who asks. A refusal is a status of 400
//! or more with a [`Problem`]; a route with no answer in the table returns 204. Times are milliseconds, since 1970
//! where a name ends in `At`. In the column *Who*, a *player* is a guest or an account. On a private
//! site, `http/privacy.rs` closes nearly every route to all but accounts.
//!
//! | Route under `/app` | Who | Takes | Answers |
//! | --- | --- | --- | --- |
//! | `GET /session` | anyone | | [`Session`] |
//! | `POST /guest` | anyone | | [`Session`]; makes a guest unless somebody is signed in |
//! | `POST /sign-up` | anyone | [`Credentials`] | [`Session`]; a guest keeps games and values |
//! | `POST /sign-in` | anyone | [`SignIn`] | [`SignInAnswer`] |
//! | `POST /sign-out` | anyone | | a guest is deleted |
//! | `GET /me/belongings` | player | | [`Belongings`] |
//! | `POST /me/sign-out-everywhere` | account | | |
//! | `POST /me/password` | account | [`PasswordChange`] | other sessions end |
//! | `POST /me/delete` | account | [`Password`] | |
//! | `PUT /me/preferences` | player | [`PreferencesChange`] | |
//! | `GET /me/values` | player | | an object of every stored value |
//! | `PUT`, `DELETE /me/values/{key}` | player | any JSON; 64 keys, 64,000 characters in all | |
//! | `GET /me/tokens` | account | | [`ApiToken`]s |
//! | `POST /me/tokens` | account | [`TokenRequest`] | [`NewApiToken`] |
//! | `DELETE /me/tokens/{id}` | its owner | | |
//! | `GET /lobby` | anyone | | [`Lobby`] |
//! | `POST /seeks` | player | [`GameSetup`] | [`SeekAnswer`]; this is also quick pairing |
//! | `POST /seeks/{id}/accept` | player | | [`Started`] |
//! | `DELETE /seeks/{id}` | its owner | | |
//! | `POST /challenges` | player | [`ChallengeRequest`] | [`Challenge`] |
//! | `GET /challenges/{id}` | anyone with the link | | [`ChallengePage`] |
//! | `POST /challenges/{id}/accept` | the invited | | [`Started`] |
//! | `POST /challenges/{id}/decline` | the invited | | |
//! | `DELETE /challenges/{id}` | its owner | | |
//! | `POST /computer` | player | [`ComputerRequest`] | [`Started`] |
//! | `GET /games` | anyone | | [`LiveGame`]s to watch, at most 30 |
//! | `GET /games/{id}` | anyone | | [`GameView`] |
//! | `GET /games/{id}/pgn` | anyone | | a PGN file |
//! | `POST /games/{id}/hint` | who plays the computer | | [`Hint`] |
//! | `POST /games/{id}/advice` | who plays the computer | [`AdviceRequest`] | [`Advice`], or null for a move that is no blunder |
//! | `POST /games/{id}/review` | player | | [`ReviewView`] of a finished game, queued if need be |
//! | `GET /reviews` | player | [`ReviewQuery`] as the query | [`ReviewPage`] |
//! | `POST /reviews/import` | player | a file's bytes, and [`GamesImport`] as the query | [`ImportAnswer`] |
//! | `POST /reviews/backlog` | player | | queues more imported games |
//! | `GET`, `DELETE /reviews/{id}` | its owner | | [`ReviewView`] |
//! | `POST /reviews/{id}/queue` | its owner | | [`ReviewView`], queued if need be |
//! | `PUT /reviews/{id}/side` | its owner | [`ReviewSide`] | [`ReviewView`] of an imported game, queued if need be |
//! | `GET /reviews/{id}/pgn` | its owner | | a PGN file |
//! | `GET /coach` | player | | [`CoachOverview`] |
//! | `GET /drills` | player | [`DrillQuery`] as the query | [`Drills`] |
//! | `POST /drills/{review}/{ply}` | its owner | [`DrillMove`] | [`DrillAnswer`] |
//! | `GET /puzzle-themes` | anyone | | [`PuzzleThemes`] |
//! | `GET /next-puzzle` | anyone | [`PuzzleQuery`] as the query | [`PuzzleView`] |
//! | `GET /puzzles/{id}` | anyone | | [`PuzzleView`] |
//! | `POST /puzzles/{id}/move` | player | [`PuzzleMove`] | [`PuzzleAnswer`] |
//! | `POST /puzzles/{id}/hint` | player | [`PuzzleLine`] | [`Hint`] |
//! | `POST /puzzles/{id}/solution` | player | | [`PuzzleSolution`] |
//! | `GET /users?prefix=` | anyone | | up to 10 names |
//! | `GET /users/{name}` | anyone | | [`Profile`] |
//! | `GET /users/{name}/ratings` | anyone | | [`RatingHistory`]s |
//! | `GET /users/{name}/games` | anyone | [`GameQuery`] as the query | [`GamePage`] |
//! | `GET /users/{name}/pgn` | anyone | [`GameQuery`] as the query | a PGN file of every match |
//! | `GET /leaderboard` | anyone | | [`Leaderboard`]s |
//! | `PUT /admin/settings` | administrator | [`SiteSettingsChange`] | [`SiteSettings`] |
//! | `GET /admin/users` | administrator | [`UserQuery`] as the query | [`UserPage`] |
//! | `POST /admin/users/{name}/password` | administrator | [`Password`] | |
//! | `POST /admin/users/{name}/suspension` | administrator | [`Suspension`] | |
//!
//! | WebSocket under `/app` | Who | The browser sends | The server sends |
//! | --- | --- | --- | --- |
//! | `/socket` | anyone; open it again when the user changes | [`SiteRequest`] | [`SiteMessage`] |
//! | `/games/{id}/socket` | anyone; also for finished games | [`GameRequest`] | [`GameMessage`] |
//!
//! Each socket starts with the whole state, so a client heals by connecting again. It should send `ping` every few
//! seconds and reconnect when no `pong` comes. The server links to two pages: `/invite/{id}` and `/game/{id}`.

mod account;
mod board;
mod coach;
mod game;
mod lesson;
mod lobby;
mod practice;
mod problem;
mod profile;
mod puzzle;
mod review;
mod study;
mod text;
#[cfg(test)]
mod typescript;

pub use account::*;
pub use board::*;
pub use coach::*;
pub use game::*;
pub use lesson::*;
pub use lobby::*;
pub use practice::*;
pub use problem::*;
pub use profile::*;
pub use puzzle::*;
pub use review::*;
pub use study::*;
pub use tabiya_store::{
    Belongings, ByColor, ChallengeStatus, Color, Computer, EndCause, GameEnd, GameId, GameResult,
    GameSetup, Offer, Preferences, PreferencesChange, Results, SiteSettings, SiteSettingsChange,
    Speed, Variant,
};
pub use text::*;
