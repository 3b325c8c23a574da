//! A real server on loopback, asked over real sockets.

#![allow(clippy::unwrap_used)]

mod accounts;
mod api;
mod client;
mod clocks;
mod format;
mod guards;
mod lobby;
mod playing;
mod profiles;
mod reconnection;
mod site;
