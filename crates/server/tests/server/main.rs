//! A real server on loopback, asked over real sockets.

#![allow(clippy::unwrap_used)]

mod accounts;
mod api;
mod client;
mod clocks;
mod format;
mod guards;
mod lessons;
mod lobby;
mod playing;
mod practice;
mod profiles;
mod reconnection;
mod site;
