//! The tree as text, wrapped to the terminal.

use anstyle::Style;

use super::node::Node;
use crate::{
    api::{Availability, MemberChange, Phase, PhaseChange, Reason::*, ServiceLevel, Status},
    cli::output::{self, level_style},
    text,
};

const DIM: Style = Style::new().dimmed();
const PLAIN: Style = Style::new();
const ALIKE_SHOWN: usize = 10;

pub fn draw(root: &Node) -> String {
    let mut page = Page { text: String::new(), width: output::width() };
    page.node(root, None, "", "");
    page.history(&root.history);
    page.text
}

fn describe(MemberChange { time, kind, namespace, name, message }: &MemberChange) -> String {
    format!("{} at {time}: {message}", text::object(kind, namespace, name))
}

struct Page {
    text: String,
    width: usize,
}

impl Page {
    /// `branch` leads the node's first line and `trunk` the lines below it.
    fn node(&mut self, node: &Node, parent: Option<&Node>, branch: &str, trunk: &str) {
        let member = &node.member;
        let inherits = parent.is_some_and(|parent| parent.member.namespace == member.namespace);
        let name = match &*member.kind {
            Node::LIST if parent.is_none() => "All".into(),
            kind => text::object(kind, if inherits { "" } else { &member.namespace }, &member.name),
        };
        let is_listed = parent.is_some_and(|parent| parent.member.kind == Node::LIST);
        let is_down = node.availability == Some(ServiceLevel::Down);
        let since = member.since.filter(|_| match node.summary {
            Some(_) => is_listed,
            None => is_down,
        });
        let level = node.availability.map(|level| level.to_string()).unwrap_or_default();
        let since = since.map(|time| format!("since {time}")).unwrap_or_default();
        let folded = [(node.omitted, "more not Current"), (node.healthy, "Current")];
        let folded: Vec<_> = folded.into_iter().filter(|(count, _)| *count > 0).collect();
        let below = node.children.len() + folded.len();
        let margin = format!("{trunk}{}", if below > 0 { "│  " } else { "   " });

        let summary = node.summary.as_deref().unwrap_or_default();
        let title = [
            (PLAIN, &*name),
            (output::status_style(member.status), &member.status.to_string()),
            (PLAIN, summary),
            (level_style(node.availability), &level),
            (PLAIN, if member.kind == Node::LIST { "" } else { &member.reason }),
            (DIM, if member.tolerated { "(tolerated)" } else { "" }),
            (DIM, &since),
        ];
        self.paragraph(branch, &margin, &title);
        // An aggregate's message mostly repeats the nodes under it.
        let repeats = [ResourcesReady, ResourcesFailed, ResourcesInProgress, ResourcesNotFound]
            .into_iter()
            .chain([RevisionMismatch, KindNotFound, Forbidden])
            .chain((!node.children.is_empty()).then_some(WatchUnavailable))
            .any(|reason| reason.to_string() == member.reason);
        let is_rolled_up = node.summary.is_some();
        if !(is_rolled_up && repeats) {
            let is_plain =
                is_rolled_up || member.rule.is_empty() || (is_listed && member.is_of_entry());
            let rule = if is_plain { String::new() } else { format!("[{}]", member.rule) };
            self.paragraph(&margin, &margin, &[(PLAIN, &member.message), (DIM, &rule)]);
        }
        if !node.alike.is_empty() {
            let names = node.alike.iter().take(ALIKE_SHOWN);
            let names = names.map(|one| [&*one.namespace, &one.name].join("/"));
            let mut names =
                Vec::from_iter(names.map(|name| name.trim_start_matches('/').to_owned()));
            names.extend((node.alike.len() > ALIKE_SHOWN).then(|| "…".into()));
            let title = format!("the same in {} more:", node.alike.len());
            self.paragraph(&margin, &margin, &[(DIM, &title), (PLAIN, &names.join(", "))]);
        }
        let warning = output::status_style(Status::InProgress);
        for (label, remarks) in [("condition", &node.conditions), ("event", &node.events)] {
            // What is down shows among its children.
            for remark in remarks.iter().filter(|one| one.reason != Availability::Lost.reason()) {
                let title = format!("{label} {}:", remark.reason);
                self.paragraph(&margin, &margin, &[(warning, &title), (PLAIN, &remark.message)]);
            }
        }
        // The root's are in its history.
        let last = node.history.first().filter(|_| parent.is_some() && node.availability.is_some());
        for change in last.iter().flat_map(|last| &last.changes) {
            self.paragraph(&margin, &margin, &[(DIM, "changed:"), (PLAIN, &describe(change))]);
        }
        for line in &node.logs {
            self.paragraph(&margin, &format!("{margin}     "), &[(DIM, "log:"), (PLAIN, line)]);
        }
        if !node.notes.is_empty() {
            self.paragraph(&margin, &margin, &[(DIM, &format!("({})", node.notes.join("; ")))]);
        }

        let stems =
            |n: usize| if n + 1 == below { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        for (n, child) in node.children.iter().enumerate() {
            let (branch, stem) = stems(n);
            self.node(child, Some(node), &format!("{trunk}{branch}"), &format!("{trunk}{stem}"));
        }
        for (n, (count, what)) in folded.into_iter().enumerate() {
            let branch = format!("{trunk}{}", stems(node.children.len() + n).0);
            self.paragraph(&branch, &margin, &[(DIM, &format!("{count} {what}"))]);
        }
    }

    /// Nothing for an aggregate that has been well since it first was.
    fn history(&mut self, all: &[PhaseChange]) {
        let is_news = |change: &PhaseChange| {
            change.phase.is_worse_than(Phase::InProgress)
                || change.availability.is_some_and(|level| level <= ServiceLevel::Degraded)
        };
        let has_regressed = all.iter().skip(1).any(|change| change.phase == Phase::Current);
        if all.len() < 2 || !(has_regressed || all.iter().any(is_news)) {
            return;
        }
        self.text += "\nHistory, newest first\n";
        // An edit is told once: with the trouble that first followed it, if any did.
        let place_of = |edit| {
            let holders =
                all.iter().enumerate().rev().filter(|(_, one)| one.changes.contains(edit));
            holders.min_by_key(|(_, one)| !is_news(one)).map(|(at, _)| at)
        };
        for (at, change) in all.iter().enumerate() {
            let (status, level) = (Status::from(change.phase), change.availability);
            let word = level.map(|level| level.to_string()).unwrap_or_default();
            let title = [
                (DIM, &*change.time.to_string()),
                (output::status_style(status), &status.to_string()),
                (level_style(level), &word),
            ];
            self.paragraph("", "   ", &title);
            if is_news(change) {
                self.paragraph("   ", "   ", &[(PLAIN, &change.message)]);
            }
            for edit in change.changes.iter().filter(|edit| place_of(edit) == Some(at)) {
                self.paragraph("   ", "   ", &[(DIM, "changed:"), (PLAIN, &describe(edit))]);
            }
        }
    }

    /// Each word has its own style, so that none runs on into the next line's margin.
    fn paragraph(&mut self, first_margin: &str, margin: &str, spans: &[(Style, &str)]) {
        let styled = |(style, span): &(Style, &str)| {
            let span = text::line(span, 4096);
            Vec::from_iter(span.split_whitespace().map(|word| format!("{style}{word}{style:#}")))
        };
        let words = Vec::from_iter(spans.iter().flat_map(styled)).join(" ");
        if !words.is_empty() {
            self.text.extend([&*output::wrap(&words, (first_margin, margin), self.width), "\n"]);
        }
    }
}
