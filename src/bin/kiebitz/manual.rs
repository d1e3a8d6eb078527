//! Shell completions and the man page, from the same definition as the help.

use clap::{Args, Command};
use clap_complete::Shell;

use crate::output::{Console, Done, Stop};

/// Print the completions for a shell
#[derive(Args)]
#[command(after_help = "Example:
  kiebitz completions bash > ~/.local/share/bash-completion/completions/kiebitz")]
pub struct Completions {
    /// The shell to write them for
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut root: Command, console: &mut Console) -> Done {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut root, "kiebitz", &mut script);
        console.document(&script)
    }
}

/// Print the man page
#[derive(Args)]
#[command(after_help = "Example:
  kiebitz man > ~/.local/share/man/man1/kiebitz.1")]
pub struct Man {}

impl Man {
    pub fn run(self, root: Command, console: &mut Console) -> Done {
        console.document(&page(root).map_err(Stop::Output)?)
    }
}

/// One page with a section for every command, so that one file is all there is to install.
fn page(root: Command) -> std::io::Result<Vec<u8>> {
    use clap_mangen::roff::{Roff, roman};

    let mut root = root.disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let man = clap_mangen::Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    let mut roff = Roff::new();
    let mut pending = vec![root];
    while let Some(mut command) = pending.pop() {
        let is_game = command.has_subcommands() && command.get_name() != "kiebitz";
        if !is_game {
            let title = command.get_bin_name().unwrap_or("kiebitz").to_uppercase();
            let help = command.clone().term_width(72).render_long_help().to_string();
            roff.control("SH", [title.as_str()]).control("nf", []);
            roff.text([roman(help)]).control("fi", []);
        }
        let subcommands: Vec<_> = command.get_subcommands_mut().map(|sub| sub.clone()).collect();
        pending.extend(subcommands.into_iter().rev());
    }
    roff.to_writer(&mut page).map(|()| page)
}
