//! What a project's steps are methods of.

use std::ops::Deref;

use super::recorder::Recorder;

/// A recorder, and the server that stands in for whatever the project's controllers call.
pub struct Driver<'a, S> {
    pub recorder: Recorder<'a>,
    pub stand_in: S,
}

impl<'a, S> Deref for Driver<'a, S> {
    type Target = Recorder<'a>;

    fn deref(&self) -> &Recorder<'a> {
        &self.recorder
    }
}
