//! `tabiya serve` and `tabiya user`, as real processes that are stopped, killed and starved of disk.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod backups;
#[cfg(target_os = "linux")]
mod balanced;
mod classes;
#[allow(dead_code)]
#[path = "../../../server/tests/server/client.rs"]
mod client;
#[cfg(target_os = "linux")]
mod cluster;
mod commands;
mod crash;
#[cfg(target_os = "linux")]
mod double_click;
mod library;
#[cfg(target_os = "linux")]
mod outages;
#[cfg(target_os = "linux")]
mod pauses;
#[path = "../../../store/tests/postgres/mod.rs"]
mod postgres;
mod program;
#[cfg(target_os = "linux")]
mod restoring;
#[cfg(target_os = "linux")]
mod room;
mod settings;
mod tournaments;
