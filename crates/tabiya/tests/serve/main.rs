//! `tabiya serve` and `tabiya user`, as real processes that are stopped, killed and starved of disk.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod backups;
#[allow(dead_code)]
#[path = "../../../server/tests/server/client.rs"]
mod client;
mod commands;
mod crash;
mod program;
mod settings;
