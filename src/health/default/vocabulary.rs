//! The words that controllers use for health. Names are split into lowercase words first, so
//! `UpdateFailed`, `UPDATE_FAILED` and `update failed` read alike.

/// Conditions that sum an object up.
pub const SUMMARY_CONDITIONS: &[&str] = &["Ready", "Available", "Healthy", "Succeeded"];

/// Reasons that mark an error as one that no retry will fix, on `Progressing=False`.
pub const TERMINAL_REASONS: &[&str] =
    &["TerminalError", "InvalidConfiguration", "UnrecoverableError", "ProgressDeadlineExceeded"];

/// Words for a state that is good: the last word of a condition that should be True, or a phase.
const GOOD: &[&str] = &[
    "accepted",
    "admitted",
    "allocatable",
    "applied",
    "approved",
    "attached",
    "available",
    "bound",
    "complete",
    "completed",
    "compliant",
    "configured",
    "connected",
    "created",
    "deployed",
    "done",
    "enforced",
    "established",
    "finished",
    "green",
    "healthy",
    "initialized",
    "installed",
    "issued",
    "matched",
    "ok",
    "online",
    "operational",
    "programmed",
    "provided",
    "provisioned",
    "published",
    "reachable",
    "ready",
    "reconciled",
    "registered",
    "resolved",
    "running",
    "stable",
    "succeed",
    "succeeded",
    "success",
    "successful",
    "successfully",
    "synced",
    "synchronized",
    "valid",
    "validated",
    "verified",
];

/// Good as a phase; as a condition, False is no fault.
const GOOD_PHASES: &[&str] = &[
    "active", "current", "detached", "enabled", "exists", "idle", "latest", "live", "normal",
    "open", "pass", "passed", "serving", "standby", "started", "true", "up", "updated", "upgraded",
];

/// Words for something wrong.
const BAD: &[&str] = &[
    "aborted",
    "backoff",
    "bad",
    "blocked",
    "broken",
    "canceled",
    "cancelled",
    "conflict",
    "conflicted",
    "crash",
    "crashed",
    "critical",
    "degraded",
    "denied",
    "disconnected",
    "down",
    "err",
    "error",
    "errored",
    "errors",
    "evicted",
    "exceeded",
    "expired",
    "fail",
    "failed",
    "failing",
    "failure",
    "fatal",
    "faulted",
    "invalid",
    "killed",
    "lost",
    "misconfigured",
    "missing",
    "offline",
    "red",
    "rejected",
    "stalled",
    "stuck",
    "terminal",
    "timeout",
    "unable",
    "unavailable",
    "unhealthy",
    "unreachable",
    "unready",
    "unrecoverable",
    "unschedulable",
    "unsupported",
];

/// The bad words that, as a phase, say that waiting will not help.
const FINAL: &[&str] =
    &["aborted", "denied", "failed", "fatal", "invalid", "rejected", "terminal", "unrecoverable"];

/// Words for work under way. As a condition, True means not there yet.
const BUSY: &[&str] = &[
    "applying",
    "building",
    "creating",
    "deleting",
    "deploying",
    "initializing",
    "installing",
    "issuing",
    "migrating",
    "partially",
    "pending",
    "progress",
    "progressing",
    "provisioning",
    "rebalancing",
    "reconciling",
    "recovering",
    "restarting",
    "restoring",
    "rolling",
    "starting",
    "synchronizing",
    "syncing",
    "terminating",
    "updating",
    "upgrading",
    "waiting",
];

/// Not there yet as a phase, besides any word that ends in "ing".
const UNFINISHED_PHASES: &[&str] = &[
    "false",
    "inactive",
    "incomplete",
    "init",
    "initial",
    "initialized",
    "inprogress",
    "new",
    "partial",
    "paused",
    "queued",
    "requested",
    "retry",
    "scheduled",
    "stopped",
    "submitted",
    "suspended",
    "terminated",
    "unknown",
    "wait",
    "warn",
    "warning",
    "yellow",
];

