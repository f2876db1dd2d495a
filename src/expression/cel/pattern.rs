//! Regular expressions whose cost is known before they run.

use regex_lite::{Regex, RegexBuilder};

use crate::{
    api::limits::EXPRESSION_BYTES,
    expression::{budget::Budget, error::Error},
};

const INVALID: Error = Error::Invalid("the regular expression is invalid or too large");

/// regex-lite does not tell a pattern's size, so it is found by raising a limit until it fits.
const SIZES: [usize; 8] = [512, 1024, 2048, 4096, 8192, 16_384, 65_536, 262_144];
/// Larger patterns are compiled at each use, so that a rule cannot hoard memory in them.
const KEPT_SIZE: usize = 8192;
const KEPT_GROUPS: usize = 8;
const BYTES_PER_STATE: usize = 32;

#[derive(Debug)]
pub struct Pattern {
    regex: Regex,
    size: usize,
}

impl Pattern {
    /// Checks a literal pattern, and gives it back if it is small enough to keep.
    pub fn small(source: &str) -> Result<Option<Self>, Error> {
        match Self::paid(source, &Budget::new()) {
            Ok(pattern) => {
                let small =
                    pattern.size <= KEPT_SIZE && pattern.regex.captures_len() <= KEPT_GROUPS;
                Ok(small.then_some(pattern))
            }
            Err(_) => Err(INVALID),
        }
    }

    pub fn paid(source: &str, budget: &Budget) -> Result<Self, Error> {
        if source.len() > EXPRESSION_BYTES {
            return Err(INVALID);
        }
        let source = &respell(source);
        for size in SIZES {
            budget.charge(4 * source.len() + size / 16)?;
            if let Ok(regex) = RegexBuilder::new(source).size_limit(size).build() {
                // A search sets up one slot for each group in each state.
                budget.charge(regex.captures_len() * size / BYTES_PER_STATE)?;
                return Ok(Self { regex, size });
            }
        }
        Err(INVALID)
    }

    pub fn as_str(&self) -> &str {
        self.regex.as_str()
    }

    pub fn is_match(&self, text: &str, budget: &Budget) -> Result<bool, Error> {
        let states = self.size / BYTES_PER_STATE;
        budget.charge((text.len() + 1).saturating_mul(states) / 4)?;
        Ok(self.regex.is_match(text))
    }
}

/// Escapes what Go reads as plain text, and regex-lite would refuse or take for an operator.
fn respell(source: &str) -> String {
    let (mut out, mut rest) = (String::new(), source);
    // Inside brackets: where the class's first item is in `out`.
    let mut class: Option<usize> = None;
    // Whether a `-` would now make a range.
    let mut may_range = false;
    while let Some(first) = rest.chars().next() {
        let mut token = &rest[..token_len(rest, class.is_some())];
        let is_plain = match (token, class) {
            ("\\Q", None) => {
                let (text, after) = rest[2..].split_once("\\E").unwrap_or((&rest[2..], ""));
                out += &regex_lite::escape(text);
                rest = after;
                continue;
            }
            ("[" | "[^", None) => {
                class = Some(out.len() + token.len());
                false
            }
            ("]", Some(start)) if start < out.len() => {
                class = None;
                false
            }
            ("-", Some(_)) => !may_range || rest.starts_with("-]"),
            ("[" | "]" | "&" | "~", Some(_)) | ("{", None) => true,
            _ => false,
        };
        let is_set = token.starts_with("[:")
            || matches!(token, "\\w" | "\\W" | "\\d" | "\\D" | "\\s" | "\\S");
        let ends_range = out.ends_with('-') && !out.ends_with("\\-") && class.is_some();
        may_range = !is_set && !ends_range && (is_plain || !matches!(first, '-' | '['));
        rest = &rest[token.len()..];
        if matches!(token, "\\<" | "\\>") {
            token = &token[1..];
        }
        out.extend([if is_plain { "\\" } else { "" }, token]);
    }
    out
}

/// The length of the escape, count, named class or single character that a pattern starts with.
fn token_len(rest: &str, is_in_class: bool) -> usize {
    let chars = |count| rest.chars().take(count).map(char::len_utf8).sum();
    let through = |end: &str, is_inside: fn(char) -> bool, skip: usize| {
        let inside = rest[skip..].len() - rest[skip..].trim_start_matches(is_inside).len();
        (inside > 0 && rest[skip + inside..].starts_with(end)).then_some(skip + inside + end.len())
    };
    let whole = match rest.as_bytes() {
        [b'\\', b'x', b'{', ..] => through("}", |c| c.is_ascii_hexdigit(), 3),
        [b'\\', ..] => Some(chars(2)),
        [b'[', b':', ..] if is_in_class => through(":]", |c| c.is_ascii_lowercase() || c == '^', 2),
        [b'[', b'^', ..] if !is_in_class => Some(2),
        [b'{', b'0'..=b'9', ..] if !is_in_class => {
            through("}", |c| c.is_ascii_digit() || c == ',', 1)
        }
        _ => None,
    };
    whole.unwrap_or_else(|| chars(1))
}
