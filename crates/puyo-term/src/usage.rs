//! `--help` and usage errors in the reader's language. The English ones are clap's own.

use std::error::Error;
use std::ffi::OsString;
use std::process;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Parser};
use puyo_words::{Lang, plain, say};

use crate::canvas::LANG;
use crate::{Exit, lang, print_error};

/// Reads the command line. After `--help` or a usage error, the process ends.
pub fn parse_arguments<T: Parser>(words: &[OsString]) -> T {
    if let Some(tag) = chosen_language(words) {
        LANG.get_or_init(|| Lang::from_tag(tag));
    }
    // Translating takes far longer than solving a board, so it waits until something is to be said.
    let error = match T::try_parse_from(words) {
        Ok(arguments) => return arguments,
        Err(error) if lang() == Lang::English => error.exit(),
        Err(error) => error,
    };
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand || !error.use_stderr() {
        let mut command = T::command();
        command.build();
        translated(command, "help").try_get_matches_from(words).err().unwrap_or(error).exit();
    }
    print_error(format_args!("{}\n{}", explained(&error), say!(lang(), "usage.see-help")));
    process::exit(Exit::Trouble as i32)
}

fn chosen_language(words: &[OsString]) -> Option<&str> {
    let mut words = words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let rest = words.find_map(|word| word.strip_prefix("--lang"))?;
    rest.strip_prefix('=').or_else(|| words.next()).filter(|tag| matches!(*tag, "en" | "ko"))
}

/// A command's messages have the id of its `parent`'s with its name added, and an attribute for each
/// argument. One that is missing is looked for among the parents'.
fn translated(command: Command, parent: &str) -> Command {
    let (lang, id) = (lang(), format!("{parent}_{}", command.get_name()));
    if !lang.has(&id) {
        return command
            .about(say!(lang, &format!("help.{}", id.rsplit('_').next().unwrap_or_default())));
    }
    let find = |name: &str| {
        let ids = id.rmatch_indices('_').map(|(end, _)| &id[..end]);
        let mut ids = [&*id].into_iter().chain(ids).map(|id| format!("{id}.{name}"));
        ids.find(|id| lang.has(id)).map(|id| say!(lang, &id))
    };
    let examples = Some(format!("{id}.examples")).filter(|id| lang.has(id));
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", say!(lang, "usage"));
    command
        .about(say!(lang, &id))
        .after_help(examples.map_or_default(|id| say!(lang, &id)))
        .help_template(template)
        .subcommand_help_heading(say!(lang, "usage.commands"))
        .mut_args(|arg| {
            let heading =
                say!(lang, if arg.is_positional() { "usage.arguments" } else { "usage.options" });
            let (help, has_value) = (find(arg.get_id().as_str()), arg.get_action().takes_values());
            let arg = arg
                .help_heading(heading)
                .long_help(None)
                .hide_default_value(has_value)
                .hide_possible_values(has_value);
            help.into_iter().fold(arg, clap::Arg::help)
        })
        .mut_subcommands(|subcommand| translated(subcommand, &id))
}

fn explained(error: &clap::Error) -> String {
    let context = |kinds: &[ContextKind]| {
        kinds.iter().find_map(|&kind| error.get(kind)).map_or_default(|it| plain(&it.to_string()))
    };
    let name = context(&[ContextKind::InvalidArg, ContextKind::InvalidSubcommand]);
    let (value, other) = (context(&[ContextKind::InvalidValue]), context(&[ContextKind::PriorArg]));
    let id = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => "usage.unknown",
        ErrorKind::InvalidValue if value.is_empty() => "usage.no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            "usage.bad-value"
        }
        ErrorKind::MissingRequiredArgument => "usage.missing",
        ErrorKind::ArgumentConflict if name == other => "usage.repeated",
        ErrorKind::ArgumentConflict => "usage.conflict",
        _ => "usage.wrong",
    };
    // Our own parsers speak the language. Clap's give a range after some English.
    let reason = error.source().map_or_default(ToString::to_string);
    let choices = match reason.split_once(" is not in ") {
        Some((_, range)) => range.replace("..=", "~"),
        None => context(&[
            ContextKind::SuggestedArg,
            ContextKind::SuggestedSubcommand,
            ContextKind::ValidValue,
        ]),
    };
    let choices = (!choices.is_empty()).then(|| say!(lang(), "usage.choices", choices = choices));
    let parts = [
        Some(say!(lang(), id, name = name, value = value, other = other)),
        choices,
        Some(reason).filter(|it| !it.is_ascii()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(". ")
}