const NEGATIONS: &[&str] = &["no", "non", "not", "out"];

/// What a condition's type or a phase says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Busy,
    Bad,
    /// Bad, and not retried.
    Final,
}

/// The lowercase words of a name. Only its start is read, which bounds the work.
pub fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    let mut chars = name.chars().take(128).peekable();
    while let Some(c) = chars.next() {
        let ends_acronym =
            previous.is_uppercase() && chars.peek().is_some_and(|next| next.is_lowercase());
        let starts = !previous.is_alphabetic()
            || (c.is_uppercase() && (previous.is_lowercase() || ends_acronym));
        match words.last_mut() {
            _ if !c.is_alphabetic() => {}
            Some(word) if !starts => word.push(c.to_ascii_lowercase()),
            _ => words.push(c.to_ascii_lowercase().into()),
        }
        previous = c;
    }
    if let Some(at) = words.windows(2).position(|pair| pair == ["timed", "out"]) {
        words.splice(at..at + 2, ["timeout".into()]);
    }
    words
}

fn any(words: &[String], table: &[&str]) -> bool {
    words.iter().any(|word| table.contains(&word.as_str()))
}

/// Without its prefix, or a last word `Condition`.
pub fn type_words(type_: &str) -> Vec<String> {
    let name = type_.rsplit('/').next().unwrap_or_default();
    words(name.strip_suffix("Condition").unwrap_or(name))
}

/// Whether an unfamiliar type that is True sounds as if something had been achieved.
pub fn sounds_achieved(type_: &str) -> bool {
    let is_achieved = |word: &String| {
        let is_undone = ["un", "disa", "disrupt", "throttl", "queu"]
            .iter()
            .any(|start| word.starts_with(start));
        let is_state =
            matches!(&**word, "built" | "exist" | "found" | "leader" | "sync" | "watching");
        !is_undone && (word.ends_with("ed") || word.ends_with("able") || is_good(word) || is_state)
    };
    type_words(type_).iter().any(is_achieved)
}

/// Whether a reason says that all is well.
pub fn is_good_news(reason: &str) -> bool {
    reason == "AsExpected" || phase_tone(reason) == Some(Tone::Good)
}

/// The places of the words of a table that no word just before them denies.
fn affirmed(words: &[String], table: &[&str]) -> impl Iterator<Item = usize> {
    let is_denied =
        |at: usize| at > 0 && matches!(&*words[at - 1], "no" | "non" | "not" | "without" | "zero");
    (0..words.len()).filter(move |&at| table.contains(&&*words[at]) && !is_denied(at))
}

/// Whether the reason of a True condition contradicts it, as in `Ready` for the reason `SecretMissing`.
/// A bad word in the middle may only name a part, except in the reason for an end.
pub fn is_bad_news(reason: &str, is_of_an_end: bool) -> bool {
    let words = words(reason);
    let is_denied = words.first().is_some_and(|first| matches!(&**first, "no" | "not"));
    !is_denied
        && affirmed(&words, BAD).any(|at| match &*words[at] {
            "down" => false,
            "failed" | "invalid" | "unsupported" if at == 0 => true,
            _ => is_of_an_end || at + 1 == words.len(),
        })
}

/// Whether the reason of `Progressing=True` says that the work is done.
pub fn is_finished(reason: &str) -> bool {
    let words = words(reason);
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return false };
    let is_awaited = any(&words, NEGATIONS)
        || any(&words, &["awaiting", "for", "pending", "to", "until", "wait", "waiting"]);
    match &**last {
        _ if is_awaited => false,
        "available" | "ready" => !first.ends_with("ing"),
        last => matches!(last, "complete" | "completed" | "succeeded" | "success" | "successful"),
    }
}

/// Whether a state is bad or busy by a word that we know, and not only by its looks.
pub fn is_plainly_unwell(state: &str) -> bool {
    let words = words(state);
    affirmed(&words, BAD).chain(affirmed(&words, BUSY)).next().is_some()
        || words.concat() == "notready"
}

