//! The `completions` subcommand.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use crate::Exit;

/// Its arguments.
#[derive(clap::Args, Debug)]
pub struct Completions {
    /// The shell to write for
    shell: Shell,
}

impl Completions {
    /// Prints the completion script of a command.
    pub fn print(&self, mut command: Command) -> anyhow::Result<Exit> {
        // `generate` panics if its writer fails, as a closed pipe would.
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, &name, &mut script);
        let script = String::from_utf8(script)?;
        let script = match self.shell {
            // The script spells a name with a hyphen in two ways, so no subcommand ever matches.
            Shell::Bash => {
                script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"))
            }
            Shell::Zsh => with_subcommand_first(&script, &command),
            _ => script,
        };
        io::stdout().write_all(script.as_bytes())?;
        Ok(Exit::Success)
    }
}

/// The script looks for a subcommand only after each of the command's own arguments. Where one
/// stands first, blanks are put in their places.
fn with_subcommand_first(script: &str, command: &Command) -> String {
    const START: &str = "    local context curcontext=\"$curcontext\" state line\n";
    let names: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
    let (names, count) = (names.join("|"), command.get_positionals().count());
    let blanks = " .".repeat(count);
    let shift = format!(
        "    if (( CURRENT > 2 )) && [[ $words[2] == ({names}) ]]; then
        words[1]=($words[1]{blanks})
        (( CURRENT += {count} ))
    fi\n"
    );
    script.replacen(START, &format!("{START}{shift}"), 1)
}
