//! The lines that `wait` prints as it goes.

use tokio::time::Instant;

use super::{outcome::Failure, output, remote::Live};
use crate::{api::Status, text};

pub struct Progress {
    pub(super) started: Instant,
    pub(super) shown: String,
    /// On a terminal one line is redrawn; elsewhere each change is a new line.
    pub(super) redraws: bool,
}

impl Progress {
    pub(super) fn show(&mut self, live: &Live) -> Result<(), Failure> {
        let status = live.phase().map_or(Status::InProgress, Status::from);
        let detail = match (live.phase(), &live.status.summary, live.status.ready()) {
            (Some(_), Some(summary), Some(ready)) => {
                text::line(&format!("{summary} {}", ready.message), 4096)
            }
            _ if live.is_inquiry() => "reading the cluster".into(),
            _ => format!(
                "waiting for the operator to see generation {}",
                live.metadata.generation.unwrap_or(0)
            ),
        };
        let line = format!("{status} {detail}");
        let (style, elapsed) =
            (output::status_style(status), format!("{:>3}s ", self.started.elapsed().as_secs()));
        if self.redraws {
            let room = output::width().saturating_sub(elapsed.len() + status.name().len() + 2);
            output::control("\r\x1b[2K");
            output::print(&format!(
                "{elapsed}{style}{status}{style:#} {}",
                output::cut(&detail, room)
            ))?;
        } else if line != self.shown {
            output::print(&format!("{elapsed}{line}\n"))?;
        }
        self.shown = line;
        Ok(())
    }

    pub(super) fn end(&self) -> Result<(), Failure> {
        output::print(if self.redraws { "\n" } else { "" })
    }
}
