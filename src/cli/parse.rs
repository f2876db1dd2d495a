//! A file's bytes to its documents, as JSON.

use serde::{Deserialize, Deserializer, de::Error as _};
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};
use serde_saphyr::{Error, Spanned, UserMessageFormatter};

/// What is wrong, and on which line.
pub type Located = (usize, String);
/// Each with the line that it starts on.
type Parsed = Result<Vec<(usize, Box<RawValue>)>, Located>;

const MAX_DEPTH: usize = 300;
/// What aliases may add to a file, which leaves room for any real one and none for an alias bomb.
const ALIAS_VALUES: usize = 1_000_000;
const ALIAS_BYTES: usize = 16 << 20;
pub const TOO_LARGE: &str = "its aliases expand to over a million values or 16 MiB";

pub fn documents(bytes: &[u8]) -> Parsed {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(at) = text.find(|c| c == '\0' || (is_malformed && c == '\u{fffd}')) {
        let problem = format!(
            "it is not valid {}; save the file as UTF-8, or as UTF-16 with a byte order mark",
            encoding.name()
        );
        return Err((text[..at].matches('\n').count() + 1, problem));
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
            (error.line(), format!("invalid JSON: {error}; if it is YAML, start it with ---"))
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
    let documents = serde_saphyr::from_multiple_with_options::<Spanned<Compact>>(text, options)
        .map_err(|error| {
            let hint =
                if text.contains("{{") { "; if this is a template, render it first" } else { "" };
            (
                error.location().map_or(1, |at| at.line().max(1) as usize),
                format!("invalid YAML: {}{hint}", problem(&error)),
            )
        })?;
    Ok(documents
        .into_iter()
        .map(|document| (document.defined.line().max(1) as usize, document.value.0))
        .collect())
}

fn problem(error: &Error) -> String {
    match error {
        Error::AliasError { error, .. } => problem(error),
        Error::Budget { .. }
        | Error::AliasReplayLimitExceeded { .. }
        | Error::AliasReplayStackDepthExceeded { .. } => {
            format!("it nests over {MAX_DEPTH} deep, or {TOO_LARGE}; write it out more simply")
        }
        Error::UnknownAnchor { .. } => "an alias names an anchor that is not defined".into(),
        _ => {
            let words = error.render_with_formatter(&UserMessageFormatter);
            let hint = if words.contains("finite") {
                "; if it is text, such as a commit, quote it"
            } else {
                ""
            };
            format!("{}{hint}", words.rsplit_once(" at line ").map_or(&*words, |parts| parts.0))
        }
    }
}
