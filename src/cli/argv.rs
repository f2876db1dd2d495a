//! Lets flags come before the command, as they may for kubectl.

use std::ffi::OsString;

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
