//! Words a watch's trouble for the status of the aggregates that depend on it.

use http::StatusCode;
use jiff::Timestamp;
use tracing::{info, warn};

use crate::{
    cluster::{Signal, Trouble, Watch},
    engine::{Audience, SyncState},
};

/// In the operator, the server's own words stay in the log: they may name other namespaces, and they vary.
pub fn describe(
    trouble: &Trouble<'_>,
    type_: &str,
    audience: Audience,
    now: Timestamp,
) -> SyncState {
    let error = trouble.error;
    match trouble.resource {
        _ if error.is(StatusCode::NOT_FOUND) => {
            let fix = match trouble.other_versions {
                [] => "install its CRD, or correct apiVersion and kind".into(),
                served => format!("change apiVersion to {}", served.join(" or ")),
            };
            let message = format!("the cluster does not serve {type_}; {fix}").into();
            SyncState::KindNotFound {
                message,
                has_other_version: !trouble.other_versions.is_empty(),
            }
        }
        Some(resource) if audience == Audience::Caller && error.is(StatusCode::FORBIDDEN) => {
            let name = format!("{}.{}", resource.plural, resource.group());
            let name = name.trim_end_matches('.');
            SyncState::Forbidden(
                format!("you may not read {name}; ask for list and watch on them").into(),
            )
        }
        _ if audience == Audience::Caller => {
            SyncState::stale(now, &format!("cannot read {type_}: {error}"))
        }
        Some(resource) if error.is(StatusCode::FORBIDDEN) => SyncState::Forbidden(
            format!(
                "the operator may not read {type_}; grant it the RBAC rule \
                 {{apiGroups: [\"{}\"], resources: [\"{}\"], verbs: [\"list\", \"watch\"]}}, \
                 in a ClusterRole labelled status-aggregator.io/aggregate-to-operator=true, \
                 as `status-aggregator rbac` prints, or in a Role",
                resource.group(),
                resource.plural
            )
            .into(),
        ),
        _ => SyncState::stale(
            now,
            &format!("the operator cannot watch {type_}; its log has the API server's answer"),
        ),
    }
}

/// Turns one watch's signals into news of its state, and logs each change for the worse or better.
pub struct Reporter {
    type_: String,
    trouble: Option<String>,
    /// Whether being denied is normal, and no cause for a warning.
    is_optional: bool,
    audience: Audience,
}

impl Reporter {
    pub fn new(watch: &Watch<'_>, audience: Audience, is_optional: bool) -> Self {
        let (api_version, kind) = watch.type_;
        Self { type_: format!("{api_version} {kind}"), trouble: None, is_optional, audience }
    }

    pub fn news(&mut self, signal: &Signal<'_>, now: Timestamp) -> Option<SyncState> {
        match signal {
            Signal::Listing(_) | Signal::Interrupted => Some(SyncState::syncing(now)),
            Signal::Synced => {
                if self.trouble.take().is_some() {
                    info!(r#type = self.type_, "watching again");
                }
                Some(SyncState::Synced)
            }
            Signal::Trouble(trouble @ Trouble { error, .. }) => {
                let state = describe(trouble, &self.type_, self.audience, now);
                if self.trouble.replace(error.to_string()) != self.trouble {
                    let fix = match &state {
                        SyncState::Forbidden(fix)
                        | SyncState::KindNotFound { message: fix, .. } => Some(&**fix),
                        _ => None,
                    };
                    if self.is_optional && state.is_denied() {
                        info!(r#type = self.type_, %error, "going without");
                    } else {
                        warn!(r#type = self.type_, %error, fix, "cannot watch");
                    }
                }
                Some(state)
            }
            _ => None,
        }
    }
}
