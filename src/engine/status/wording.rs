//! Words an outline as a status.

use jiff::{SignedDuration, Timestamp};

use super::{
    availability::Outlooks,
    headline::Headline,
    history,
    outages::{self, Named},
    outline::Outline,
    stored::Stored,
    tally::Tally,
};
use crate::{
    api::{
        AVAILABLE, AggregateStatus, Availability, Condition, ConditionStatus, DEGRADED, Phase,
        PhaseChange, READY, RECONCILING, RESOURCES_DEGRADED, Reason, STALLED, Served, limits,
    },
    engine::{
        aggregate::{AggregateView, Entries, Identity, Unchecked},
        settings::Audience,
    },
    text,
    time::{after, whole_second},
};

/// Changes that leave the phase as it is are counted and worded at most this often.
const DETAIL_INTERVAL: SignedDuration = SignedDuration::from_secs(1);

/// When an aggregate's members were last counted and named, and what that came to.
#[derive(Default)]
pub struct Wording(Option<(Timestamp, Headline)>);

impl Wording {
    pub fn headline(&self) -> Option<&Headline> {
        self.0.as_ref().map(|(_, headline)| headline)
    }

    /// Nothing unless the outline could differ from the `latest` status only in counts and words.
    pub fn can_wait_until(
        &self,
        view: &AggregateView<'_>,
        outline: &Outline,
        latest: &Stored,
    ) -> Option<Timestamp> {
        let (at, headline) = self.0.as_ref()?;
        Some(after(*at, DETAIL_INTERVAL)).filter(|&end| {
            end > view.grace.now && outline.is_like(view.generation, latest, headline)
        })
    }

    pub fn word(
        &mut self,
        view: &AggregateView<'_>,
        outline: &Outline,
        stored: &Stored,
    ) -> AggregateStatus {
        let (status, headline) = word(view, outline, stored);
        self.0 = Some((view.grace.now, headline));
        status
    }
}

fn word(
    view: &AggregateView<'_>,
    outline: &Outline,
    stored: &Stored,
) -> (AggregateStatus, Headline) {
    let (mut tally, phase, now) = (Tally::of(view), outline.reason().phase(), view.grace.now);
    let condition = Condition::following(stored.conditions(), view.generation, now);
    let (reason, message) = (outline.reason().to_string(), message(&tally, outline.reason(), view));
    let (ready, abnormal) = match phase {
        Phase::Current => (ConditionStatus::True, None),
        Phase::InProgress => (ConditionStatus::False, Some(RECONCILING)),
        Phase::Unknown => (ConditionStatus::Unknown, Some(RECONCILING)),
        Phase::Failed => (ConditionStatus::False, Some(STALLED)),
    };
    let mut conditions = vec![condition(READY, ready, &reason, &message)];
    conditions
        .extend(abnormal.map(|type_| condition(type_, ConditionStatus::True, &reason, &message)));
    let availability = outline.availability;
    let outlooks = Outlooks::of(view);
    let most = if view.audience == Audience::Caller { usize::MAX } else { limits::DOWN };
    let unserving = match availability {
        Availability::Available => Named::default(),
        Availability::Lost => outages::down(&outlooks, stored.down(), most),
        _ => outages::obstacles(&outlooks, limits::NOT_READY),
    };
    let has_been_ready = phase == Phase::Current || stored.last_ready_generation().is_some();
    let degraded = outages::degraded(&outlooks, has_been_ready, most);
    let why_unserving = match (availability, &view.entries) {
        (Availability::Available, _) => "enough resources are serving".into(),
        _ if !unserving.members().is_empty() => unserving.message(),
        (_, Entries::Planned(_)) => "the operator is still reading its resources".into(),
        _ => message.clone(),
    };
    if !view.redefines_available {
        let (status, reason) = (availability.status(), availability.reason());
        conditions.push(condition(AVAILABLE, status, &reason, &why_unserving));
    }
    let why_degraded = (!degraded.members().is_empty()).then(|| degraded.message());
    if let Some(why) = &why_degraded {
        // A rule may raise a condition of that name.
        let of_rules = tally.abnormal.extract_if(.., |(type_, ..)| type_ == DEGRADED);
        let words = of_rules.fold(why.clone(), |all, (.., more)| format!("{all}; {more}"));
        conditions.push(condition(DEGRADED, ConditionStatus::True, RESOURCES_DEGRADED, &words));
    }
    for (type_, reason, message) in &tally.abnormal {
        conditions.push(condition(type_, ConditionStatus::True, reason, message));
    }
    for member in &mut tally.not_ready {
        member.since = stored.since(member).or(member.since).or(Some(whole_second(now)));
    }
    let worst =
        if unserving.members().is_empty() { degraded.members() } else { unserving.members() };
    let blocking = tally.not_ready.iter().filter(|one| worst.is_empty() && !one.tolerated);
    let headline = Headline::new(availability, outline.reason(), worst.iter().chain(blocking));
    let (seen, seen_jobs) = view.memory.seen();
    let remembers = !(seen.is_empty() && seen_jobs.is_empty());
    let mut status = AggregateStatus {
        observed_generation: view.generation,
        phase: Some(phase),
        summary: Some(format!("{}/{}", tally.counts.current, tally.counts.total)),
        counts: Some(tally.counts),
        not_ready: tally.not_ready,
        down: if availability == Availability::Lost {
            unserving.members().into()
        } else {
            Vec::new()
        },
        degraded: degraded.members().into(),
        conditions,
        depth: outline.depth,
        last_ready_generation: (phase == Phase::Current)
            .then_some(view.generation)
            .or(stored.last_ready_generation()),
        has_served: false,
        served: served(view, &outlooks),
        timers: outline.timers,
        seen,
        seen_jobs,
        spec_digest: view.memory.spec_digest().filter(|_| remembers).map(String::from),
        seen_kinds: view.memory.seen_kinds().into(),
        seen_omitted: view.memory.is_incomplete(),
        lease: view.lease.cloned(),
        history: stored.history().into(),
    };
    status.has_served = stored.has_served() && !status.has_ever_served();
    let message = match why_degraded {
        _ if availability == Availability::Lost => why_unserving,
        Some(why) if phase == Phase::Current => why,
        _ => message,
    };
    let change = PhaseChange {
        time: whole_second(now),
        phase,
        availability: status.service_level(),
        reason,
        message: text::line(&message, limits::HISTORY_MESSAGE_BYTES),
        changes: Vec::new(),
    };
    history::record(&mut status, change, view.memory.journal().changes(), stored);
    (status, headline)
}

