//! The tree as text, wrapped to the terminal.

use anstyle::Style;

use super::node::Node;
use crate::{
    api::{Reason::*, Status},
    cli::output,
    text,
};

const DIM: Style = Style::new().dimmed();
const PLAIN: Style = Style::new();

pub fn draw(root: &Node) -> String {
    let mut page = Page { text: String::new(), width: output::width() };
    page.node(root, None, "", "");
    page.text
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
        let since = member.since.filter(|_| is_listed && node.summary.is_some());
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
            (PLAIN, if member.kind == Node::LIST { "" } else { &member.reason }),
            (DIM, if member.tolerated { "(tolerated)" } else { "" }),
            (DIM, &since),
        ];
        self.paragraph(branch, &margin, &title);
        // An aggregate's message mostly repeats the nodes under it.
        let repeats = [ResourcesReady, ResourcesFailed, ResourcesInProgress, ResourcesNotFound]
            .into_iter()
            .chain([RevisionMismatch, KindNotFound, Forbidden])
            .any(|reason| reason.to_string() == member.reason);
        let is_rolled_up = node.summary.is_some();
        if !(is_rolled_up && repeats) {
            let is_plain =
                is_rolled_up || member.rule.is_empty() || (is_listed && member.is_of_entry());
            let rule = if is_plain { String::new() } else { format!("[{}]", member.rule) };
            self.paragraph(&margin, &margin, &[(PLAIN, &member.message), (DIM, &rule)]);
        }
        let warning = output::status_style(Status::InProgress);
        for (label, remarks) in [("condition", &node.conditions), ("event", &node.events)] {
            for remark in remarks {
                let title = format!("{label} {}:", remark.reason);
                self.paragraph(&margin, &margin, &[(warning, &title), (PLAIN, &remark.message)]);
            }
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
