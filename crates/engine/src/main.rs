//! `tabiya-engine`: speaks UCI, or runs its arguments as one command.

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod large_pages;

use std::io;
use std::process::ExitCode;

const USAGE: &str = "Usage: tabiya-engine           speak UCI on standard input and output
       tabiya-engine bench [DEPTH]   search fixed positions; print the nodes and the speed";

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: large_pages::LargePages = large_pages::LargePages;

fn main() -> ExitCode {
    // `tabiya` turns large pages off to save memory, and a program that it starts inherits that.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);

    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into()).collect();
    let served = match arguments.first().map(String::as_str) {
        None => tabiya_engine::uci::serve(io::stdin().lock(), io::stdout()),
        Some("bench") => tabiya_engine::uci::serve(arguments.join(" ").as_bytes(), io::stdout()),
        Some("-h" | "--help") => return print(USAGE),
        Some("-V" | "--version") => {
            return print(concat!("tabiya-engine ", env!("CARGO_PKG_VERSION")));
        }
        Some(_) => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    served.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn print(text: &str) -> ExitCode {
    // A closed pipe only means that the reader has had enough.
    let _ = io::Write::write_all(&mut io::stdout(), format!("{text}\n").as_bytes());
    ExitCode::SUCCESS
}
