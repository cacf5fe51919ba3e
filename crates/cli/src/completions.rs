//! `c4 completions`: a shell's completion script.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::CommandFactory;
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  c4 completions bash > ~/.local/share/bash-completion/completions/c4
  c4 completions zsh > \"${fpath[1]}/_c4\"
  c4 completions fish > ~/.config/fish/completions/c4.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    /// The shell
    shell: Shell,
}

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    // The script goes to a buffer first, because the generator panics if it writes to a closed
    // pipe.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut crate::Flags::command(), "c4", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
