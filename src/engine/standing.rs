//! Whether a member is up, degraded or down: what it shows now, in the light of its past.

use jiff::Timestamp;

use crate::{
    api::Status,
    health::{PodCounts, Serving, Sign, Standing, Verdict},
    time::whole_second,
};

/// How many Pods a member has had and still wants, or 1 for another kind that has served. Of an entry,
/// how many members. Every member has one, so it is kept in two bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Had(u16);

impl Had {
    /// The default is that of a member which has not been seen. These two follow all counts.
    pub const NEVER: Self = Self(u16::MAX);
    /// It has served, and then nothing was asked of it. So it may take its time to start again.
    pub const IDLE: Self = Self(u16::MAX - 1);

    pub fn of(count: u16) -> Self {
        if count == 0 { Self::NEVER } else { Self(count.min(Self::IDLE.0 - 1)) }
    }

    pub fn count(self) -> u16 {
        if self.0 < Self::IDLE.0 { self.0 } else { 0 }
    }

    pub fn has_served(self) -> bool {
        self.count() > 0 || self == Self::IDLE
    }
}

/// What is remembered of how a member, or an entry, has served. It outlasts generations.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Track {
    pub had: Had,
    /// Since when it has not served, even if that is no outage, or it has been Unknown meanwhile.
    pub down_since: Option<Timestamp>,
    /// What its annotation last said.
    pub is_critical: Option<bool>,
}

/// Gives a verdict its standing, and what is to be remembered next.
pub fn assess(verdict: &Verdict, past: Track, now: Timestamp) -> (Serving, Track) {
    let Serving { sign, is_provisional, .. } = verdict.serving;
    let is_gone = verdict.status == Status::NotFound;
    let is_critical = if is_gone { past.is_critical } else { verdict.serving.is_critical };
    // What it shows of its past counts only where that has not been watched: a Pod that is ready
    // between its first crashes leaves the same marks as one that has served.
    let shown = if let Sign::Pods(pods) = sign {
        pods.ready.saturating_add(pods.lost).clamp(1, pods.wanted)
    } else {
        1
    };
    let mut had = match past.had {
        had if had != Had::default() => had,
        _ if verdict.serving.has_served => Had::of(shown),
        had if is_provisional || sign == Sign::Unknown => had,
        _ => Had::NEVER,
    };
    let was_down = past.down_since.is_some();
    let is_failing = verdict.status == Status::Failed
        || verdict.cause.as_ref().is_some_and(|cause| cause.failing_since.is_some());
    let waiting = if is_failing { Standing::Stuck } else { Standing::NotYet };
    let stopped = match had {
        Had::IDLE if !(is_failing || verdict.is_stuck || was_down) => Standing::Up,
        _ if had.has_served() => Standing::Down,
        _ => waiting,
    };
    let (mut standing, mut is_starting) = (Standing::Up, false);
    match sign {
        Sign::Serves | Sign::Impaired => {
            had = if is_provisional { had } else { Had::of(had.count().max(1)) };
            standing = if sign == Sign::Impaired { Standing::Degraded } else { standing };
        }
        Sign::Pods(PodCounts { ready: 0, .. }) | Sign::Stopped => standing = stopped,
        Sign::Pods(PodCounts { ready, wanted, needed, are_new, .. }) => {
            let (kept, is_proven) = (had.count().min(wanted), !are_new && !is_provisional);
            let most = kept.max(if is_proven { ready.min(wanted) } else { 0 });
            had = if most > 0 { Had::of(most) } else { had };
            is_starting = ready >= kept && !verdict.is_stuck && !is_failing;
            if u32::from(ready) * 2 < kept.into() {
                standing = Standing::Down;
            } else if ready < needed {
                standing = Standing::Degraded;
            }
        }
        Sign::Idle => had = if had.has_served() && !is_provisional { Had::IDLE } else { had },
        Sign::Changing if was_down => standing = Standing::Down,
        Sign::Changing => standing = if had.has_served() { standing } else { waiting },
        Sign::Unused => standing = if had.has_served() { stopped } else { standing },
        Sign::Failed | Sign::Deleted { is_required: false } => standing = Standing::Degraded,
        Sign::Unready { .. } => {
            standing = if had.has_served() { Standing::Degraded } else { waiting }
        }
        Sign::Deleted { .. } if had.has_served() => standing = Standing::Down,
        // It has been seen, but it only ran to an end, or never came up.
        Sign::Deleted { .. } if verdict.serving.has_served => standing = Standing::Degraded,
        Sign::Deleted { .. } => standing = waiting,
        Sign::Down => (standing, had) = (Standing::Down, Had::of(had.count().max(1))),
        Sign::NotYet => standing = Standing::NotYet,
        Sign::Unknown => standing = Standing::Unknown,
    }
    if is_critical == Some(true) && standing == Standing::Degraded && !is_starting {
        standing = Standing::Down;
    }
    #[cfg(test)]
    {
        use crate::planted::{Fault, has};
        if (standing == Standing::Unknown && has(Fault::UnknownCountsAsDown))
            || (standing == Standing::NotYet && has(Fault::NewMemberCountsAsDown))
        {
            standing = Standing::Down;
        }
    }
    let down_since = match standing {
        Standing::Down => past.down_since.or(Some(whole_second(now))),
        _ if is_provisional || standing == Standing::Unknown => past.down_since,
        _ => None,
    };
    if is_critical == Some(false) && standing == Standing::Down {
        standing = Standing::Degraded;
    }
    let serving =
        Serving { standing, is_critical, has_served: had.has_served(), ..verdict.serving };
    (serving, Track { had, down_since, is_critical })
}

