//! `tabiya play`, driven as people and scripts drive it.

mod coach;
mod languages;
mod lines;
mod network;
mod online;
mod opponents;
mod released;
mod sandbox;
mod saving;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod translations;
mod window;
