//! The `kinkou` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    kinkou::run(std::env::args_os()).into()
}
