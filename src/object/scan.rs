//! Finds where JSON values begin and end, without decoding them.
//!
//! Most of a LIST is passed over, and serde_json checks every token that it passes. This only
//! follows quotes and brackets, so a fault inside a value shows when that value is decoded.

use std::borrow::Cow;

use serde::Deserialize;

/// The text is cut short, or has another shape than the one asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Malformed;

type Result<T> = std::result::Result<T, Malformed>;

/// A place in JSON text. Each method moves past what it reads.
pub struct Scanner<'a> {
    rest: &'a str,
    /// Whether a map or list has just been entered, so that no comma is due.
    is_first: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(json: &'a str) -> Self {
        Self { rest: json, is_first: false }
    }

    /// Carries on in a later part of a text, where [`Self::stop`] left off.
    pub fn resume(json: &'a str, is_first: bool) -> Self {
        Self { rest: json, is_first }
    }

    /// How many bytes are unread, and what [`Self::resume`] needs to know.
    pub fn stop(&self) -> (usize, bool) {
        (self.rest.len(), self.is_first)
    }

    /// Reads a text that holds one value and no more.
    pub fn whole<T>(json: &'a str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut scanner = Self::new(json);
        let value = read(&mut scanner)?;
        scanner.end().map(|()| value)
    }

    pub fn end(self) -> Result<()> {
        self.rest.trim_ascii_start().is_empty().then_some(()).ok_or(Malformed)
    }

    /// Shows each key to `each`, which must read the key's value.
    pub fn map(
        &mut self,
        mut each: impl FnMut(Cow<'a, str>, &mut Self) -> Result<()>,
    ) -> Result<()> {
        self.enter("{")?;
        while let Some(key) = self.next_key()? {
            each(key, self)?;
        }
        Ok(())
    }

    /// Steps into a map or a list, given its opening bracket.
    pub fn enter(&mut self, bracket: &str) -> Result<()> {
        self.is_first = true;
        self.expect(bracket)
    }

    /// Moves to the next value of a map, or out of the map.
    #[inline]
    pub fn next_key(&mut self) -> Result<Option<Cow<'a, str>>> {
        if !self.continues_until("}")? {
            return Ok(None);
        }
        let key = string(self.value()?).ok_or(Malformed)?;
        self.expect(":").map(|()| Some(key))
    }

    /// Moves to the next item of a list, or out of the list.
    pub fn next_item(&mut self) -> Result<bool> {
        self.continues_until("]")
    }

    /// Reads the value only if it is null.
    pub fn null(&mut self) -> bool {
        self.skip("null")
    }

    pub fn decode<T: Deserialize<'a>>(&mut self) -> Result<T> {
        serde_json::from_str(self.value()?).map_err(|_| Malformed)
    }

    /// The JSON text of the value.
    #[inline]
    pub fn value(&mut self) -> Result<&'a str> {
        let rest = self.rest.trim_ascii_start();
        let bytes = rest.as_bytes();
        let is_bare = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let length = match bytes.first() {
            Some(b'"') => string_length(bytes),
            Some(b'{' | b'[') => container_length(bytes),
            _ => Some(bytes.iter().take_while(is_bare).count()).filter(|&length| length > 0),
        };
        let value;
        (value, self.rest) = length.and_then(|at| rest.split_at_checked(at)).ok_or(Malformed)?;
        Ok(value)
    }

    #[inline]
    fn continues_until(&mut self, bracket: &str) -> Result<bool> {
        let is_first = std::mem::take(&mut self.is_first);
        if self.skip(bracket) {
            return Ok(false);
        }
        (is_first || self.skip(",")).then_some(true).ok_or(Malformed)
    }

    #[inline]
    fn skip(&mut self, token: &str) -> bool {
        self.rest.trim_ascii_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    #[inline]
    fn expect(&mut self, token: &str) -> Result<()> {
        self.skip(token).then_some(()).ok_or(Malformed)
    }
}