/// For `status.served`. A command's own status is never stored.
fn served(view: &AggregateView<'_>, outlooks: &Outlooks<'_>) -> Option<Served> {
    (view.audience == Audience::Operator).then_some(())?;
    // Those of a kind that cannot be seen for now are remembered too.
    let selections = outlooks.0.iter().flat_map(|outlook| &outlook.view.selections);
    let parts = Vec::from_iter(selections.map(|one| (one.type_.group_kind(), one.held)));
    let count: i32 = parts.iter().map(|(_, members)| members.totals().counts.total).sum();
    let held = parts.iter().flat_map(|&(kind, members)| {
        let tracks = members.tracks(count as usize <= limits::SERVED).take(limits::SERVED);
        tracks.map(move |(key, track)| (Identity::of_member(kind, key), track))
    });
    view.memory.tracks().write(held, outlooks.tracks().as_ref())
}

fn unchecked(view: &AggregateView<'_>) -> Option<String> {
    let Entries::Planned(entries) = &view.entries else { return None };
    let (kind, inability) = entries.iter().filter_map(|entry| entry.unchecked).min()?;
    let who = view.audience.name();
    Some(format!(
        "; workloads are judged by their own status, as {who} {inability} {kind:?} objects"
    ))
}

fn passed_over(tally: &Tally, view: &AggregateView<'_>) -> Option<String> {
    let Entries::Planned(entries) = &view.entries else { return None };
    let left_out = entries.iter().map(|entry| entry.left_out).sum::<Unchecked>();
    let all = [
        (tally.signless as usize, "with no sign of health"),
        (left_out.secrets, if left_out.secrets == 1 { "Secret" } else { "Secrets" }),
        (entries.iter().map(|entry| entry.skipped).sum(), "skipped"),
        (left_out.in_other_namespaces, "outside this namespace"),
    ];
    let all = all.iter().filter(|(count, _)| *count > 0);
    let words = Vec::from_iter(all.map(|(count, what)| format!("{count} {what}")));
    (!words.is_empty()).then(|| format!("; not checked: {}", words.join(", ")))
}

fn unwatched(view: &AggregateView<'_>) -> Option<String> {
    let Entries::Planned(entries) = &view.entries else { return None };
    let owners = match entries.iter().map(|entry| entry.left_out.remote_owners).sum() {
        0usize => return None,
        1 => "one is judged by its own status, as its parts".into(),
        count => format!("{count} are judged by their own status, as their parts"),
    };
    Some(format!("; {owners} are in another cluster and are not watched"))
}

/// Messages hold no time that moves, or the status would be rewritten at rest.
fn message(tally: &Tally, reason: Reason, view: &AggregateView<'_>) -> String {
    let seconds = |timer: Option<SignedDuration>| timer.unwrap_or_default().as_secs();
    let ready =
        || format!("{} of {} resources are ready", tally.counts.current, tally.counts.total);
    let (durations, why) = (view.durations, &tally.explanation);
    match reason {
        Reason::ResourcesReady => {
            ready()
                + &[passed_over(tally, view), unchecked(view), unwatched(view)]
                    .into_iter()
                    .flatten()
                    .collect::<String>()
        }
        Reason::Stabilizing => {
            format!("{}, and must stay so for {}s", ready(), seconds(durations.min_ready))
        }
        Reason::FailureGrace => {
            format!("Stalled if this lasts {}s: {why}", seconds(durations.failure_grace))
        }
        Reason::ProgressDeadlineExceeded => {
            format!("not Ready within {}s: {why}", seconds(durations.progress_deadline))
        }
        Reason::NestingTooDeep if !tally.nests_too_deep => format!(
            "aggregates select each other in a cycle, or nest more than {} deep; narrow a selector or add an exclude to break it",
            limits::DEPTH
        ),
        _ => why.clone(),
    }
}