#[cfg(test)]
mod tests {
    use super::{Standing::*, *};
    use crate::health::Finding;

    fn pods(ready: u16, wanted: u16) -> Serving {
        let needed = (wanted - wanted / 4).max(1);
        Sign::Pods(PodCounts { ready, wanted, needed, are_new: false, lost: 0 }).into()
    }

    /// The standing after each reading, one second apart, and what is remembered in the end.
    fn follow(readings: &[Serving]) -> (Vec<Standing>, Track) {
        let mut track = Track::default();
        let standings = (0..).zip(readings).map(|(second, &serving)| {
            let is_gone = matches!(serving.sign, Sign::Deleted { .. });
            let status = if is_gone { Status::NotFound } else { Status::InProgress };
            let verdict = Verdict { serving, ..Finding::new(status, "", "").by("".into()) };
            let found = assess(&verdict, track, Timestamp::from_second(second).unwrap());
            track = found.1;
            found.0.standing
        });
        (standings.collect(), track)
    }

    #[track_caller]
    fn expect(story: &[(Serving, Standing)]) {
        let (readings, wanted): (Vec<_>, Vec<_>) = story.iter().copied().unzip();
        assert_eq!(follow(&readings).0, wanted);
    }

    #[test]
    fn a_workload_is_down_below_half_of_what_it_had_and_still_wants() {
        expect(&[(pods(0, 10), NotYet), (pods(10, 10), Up), (pods(5, 10), Degraded)]);
        expect(&[(pods(10, 10), Up), (pods(4, 10), Down), (pods(4, 3), Up), (pods(1, 3), Down)]);
        expect(&[(pods(2, 2), Up), (pods(2, 10), Degraded), (pods(1, 10), Degraded)]);
        expect(&[(pods(10, 10), Up), (pods(3, 3), Up), (pods(3, 10), Degraded)]);
        expect(&[(pods(497, 500), Up), (pods(0, 500), Down)]);
    }

    #[test]
    fn pods_that_have_yet_to_stay_up_serve_and_leave_no_memory() {
        let new = PodCounts { ready: 1, wanted: 1, needed: 1, are_new: true, lost: 0 };
        let marked = Serving { has_served: true, ..pods(0, 1) };
        expect(&[(Sign::Pods(new).into(), Up), (marked, NotYet)]);
        expect(&[(Serving { is_provisional: true, ..pods(1, 1) }, Up), (pods(0, 1), NotYet)]);
        expect(&[(marked, Down)]);
    }

    #[test]
    fn neither_scaling_to_zero_nor_starting_again_is_an_outage() {
        let idle = Sign::Idle.into();
        expect(&[(pods(3, 3), Up), (idle, Up), (pods(0, 3), Up), (pods(1, 3), Degraded)]);
        let failed = Finding::failed("", "").by("".into());
        let past = follow(&[pods(3, 3), idle]).1;
        let (serving, _) = assess(&Verdict { serving: pods(0, 3), ..failed }, past, Timestamp::MIN);
        assert_eq!(serving.standing, Down);
    }

    #[test]
    fn an_outage_outlasts_a_retry_a_spell_of_unknown_and_a_partial_reading() {
        let [serves, stopped, changing, unknown] =
            [Sign::Serves, Sign::Stopped, Sign::Changing, Sign::Unknown].map(Serving::from);
        let partial = Serving { is_provisional: true, ..serves };
        let story = [changing, serves, changing, stopped, changing, unknown, partial, stopped];
        let (standings, track) = follow(&story);
        assert_eq!(standings, [NotYet, Up, Up, Down, Down, Unknown, Up, Down]);
        assert_eq!(track.down_since.map(Timestamp::as_second), Some(3));
    }

    #[test]
    fn the_annotation_moves_trouble_either_way_even_after_a_deletion() {
        let marked = |is_critical, serving| Serving { is_critical: Some(is_critical), ..serving };
        let [listed, selected] = [true, false].map(|is_required| Sign::Deleted { is_required });
        expect(&[(pods(1, 1), Up), (listed.into(), Down)]);
        expect(&[(pods(1, 1), Up), (selected.into(), Degraded)]);
        expect(&[(marked(false, pods(1, 1)), Up), (listed.into(), Degraded)]);
        expect(&[(marked(true, pods(1, 1)), Up), (selected.into(), Down)]);
        expect(&[(marked(true, Sign::Failed.into()), Down)]);
        let critical = [(1, Degraded), (3, Up), (2, Down)];
        expect(&critical.map(|(ready, standing)| (marked(true, pods(ready, 3)), standing)));
    }
}
