//! Reads the command line as kubectl does.

use std::{ffi::OsString, time::Duration};

/// Moves the command's name in front of the flags that precede it.
pub fn command_first(mut args: Vec<OsString>, cli: &clap::Command) -> Vec<OsString> {
    let takes_value = |word: &str| {
        let spells = |flag: &clap::Arg| {
            flag.get_long().is_some_and(|long| word == format!("--{long}"))
                || flag.get_short().is_some_and(|short| word == format!("-{short}"))
        };
        let mut flags = cli.get_subcommands().flat_map(clap::Command::get_arguments);
        flags.any(|flag| {
            spells(flag) && flag.get_action().takes_values() && !flag.is_require_equals_set()
        })
    };
    let mut at = 1;
    while let Some(word) =
        args.get(at).and_then(|word| word.to_str()).filter(|word| word.starts_with('-'))
    {
        if matches!(word, "-V" | "--version") {
            return args;
        }
        at += 1 + usize::from(takes_value(word));
    }
    if args.get(at).is_some_and(|word| cli.find_subcommand(word).is_some()) {
        args[1..=at].rotate_right(1);
    }
    args
}

pub fn parse_duration(text: &str) -> Result<Duration, String> {
    let duration = if text == "0" { Some(jiff::SignedDuration::ZERO) } else { text.parse().ok() };
    let duration = duration.filter(|d| d.as_hours() <= 24 * 366).and_then(|d| d.try_into().ok());
    duration.ok_or_else(|| "write a duration of up to a year, such as 30s, 5m or 1h30m".into())
}
