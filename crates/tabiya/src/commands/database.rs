//! The flags that say where a server keeps its data.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tabiya_server::Location;

// The variables are read by hand, so that `--data` beats TABIYA_DATABASE and the help shows no password.
#[derive(clap::Args)]
pub struct Database {
    /// The folder for the database [default: your data folder] [env: TABIYA_DATA]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// The database itself, as sqlite:PATH or postgres://USER@HOST/NAME [env: TABIYA_DATABASE]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
}

impl Database {
    pub fn location(&self) -> Result<Location> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let (folder, url) = match (self.data.clone(), self.database.clone()) {
            (None, None) => (
                variable("TABIYA_DATA").map(PathBuf::from),
                variable("TABIYA_DATABASE").map(|url| url.to_string_lossy().into_owned()),
            ),
            flags => flags,
        };
        if let Some(url) = url {
            return Ok(Location::from_url(&url)?);
        }
        let usual =
            || Some(directories::ProjectDirs::from("", "", "tabiya")?.data_dir().to_owned());
        let folder = folder.or_else(usual).with_context(|| tr!("command-no-home"))?;
        Ok(Location::in_folder(&folder))
    }
}
