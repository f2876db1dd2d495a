//! Text to steps.

use std::cmp::Ordering;

use serde_json::Value;

use crate::api::limits::EXPRESSION_BYTES;

#[derive(Debug)]
pub enum Step {
    Field(String),
    Index(i64),
    Slice(Option<i64>, Option<i64>),
    Wildcard,
    /// The items where a path exists, or where it compares as given.
    Filter(Vec<Step>, Option<(Comparison, Value)>),
}

type Comparison = fn(Option<Ordering>) -> bool;

#[derive(Debug, thiserror::Error)]
#[error("column {column}: {message}")]
pub struct ParseError {
    column: usize,
    message: &'static str,
}

const COMPARISONS: [(&str, Comparison); 6] = [
    ("==", |order| order.is_some_and(Ordering::is_eq)),
    ("!=", |order| !order.is_some_and(Ordering::is_eq)),
    ("<=", |order| order.is_some_and(Ordering::is_le)),
    (">=", |order| order.is_some_and(Ordering::is_ge)),
    ("<", |order| order.is_some_and(Ordering::is_lt)),
    (">", |order| order.is_some_and(Ordering::is_gt)),
];

/// The top-level field, and the steps from there.
pub fn parse(source: &str) -> Result<(String, Vec<Step>), ParseError> {
    let mut parser = Parser { source, rest: source.trim_start() };
    if source.len() > EXPRESSION_BYTES {
        return parser.fail("the path is too long");
    }
    let braced = parser.eat("{");
    parser.eat("$");
    let mut steps = Vec::new();
    if parser.rest.starts_with(char::is_alphabetic) {
        steps.push(parser.field()?);
    }
    steps.extend(parser.steps(true)?);
    if braced {
        parser.expect("}", "expected `}`")?;
    }
    if !parser.rest.trim().is_empty() {
        return parser.fail("expected one path, with no other text or template");
    }
    let mut steps = steps.into_iter();
    match steps.next() {
        Some(Step::Field(root)) => Ok((root, steps.collect())),
        _ => Err(ParseError { column: 1, message: "start with a field, as in {.status.phase}" }),
    }
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn fail<T>(&self, message: &'static str) -> Result<T, ParseError> {
        let column = self.source[..self.source.len() - self.rest.len()].chars().count() + 1;
        Err(ParseError { column, message })
    }

    /// Takes `token` and the spaces around it.
    fn eat(&mut self, token: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(token);
        self.rest = after.map_or(self.rest, str::trim_start);
        after.is_some()
    }

    fn expect(&mut self, token: &str, message: &'static str) -> Result<(), ParseError> {
        if self.eat(token) { Ok(()) } else { self.fail(message) }
    }

    fn take_while(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn steps(&mut self, may_filter: bool) -> Result<Vec<Step>, ParseError> {
        let mut steps = Vec::new();
        loop {
            if self.rest.starts_with("..") {
                return self.fail("recursive descent (..) is not supported; spell the path out");
            } else if self.eat(".*") {
                steps.push(Step::Wildcard);
            } else if self.eat("[") || self.eat(".[") {
                steps.push(self.bracket(may_filter)?);
                if self.rest.trim_start().starts_with(',') {
                    return self.fail("unions are not supported; use CEL");
                }
                self.expect("]", "expected `]`")?;
            } else if self.eat(".") {
                steps.push(self.field()?);
            } else {
                return Ok(steps);
            }
        }
    }

    fn field(&mut self) -> Result<Step, ParseError> {
        let mut escaped = false;
        let name = self.take_while(|c| {
            let part = escaped || !(c.is_whitespace() || ".[](){}=!<>,@$&|*".contains(c));
            escaped = !escaped && c == '\\';
            part
        });
        if name.is_empty() {
            return self.fail("expected a field's name");
        }
        Ok(Step::Field(name.replace('\\', "")))
    }

    fn quoted(&mut self) -> Result<Option<&'a str>, ParseError> {
        let Some(quote) = self.rest.chars().next().filter(|c| matches!(c, '\'' | '"')) else {
            return Ok(None);
        };
        let Some((text, rest)) = self.rest[1..].split_once(quote) else {
            return self.fail("the quote is not closed");
        };
        self.rest = rest;
        Ok(Some(text))
    }

    fn integer(&mut self) -> Result<Option<i64>, ParseError> {
        match self.take_while(|c| c.is_ascii_digit() || c == '-') {
            "" => Ok(None),
            digits => digits.parse().map(Some).or_else(|_| self.fail("expected a whole number")),
        }
    }

    fn bracket(&mut self, may_filter: bool) -> Result<Step, ParseError> {
        if self.eat("*") {
            return Ok(Step::Wildcard);
        }
        if self.eat("?") {
            let nested = "filters cannot nest; use CEL";
            return if may_filter { self.filter() } else { self.fail(nested) };
        }
        if let Some(name) = self.quoted()? {
            return Ok(Step::Field(name.replace("\\.", ".")));
        }
        match (self.integer()?, self.eat(":")) {
            (start, true) => Ok(Step::Slice(start, self.integer()?)),
            (Some(index), false) => Ok(Step::Index(index)),
            (None, false) if self.rest.starts_with(']') => Ok(Step::Index(0)),
            (None, false) => self.fail("expected an index, a quoted key, * or a filter"),
        }
    }

    fn filter(&mut self) -> Result<Step, ParseError> {
        let parenthesised = self.eat("(");
        self.expect("@", "a filter starts with @, as in [?(@.type==\"Ready\")]")?;
        let path = self.steps(false)?;
        let mut test = None;
        if let Some((_, holds)) = COMPARISONS.into_iter().find(|(token, _)| self.eat(token)) {
            let value = match self.quoted()? {
                Some(text) => Ok(text.into()),
                None => self.take_while(|c| c.is_alphanumeric() || ".-".contains(c)).parse(),
            };
            let expected = "expected a quoted string, a number or a boolean";
            test = Some((holds, value.or_else(|_| self.fail(expected))?));
        }
        if parenthesised {
            self.expect(")", "expected `)`: a filter makes one comparison; use CEL for more")?;
        }
        Ok(Step::Filter(path, test))
    }
}
