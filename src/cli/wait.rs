//! `wait`: blocks until the current generation is Ready, Stalled or late.

use std::{
    io::{self, IsTerminal},
    pin::pin,
    time::Duration,
};

use futures::StreamExt;
use kube::{
    Api,
    api::{ApiResource, DynamicObject, GroupVersionKind},
    runtime::{WatchStreamExt, watcher},
};
use tokio::time::{Instant, interval, sleep_until};

use super::{
    Failure, Outcome, output, parse_duration,
    remote::{self, Live, Remote},
    tree,
};
use crate::{
    api::{self, Phase, Status},
    text,
};

/// The watch can go silent for minutes, so the aggregate is also read this often.
const POLL_EVERY: Duration = Duration::from_secs(10);
/// A failure from before the wait must last this long. It may have been rolled back a moment ago.
const OLD_FAILURE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  status-aggregator wait shop -n shop --timeout 10m
  status-aggregator wait csagg/platform

Exits with 0 when it is Ready, 1 when it is Stalled or the time is up, and 2 on an error.")]
pub struct Args {
    #[command(flatten)]
    remote: remote::Args,
    /// How long to wait
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = parse_duration)]
    timeout: Duration,
}

pub async fn run(args: Args) -> Result<Outcome, Failure> {
    let started = Instant::now();
    let (remote, mut live) = args.remote.find().await?;
    let mut changes = pin!(readings(&remote));
    let mut progress =
        Progress { started, shown: String::new(), redraws: io::stdout().is_terminal() };
    let mut tick = interval(Duration::from_secs(1));
    let mut doubted_for = OLD_FAILURE.min(args.timeout);
    let ending = loop {
        progress.show(&live)?;
        match live.phase() {
            Some(Phase::Current) => break None,
            Some(Phase::Failed) if started.elapsed() >= doubted_for => {
                break Some(format!("{} is Stalled", remote.key));
            }
            Some(Phase::Failed) => {}
            _ => doubted_for = Duration::ZERO,
        }
        tokio::select! {
            () = sleep_until(started + doubted_for), if !doubted_for.is_zero() => {}
            () = sleep_until(started + args.timeout), if doubted_for.is_zero() => {
                break Some(format!("{} was not Ready within {:#}", remote.key, jiff::SignedDuration::try_from(args.timeout).unwrap_or_default()));
            }
            _ = tick.tick() => {}
            Some(read) = changes.next() => match read {
                Ok(newer) => live = newer,
                Err(error) if error.is_denial() => {
                    progress.end()?;
                    return Err(remote.explain(&error).await);
                }
                Err(_) => {}
            },
        }
    };
    progress.end()?;
    let Some(ending) = ending else { return Ok(Outcome::Good) };
    if live.phase().is_none() {
        output::note(&remote.why_unjudged(&live));
    } else {
        output::print(&format!("\n{}", tree::draw(&tree::explore(&remote, &live).await)))?;
        output::note(&ending);
    }
    Ok(Outcome::NotCurrent)
}

struct Progress {
    started: Instant,
    shown: String,
    /// On a terminal one line is redrawn; elsewhere each change is a new line.
    redraws: bool,
}

impl Progress {
    fn show(&mut self, live: &Live) -> Result<(), Failure> {
        let status = live.phase().map_or(Status::InProgress, Status::from);
        let detail = match (live.phase(), &live.status.summary, live.status.ready()) {
            (Some(_), Some(summary), Some(ready)) => {
                text::line(&format!("{summary} {}", ready.message), 4096)
            }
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
                text::clip(&detail, room)
            ))?;
        } else if line != self.shown {
            output::print(&format!("{elapsed}{line}\n"))?;
        }
        self.shown = line;
        Ok(())
    }

    fn end(&self) -> Result<(), Failure> {
        output::print(if self.redraws { "\n" } else { "" })
    }
}

/// A fresh read after each change that the watch reports, and after each quiet spell.
fn readings(remote: &Remote) -> impl futures::Stream<Item = Result<Live, crate::cluster::Error>> {
    let (client, key) = (remote.client.kube(), &remote.key);
    let (group, version) = api::split_api_version(api::API_VERSION);
    let resource = ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, key.kind.name()));
    let api: Api<DynamicObject> = match &*key.namespace {
        "" => Api::all_with(client, &resource),
        namespace => Api::namespaced_with(client, namespace, &resource),
    };
    let config = watcher::Config::default().fields(&format!("metadata.name={}", key.name));
    let changes = Box::pin(watcher(api, config).default_backoff());
    futures::stream::unfold(changes, move |mut changes| async move {
        let _ = tokio::time::timeout(POLL_EVERY, changes.next()).await;
        Some((remote::read(&remote.client, key).await, changes))
    })
}
