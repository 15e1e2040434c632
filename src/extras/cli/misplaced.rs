//! Usage errors for an option that was given to a command that does not use it.
//!
//! Where an option belongs is read from the options that each command declares.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command, Error};

/// In `hangman --mask solo`, clap takes `--mask` for an option of the two-player game and
/// is content. That game is not played, so the option is refused unless `solo` has it too.
pub fn refuse_unused_option(program: &Command, matches: &ArgMatches) -> Result<(), Error> {
    let name = matches.subcommand_name();
    let Some(command) = name.and_then(|name| program.find_subcommand(name)) else {
        return Ok(());
    };
    let unused = program
        .get_arguments()
        .filter(|option| was_typed(option.get_id().as_str(), matches))
        .filter_map(clap::Arg::get_long)
        .find(|option| !declares(command, option));
    let Some(option) = unused else {
        return Ok(());
    };
    let mut error = Error::new(ErrorKind::UnknownArgument).with_cmd(program);
    let typed = ContextValue::String(format!("--{option}"));
    error.insert(ContextKind::InvalidArg, typed);
    Err(say_where_it_belongs(error, program))
}

/// Adds a tip to an `error` about an unexpected option, if some command has that option.
pub fn say_where_it_belongs(mut error: Error, program: &Command) -> Error {
    let Some(tip) = unexpected_option(&error).and_then(|option| tip_for(option, program)) else {
        return error;
    };
    // The user has spelled a real option, so one that is spelled like it is no help.
    error.remove(ContextKind::SuggestedArg);
    let mut tips = vec![StyledStr::from(tip)];
    // Of clap's own tips, one says how to pass the option on to a student's program,
    // and another names only the first command that has it.
    if let Some(ContextValue::StyledStrs(own)) = error.remove(ContextKind::Suggested) {
        let is_about_passing = |tip: &StyledStr| tip.to_string().starts_with("to pass");
        tips.extend(own.into_iter().filter(is_about_passing));
    }
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    error
}

/// Its name, without the dashes.
fn unexpected_option(error: &Error) -> Option<&str> {
    if error.kind() != ErrorKind::UnknownArgument {
        return None;
    }
    match error.get(ContextKind::InvalidArg)? {
        ContextValue::String(typed) => typed.strip_prefix("--"),
        _ => None,
    }
}

fn tip_for(option: &str, program: &Command) -> Option<String> {
    let mut uses = Vec::new();
    if declares(program, option) {
        uses.push(format!("hangman --{option}  (the two-player game)"));
    }
    for command in program.get_subcommands() {
        if declares(command, option) {
            uses.push(format!("hangman {} --{option}", command.get_name()));
        }
    }
    if uses.is_empty() {
        return None;
    }
    let uses = uses.join("\n    ");
    Some(format!("'--{option}' belongs to:\n    {uses}"))
}

fn was_typed(id: &str, matches: &ArgMatches) -> bool {
    matches.value_source(id) == Some(ValueSource::CommandLine)
}

fn declares(command: &Command, option: &str) -> bool {
    command
        .get_arguments()
        .any(|declared| declared.get_long() == Some(option))
}