/// The content of a JSON string, borrowed unless it has escapes. Nothing for any other value.
#[inline]
pub fn string(json: &str) -> Option<Cow<'_, str>> {
    let content = json.strip_prefix('"')?.strip_suffix('"')?;
    if content.as_bytes().contains(&b'\\') {
        serde_json::from_str(json).ok().map(Cow::Owned)
    } else {
        Some(content.into())
    }
}

fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)?;
        if bytes[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// Takes eight bytes at a time, except where they hold an escape or may hold the end.
fn container_length(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth, mut quoted) = (1, 1, false);
    loop {
        while let Some(word) = bytes.get(at..)?.first_chunk().map(|word| u64::from_le_bytes(*word))
        {
            // A product with ONES holds, in each byte, the sum of the marks up to that byte.
            let inside = (marks(word, b'"') + u64::from(quoted)).wrapping_mul(ONES) & ONES;
            // Square brackets differ from braces by this one bit.
            let count =
                |brace| (marks(word | (ONES * 0x20), brace) & !inside).wrapping_mul(ONES) >> 56;
            let (opened, closed) = (count(b'{'), count(b'}'));
            if closed >= depth || marks(word, b'\\') != 0 {
                break;
            }
            (at, depth, quoted) = (at + 8, depth + opened - closed, inside >> 56 == 1);
        }
        for _ in 0..8 {
            match (*bytes.get(at)?, quoted) {
                (b'\\', _) => at += 1,
                (b'"', _) => quoted = !quoted,
                (b'{' | b'[', false) => depth += 1,
                (b'}' | b']', false) if depth == 1 => return Some(at + 1),
                (b'}' | b']', false) => depth -= 1,
                _ => {}
            }
            at += 1;
        }
    }
}

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// 1 in each byte of `word` that equals `byte`, and 0 in the others.
fn marks(word: u64, byte: u8) -> u64 {
    let (difference, low_bits) = (word ^ (ONES * u64::from(byte)), ONES * 0x7f);
    (!(((difference & low_bits) + low_bits) | difference) >> 7) & ONES
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use serde_json::Value;

    use super::*;

    fn any_text(rng: &mut Rng) -> String {
        // The last four have bytes that differ from quotes and brackets in their top bits alone.
        let letters: Vec<_> =
            "\"\\{}[],: \n\u{1}aaaaaaaa;=Z|\u{a2}\u{6db}\u{73b}\u{75d}".chars().collect();
        (0..rng.usize(..20)).map(|_| letters[rng.usize(..letters.len())]).collect()
    }

    fn any_value(rng: &mut Rng, depth: u8) -> Value {
        let size = rng.usize(..5);
        match rng.u8(..if depth == 0 { 4 } else { 10 }) {
            0 => [Value::Null, true.into(), (-1.5e30).into(), 7.into(), 0.into()][size].clone(),
            1..4 => any_text(rng).into(),
            4..7 => (0..size).map(|_| any_value(rng, depth - 1)).collect(),
            _ => (0..size).map(|_| (any_text(rng), any_value(rng, depth - 1))).collect(),
        }
    }

    fn read_map(json: &str) -> Result<Value> {
        let mut map = serde_json::Map::new();
        let add = |key: Cow<'_, str>, value: &mut Scanner<'_>| {
            map.insert(key.into(), value.decode()?);
            Ok(())
        };
        Scanner::whole(json, |scanner| scanner.map(add))?;
        Ok(map.into())
    }

    #[test]
    fn it_agrees_with_serde_json_on_whole_cut_and_damaged_text() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..3000 {
            let map: Value = (0..3).map(|_| (any_text(&mut rng), any_value(&mut rng, 4))).collect();
            let mut json = if rng.bool() { format!("{map}") } else { format!(" {map:#}") };
            assert_eq!(read_map(&json), Ok(map), "{json}");

            let at = json.floor_char_boundary(rng.usize(..json.len()));
            assert_eq!(Scanner::whole(&json[..at], Scanner::value), Err(Malformed), "{json}");

            json.insert(at, b"\"\\{}[],:x"[rng.usize(..9)].into());
            assert_eq!(read_map(&json).ok(), serde_json::from_str(&json).ok(), "{json}");
        }
    }
}
