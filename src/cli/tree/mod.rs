//! `tree`: aggregates or objects, down to the root cause.

mod aggregates;
mod build;
mod draw;
mod evidence;
mod node;
mod overview;
mod parts;

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::Result;
use tokio::time::sleep;

pub use self::{
    aggregates::Aggregates,
    build::{complete, snapshot, top},
    draw::draw,
    node::Node,
};
use super::{
    connection,
    outcome::Outcome,
    output::{self, Format},
    remote,
    target::{self, Target},
};
use crate::cluster::Query;

const REDRAW_EVERY: Duration = Duration::from_secs(2);
/// How long a running operator may take to see a new generation before `tree` gives up on it.
const PATIENCE: [Duration; 8] = [Duration::from_millis(250); 8];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  status-aggregator tree deploy/web -n shop
  helm get manifest shop | status-aggregator tree -f -
  status-aggregator tree shop -n shop      # an aggregate
  status-aggregator tree -A                # every aggregate that is in trouble

It reads with your own credentials. Exits with 0 when all is Current and nothing is down, 1 otherwise, and 2 on an error.")]
pub struct Args {
    /// Redraw whenever the tree changes
    #[arg(short, long)]
    watch: bool,
    /// How to print
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
    #[command(flatten)]
    target: target::Args,
}

pub async fn run(args: Args) -> Result<Outcome> {
    let (named, target) = (&args.target, args.target.target()?);
    let client = &named.connection.connect().await?;
    match target {
        Target::Objects(objects) => {
            let catalog = connection::catalog(client).await?;
            let ad_hoc = named.ad_hoc(objects, client, &catalog).await?;
            args.show(async || build::of_objects(ad_hoc.clone(), client, &catalog).await).await
        }
        Target::Unnamed => {
            let labels = named.labels()?.map(|selector| selector.to_string()).unwrap_or_default();
            let namespace = named.connection.scope(client).unwrap_or_default();
            let query = Query { labels, ..Query::in_namespace(&namespace) };
            let rulebook = named.rules.in_cluster(client).await?;
            args.show(async || {
                Ok(complete(Aggregates::new(client).all(&query).await?, rulebook.clone(), client)
                    .await)
            })
            .await
        }
        Target::Aggregate(kind, name) => {
            let (key, mut live) = remote::find(client, &named.connection, kind, &name).await?;
            for pause in PATIENCE {
                if live.phase().is_none() {
                    sleep(pause).await;
                    live = remote::read(client, &key).await.unwrap_or(live);
                }
            }
            if live.phase().is_none() && !args.watch {
                output::note(&live.why_unjudged(&key));
                if args.output == Format::Table {
                    return Ok(Outcome::NotCurrent);
                }
            }
            let rulebook = named.rules.in_cluster(client).await?;
            args.show(async || {
                let mut notes = Vec::new();
                match remote::read(client, &key).await {
                    Ok(newer) => live = newer,
                    Err(error) if error.is_denial() => {
                        return Err(remote::explain(client, &key, &error).await);
                    }
                    Err(error) => notes.push(format!("this is out of date: {error}")),
                }
                let root = Node { notes, ..Aggregates::new(client).one(&key, &live).await };
                Ok(complete(root, rulebook.clone(), client).await)
            })
            .await
        }
    }
}

impl Args {
    /// Prints the tree once, or with `--watch` each time that it has changed.
    async fn show(&self, mut read: impl AsyncFnMut() -> Result<Node>) -> Result<Outcome> {
        let (is_json, mut shown) = (self.output == Format::Json, String::new());
        loop {
            let root = read().await?;
            let text = if is_json { output::json(&root)? } else { draw(&root) };
            if text != shown && self.watch && !is_json && io::stdout().is_terminal() {
                output::control("\x1b[H\x1b[2J");
            }
            if (text != shown && !output::print_while_read(&text)?) || !self.watch {
                return Ok(Outcome::of(root.is_good()));
            }
            shown = text;
            sleep(REDRAW_EVERY).await;
        }
    }
}
