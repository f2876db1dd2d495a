//! A file's bytes to its documents, as JSON.

use serde::{Deserialize, Deserializer, de::Error as _};
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};
use serde_saphyr::{Error, Spanned, UserMessageFormatter};

pub struct Fault {
    pub line: usize,
    pub problem: String,
    /// Whether it has taken all the time and memory that a file may.
    pub is_too_large: bool,
}

/// Each with the line that it starts on.
type Parsed = Result<Vec<(usize, Box<RawValue>)>, Fault>;

const MAX_DEPTH: usize = 300;
/// What aliases may add to a file, which leaves room for any real one and none for an alias bomb.
const ALIAS_VALUES: usize = 1_000_000;
const ALIAS_BYTES: usize = 16 << 20;

pub fn documents(bytes: &[u8]) -> Parsed {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(at) = text.find(|c| c == '\0' || (is_malformed && c == '\u{fffd}')) {
        let problem = format!(
            "it is not valid {}; save the file as UTF-8, or as UTF-16 with a byte order mark",
            encoding.name()
        );
        let line = text[..at].matches('\n').count() + 1;
        return Err(Fault { line, problem, is_too_large: false });
    }
    // Files that were joined with `cat` keep their marks.
    let text = text.replace("\n\u{feff}", "\n");
    if is_json(&text) { json(&text) } else { yaml(&text) }
}

/// YAML can start with a brace too, but it seldom quotes a key there, and JSON has no `---` or comment.
fn is_json(text: &str) -> bool {
    let first_key = text
        .trim_start_matches(|c: char| matches!(c, '[' | ']') || c.is_whitespace())
        .strip_prefix('{');
    first_key.is_some_and(|rest| rest.trim_start().starts_with('"'))
        && !text.contains("\n---")
        && !text.contains("\n#")
}

fn json(text: &str) -> Parsed {
    let (mut documents, mut line, mut counted) = (Vec::new(), 1, 0);
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Box<RawValue>>();
    while let Some(next) = stream.next() {
        let json = next.map_err(|error| {
            let problem = format!("invalid JSON: {error}; if it is YAML, start it with ---");
            Fault { line: error.line(), problem, is_too_large: false }
        })?;
        let start = stream.byte_offset() - json.get().len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        documents.push((line, json));
    }
    Ok(documents)
}

/// A document as JSON text, which takes a fraction of the memory of its values.
struct Compact(Box<RawValue>);

impl<'de> Deserialize<'de> for Compact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        to_raw_value(&Value::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

fn yaml(text: &str) -> Parsed {
    let room = ALIAS_VALUES + 4 * text.len();
    let options = serde_saphyr::options! {
        legacy_octal_numbers: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            max_documents: room,
            max_events: room,
            max_nodes: room,
            max_aliases: room,
            max_anchors: room,
            max_merge_keys: room,
            max_total_scalar_bytes: ALIAS_BYTES + 4 * text.len(),
            max_total_comment_bytes: room,
            max_buffered_comment_events: room,
            max_depth: MAX_DEPTH,
            enforce_alias_anchor_ratio: false,
        },
    };
    let fault = |error: Error| {
        let hint =
            if text.contains("{{") { "; if this is a template, render it first" } else { "" };
        let (problem, is_too_large) = problem(&error);
        let line = error.location().map_or(1, |at| at.line().max(1) as usize);
        Fault { line, problem: format!("invalid YAML: {problem}{hint}"), is_too_large }
    };
    let all = serde_saphyr::from_multiple_with_options::<Spanned<Compact>>(text, options);
    let located = |one: Spanned<Compact>| (one.defined.line().max(1) as usize, one.value.0);
    Ok(all.map_err(fault)?.into_iter().map(located).collect())
}

/// Also tells whether it is that a limit was reached.
fn problem(error: &Error) -> (String, bool) {
    match error {
        Error::AliasError { error, .. } => problem(error),
        Error::Budget { .. }
        | Error::AliasReplayLimitExceeded { .. }
        | Error::AliasReplayStackDepthExceeded { .. } => {
            let aliases = "its aliases expand to over a million values or 16 MiB";
            let fix = "write it out more simply";
            (format!("it nests over {MAX_DEPTH} deep, or {aliases}; {fix}"), true)
        }
        Error::UnknownAnchor { .. } => {
            ("an alias names an anchor that is not defined".into(), false)
        }
        _ => {
            let words = error.render_with_formatter(&UserMessageFormatter);
            let hint = matches!(error, Error::NonFiniteFloat { .. })
                .then_some("; if it is text, such as a commit, quote it");
            let words = words.rsplit_once(" at line ").map_or(&*words, |parts| parts.0);
            ([words, hint.unwrap_or_default()].concat(), false)
        }
    }
}
