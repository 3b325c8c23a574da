//! Finding an opponent: open seeks, challenges by name and invitations by link.

pub mod challenges;
pub mod details;
mod routes;
pub mod seeks;
mod socket;
mod waiting;

pub use routes::routes;
pub use waiting::Seeks;
