//! CEL's timestamp.

use derive_more::Display;
use jiff::{SignedDuration, Timestamp, civil::DateTime, fmt::temporal::Pieces, tz::Offset};

use crate::expression::error::{Error, OVERFLOW};

const NOT_A_TIME: Error = Error::Invalid("a string is not an RFC 3339 time");

pub const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// A time in UTC, from the year 1 to the end of 9999. jiff's `Timestamp` ends a day before that,
/// and a certificate that never expires has the very last second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{_0}Z")]
pub struct Time(pub DateTime);

impl Time {
    pub fn checked_add(self, duration: SignedDuration) -> Option<Self> {
        self.0.checked_add(duration).ok().filter(|time| time.year() >= 1).map(Self)
    }

    pub fn since(self, earlier: Self) -> SignedDuration {
        self.0.duration_since(earlier.0)
    }

    /// The nearest that the clock can show.
    pub fn instant(self) -> Timestamp {
        Offset::UTC.to_timestamp(self.0).unwrap_or(Timestamp::MAX)
    }

    pub fn unix_seconds(self) -> i64 {
        self.since(Self(EPOCH)).as_secs()
    }

    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let pieces = Pieces::parse(text).or(Err(NOT_A_TIME))?;
        let (time, offset) = pieces.time().zip(pieces.to_numeric_offset()).ok_or(NOT_A_TIME)?;
        let to_utc = SignedDuration::from_secs((-offset.seconds()).into());
        Self(pieces.date().to_datetime(time)).checked_add(to_utc).ok_or(OVERFLOW)
    }
}

impl From<Timestamp> for Time {
    fn from(instant: Timestamp) -> Self {
        Self(Offset::UTC.to_datetime(instant))
    }
}