/// Whether a state names work on a change. To wait, to start or to recover may as well follow a fault.
pub fn is_a_change(state: &str) -> bool {
    const AFTER_A_FAULT: &[&str] = &[
        "awaiting",
        "connecting",
        "deleting",
        "initializing",
        "pending",
        "reconnecting",
        "recovering",
        "restarting",
        "retrying",
        "starting",
        "stopping",
        "terminating",
        "waiting",
        "warning",
    ];
    const WORK: &[&str] = &["maintenance", "progress", "rollout", "update", "upgrade"];
    let words = words(state);
    let is_work = |word: &String| {
        WORK.contains(&&**word)
            || (word.ends_with("ing") && !is_good(word) && !AFTER_A_FAULT.contains(&&**word))
    };
    words.iter().any(is_work) && !any(&words, BAD) && !any(&words, NEGATIONS)
}

fn is_good(word: &str) -> bool {
    GOOD.contains(&word) || GOOD_PHASES.contains(&word)
}

/// What it means when a condition of this type is True.
pub fn condition_tone(type_: &str) -> Option<Tone> {
    let words = type_words(type_);
    let last = words.get(words.len().saturating_sub(1)..)?;
    let good = !any(&words, &["partially"]) && any(last, GOOD)
        || words.concat().ends_with("uptodate")
        || type_ == "ResolvedRefs";
    match (any(&words, NEGATIONS), good, any(&words, BAD)) {
        (true, true, _) => Some(Tone::Bad),
        (true, false, true) => Some(Tone::Good),
        (false, _, true) if any(&words[..1], &["failed", "unable"]) => Some(Tone::Bad),
        // The bad word only names a part, as in `ErrorPagesReady`.
        (false, _, true) if good || (!any(last, BAD) && last[0].ends_with("able")) => None,
        (false, false, true) => Some(Tone::Bad),
        (false, true, false) => Some(Tone::Good),
        _ => any(&words, BUSY).then_some(Tone::Busy),
    }
}

/// What a phase, a state or a reason says.
pub fn phase_tone(phase: &str) -> Option<Tone> {
    let words = words(phase);
    let is_ready_to_begin = matches!(&words[..], [ready, to, what, ..]
        if ready == "ready" && matches!(&**to, "to" | "for") && !matches!(&**what, "download" | "use" | "serve" | "traffic"));
    let undone =
        |word: &String| ["un", "not"].iter().any(|p| word.strip_prefix(p).is_some_and(is_good));
    let ongoing = |word: &String| word.ends_with("ing") && !is_good(word);
    if any(&words, BAD) {
        let retried = words
            .iter()
            .any(|word| word.starts_with("retr") || matches!(&**word, "finalizing" | "transient"));
        Some(if any(&words, FINAL) && !retried { Tone::Final } else { Tone::Bad })
    } else if [BUSY, UNFINISHED_PHASES, NEGATIONS].iter().any(|table| any(&words, table))
        || words.iter().any(|word| undone(word) || ongoing(word))
        || is_ready_to_begin
    {
        Some(Tone::Busy)
    } else {
        words.iter().any(|word| is_good(word)).then_some(Tone::Good)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_split_into_words() {
        assert_eq!(words("TLSCertNotReady"), ["tls", "cert", "not", "ready"]);
        assert_eq!(words("HEALTH_ERR"), ["health", "err"]);
    }

    #[test]
    fn negation_turns_a_word_round() {
        assert_eq!(condition_tone("NotReady"), Some(Tone::Bad));
        assert_eq!(condition_tone("NoErrors"), Some(Tone::Good));
        assert_eq!(phase_tone("NotReady"), Some(Tone::Busy));
        assert_eq!(phase_tone("Unbound"), Some(Tone::Busy));
        assert_eq!(phase_tone("Running"), Some(Tone::Good));
        assert_eq!(phase_tone("FailedRetrying"), Some(Tone::Bad));
    }
}
