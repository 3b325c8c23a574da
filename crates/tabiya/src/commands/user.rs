//! `tabiya user`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use tabiya_server::Operator;

use super::database::Database;

/// Manage the server's accounts, also while it runs
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Make an account; a terminal is asked for its password
    Add {
        name: String,
        /// Make it an administrator's
        #[arg(long)]
        admin: bool,
        /// Read the password from the first line of standard input
        #[arg(long)]
        password_stdin: bool,
    },
    /// Print a new API token for an account
    Token { name: String },
    /// Set an account's password, which ends its sessions and tokens
    Password {
        name: String,
        /// Read the password from the first line of standard input
        #[arg(long)]
        password_stdin: bool,
    },
    /// Make an account an administrator's
    Admin {
        name: String,
        /// Take that away again
        #[arg(long)]
        remove: bool,
    },
}

impl Args {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<ExitCode> {
        let location = self.database.location()?;
        let is_missing = location.file().is_some_and(|file| !file.exists());
        ensure!(
            !is_missing || matches!(self.job, Job::Add { .. }),
            tr!("command-no-database", database = location.to_string())
        );
        let operator = Operator::open(&location).await?;
        let done = self.job.run(&operator).await;
        operator.close().await;
        done.map(|()| ExitCode::SUCCESS)
    }
}

impl Job {
    async fn run(self, operator: &Operator) -> Result<()> {
        match self {
            Job::Add { name, admin, password_stdin } => {
                let has_password = password_stdin || io::stdin().is_terminal();
                let password = has_password.then(|| read_password(password_stdin)).transpose()?;
                operator.add_user(&name, password.as_deref(), admin).await?;
                match has_password {
                    true => eprintln!("{}", tr!("command-user-added", name)),
                    false => eprintln!("{}", tr!("command-user-added-without-password", name)),
                }
            }
            Job::Token { name } => writeln!(io::stdout(), "{}", operator.new_token(&name).await?)?,
            Job::Password { name, password_stdin } => {
                operator.set_password(&name, &read_password(password_stdin)?).await?
            }
            Job::Admin { name, remove } => operator.set_admin(&name, !remove).await?,
        }
        Ok(())
    }
}

fn read_password(from_stdin: bool) -> Result<String> {
    if from_stdin {
        return Ok(io::stdin().lines().next().transpose()?.unwrap_or_default());
    }
    ensure!(io::stdin().is_terminal(), tr!("command-no-terminal"));
    let ask = |prompt: String| rpassword::prompt_password(prompt + " ");
    let password = ask(tr!("command-password"))?;
    ensure!(password == ask(tr!("command-password-again"))?, tr!("command-passwords-differ"));
    Ok(password)
}
