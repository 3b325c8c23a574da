//! `tabiya class`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use tabiya_server::Operator;

use super::database::Database;
use super::input::{TextArgs, name_of};
use crate::output;

/// Manage the server's classes, also while it runs
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Make a class and an account for each pupil, and print their passwords
    ///
    /// If the teacher has a class of that name, those who are not in it yet are added.
    Add {
        /// The class's name
        class: String,
        /// The account that teaches it
        #[arg(long, value_name = "NAME")]
        teacher: String,
        /// A list of names, or a spreadsheet's CSV
        file: PathBuf,
        #[command(flatten)]
        text: TextArgs,
    },
}

impl Args {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<ExitCode> {
        let Job::Add { class, teacher, file, text } = self.job;
        let (list, location) = (text.read(&file)?, self.database.location()?);
        let is_missing = location.file().is_some_and(|file| !file.exists());
        ensure!(!is_missing, tr!("command-no-database", database = location.to_string()));
        let operator = Operator::open(&location).await?;
        let added = operator.add_class(&class, &teacher, &list).await;
        operator.close().await;

        let (cards, list) = added?;
        for remark in &list.remarks {
            let (place, text) =
                (format!("{}:{}", name_of(&file), remark.line), remark.text.0.clone());
            match remark.is_fault {
                true => eprintln!("{}", tr!("command-row-left-out", place, text)),
                false => eprintln!("{}", tr!("command-warning-at", place, text)),
            }
        }
        let mut out = output::stdout();
        writeln!(out, "{}", ["Name", "Username", "Password"].join("\t"))?;
        for card in cards {
            writeln!(out, "{}\t{}\t{}", card.real_name, card.name, card.code)?;
        }
        Ok(ExitCode::from(u8::from(list.remarks.iter().any(|remark| remark.is_fault))))
    }
}
