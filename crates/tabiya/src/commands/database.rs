//! The flags that say where a server keeps its data.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tabiya_server::Location;

#[derive(clap::Args)]
pub struct Database {
    /// The folder for the database [default: your data folder]
    #[arg(long, value_name = "DIR", env = "TABIYA_DATA", global = true)]
    data: Option<PathBuf>,
    /// The database itself, as sqlite:PATH or postgres://USER:PASSWORD@HOST:PORT/NAME
    #[arg(
        long,
        value_name = "URL",
        env = "TABIYA_DATABASE",
        hide_env_values = true,
        global = true
    )]
    database: Option<String>,
}

impl Database {
    pub fn location(&self) -> Result<Location> {
        if let Some(url) = &self.database {
            return Ok(Location::from_url(url)?);
        }
        let usual =
            || Some(directories::ProjectDirs::from("", "", "tabiya")?.data_dir().to_owned());
        let folder = self
            .data
            .clone()
            .or_else(usual)
            .context("there is no home folder; name one with --data")?;
        Ok(Location::in_folder(&folder))
    }
}
