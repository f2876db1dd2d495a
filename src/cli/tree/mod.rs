//! `tree`: a live aggregate, down to the root cause.

mod draw;
mod explore;
mod owned;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use serde::Serialize;
use tokio::time::sleep;

pub use self::{draw::draw, explore::explore};
use super::{
    Failure, Outcome,
    output::{self, Format},
    remote::{self, Live, Remote},
};
use crate::api::{Status, v1alpha1::Member};

const REDRAW_EVERY: Duration = Duration::from_secs(2);
/// How long a running operator may take to see a new generation before `tree` gives up on it.
const PATIENCE: [Duration; 8] = [Duration::from_millis(250); 8];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  status-aggregator tree shop -n shop
  status-aggregator tree csagg/platform --watch
  status-aggregator tree shop -o json | jq -r '.. | .reason? // empty'

It reads with your own credentials. Exits with 0 when the aggregate is Ready, 1 when it is not, and 2 on an error.")]
pub struct Args {
    #[command(flatten)]
    remote: remote::Args,
    /// Redraw whenever the tree changes
    #[arg(short, long)]
    watch: bool,
    /// How to print
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
}

/// An object that is not Current, or the root, with what lies under it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    #[serde(flatten)]
    member: Member,
    /// An aggregate's Current members over all.
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
    /// An aggregate's abnormal conditions.
    conditions: Vec<Remark>,
    /// Its latest warning Events.
    events: Vec<Remark>,
    /// What could not be read.
    notes: Vec<String>,
    /// Worst first.
    children: Vec<Node>,
    /// Children that are not Current and not shown.
    omitted: usize,
    /// Children that are Current.
    healthy: usize,
}

#[derive(Clone, Serialize)]
struct Remark {
    reason: String,
    message: String,
}

impl From<Member> for Node {
    fn from(member: Member) -> Self {
        let (conditions, events, notes, children) = Default::default();
        Self { member, summary: None, conditions, events, notes, children, omitted: 0, healthy: 0 }
    }
}

pub async fn run(args: Args) -> Result<Outcome, Failure> {
    let (remote, mut live) = args.remote.find().await?;
    let render =
        |root: &Node| if args.output == Format::Json { output::json(root) } else { Ok(draw(root)) };
    if args.watch {
        return watch(
            &remote,
            live,
            args.output == Format::Table && io::stdout().is_terminal(),
            render,
        )
        .await;
    }
    for pause in PATIENCE {
        if live.phase().is_none() {
            sleep(pause).await;
            live = remote::read(&remote.client, &remote.key).await.unwrap_or(live);
        }
    }
    let root = explore(&remote, &live).await;
    if live.phase().is_some() || args.output == Format::Json {
        output::print(&render(&root)?)?;
    }
    if live.phase().is_none() {
        output::note(&remote.why_unjudged(&live));
    }
    Ok(Outcome::of(root.member.status == Status::Current))
}

async fn watch(
    remote: &Remote,
    mut live: Live,
    clears: bool,
    render: impl Fn(&Node) -> Result<String, Failure>,
) -> Result<Outcome, Failure> {
    let (mut shown, mut trouble) = (String::new(), None);
    loop {
        let mut root = explore(remote, &live).await;
        root.notes.extend(trouble.take());
        let text = render(&root)?;
        if text != shown {
            if clears {
                output::control("\x1b[H\x1b[2J");
            }
            if !output::print_while_read(&text)? {
                return Ok(Outcome::of(root.member.status == Status::Current));
            }
            shown = text;
        }
        sleep(REDRAW_EVERY).await;
        match remote::read(&remote.client, &remote.key).await {
            Ok(newer) => live = newer,
            Err(error) if error.is_denial() => return Err(remote.explain(&error).await),
            Err(error) => trouble = Some(format!("this is out of date: {error}")),
        }
    }
}
