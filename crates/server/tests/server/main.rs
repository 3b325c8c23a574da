//! A real server on loopback, asked over real sockets.

#![allow(clippy::unwrap_used)]

mod accounts;
mod api;
mod assets;
mod boards;
mod classes;
mod client;
mod clocks;
mod cluster;
mod coach;
mod damage;
mod departures;
mod endings;
mod fair_play;
mod format;
mod guards;
mod languages;
mod layers;
mod lessons;
mod library;
mod lobby;
mod opponents;
mod playing;
mod policies;
#[path = "../../../store/tests/postgres/mod.rs"]
mod postgres;
mod practice;
mod privacy;
mod profiles;
mod proxy;
mod puzzles;
mod reconnection;
mod released;
mod repeats;
mod sessions;
mod settings;
mod sharing;
mod site;
mod studies;
mod take_along;
mod tournaments;
mod typescript;
