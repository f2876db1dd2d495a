//! Replays what real controllers wrote, against what was true at the time.

use std::{collections::BTreeMap, fs};

use jiff::SignedDuration;
use status_aggregator::{Evaluator, api::v1alpha1::Status};

use crate::{
    helpers::*,
    recording::{Header, Truth, Version},
};

pub fn recordings() -> Vec<(Header, Vec<Version>)> {
    let read = |file: std::io::Result<fs::DirEntry>| {
        let mut lines = lines(&file.unwrap().path()).into_iter();
        let header = serde_json::from_value(lines.next().unwrap()).unwrap();
        (header, lines.map(|line| serde_json::from_value(line).unwrap()).collect())
    };
    fs::read_dir(repository("tests/recordings")).unwrap().map(read).collect()
}

/// Whether an object may go through these statuses in one step.
fn allows(truth: Truth, statuses: &[Status]) -> bool {
    let current = Vec::from_iter(statuses.iter().map(|&status| status == Status::Current));
    let (never_current, never_failed) =
        (!current.contains(&true), !statuses.contains(&Status::Failed));
    let ends_current = current.last() == Some(&true);
    let holds = match truth {
        Truth::Pending => never_current && never_failed,
        Truth::Settling => never_failed && current.is_sorted() && ends_current,
        Truth::Ready => !current.contains(&false),
        Truth::Breaking => never_failed && current.iter().rev().is_sorted() && !ends_current,
        Truth::Changing => never_failed && ends_current,
        Truth::Unseen => never_failed,
        Truth::Broken => never_current,
        Truth::Terminal => never_current && statuses.last() == Some(&Status::Failed),
        Truth::Deleting => statuses.last() == Some(&Status::Terminating),
    };
    holds && !statuses.contains(&Status::Unknown)
}

/// The steps whose verdicts contradict the truth.
fn faults(evaluator: &Evaluator, versions: &[Version]) -> Vec<String> {
    let mut lives: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for version in versions {
        let Version { object, .. } = version;
        let name = format!("{} {}", object["kind"], object["metadata"]["name"]);
        lives.entry(name).or_default().push(version);
    }
    let mut faults = Vec::new();
    for (name, life) in lives {
        // A rule may read the clock, so a version is judged as it comes and again as it goes.
        let ends = life.iter().skip(1).map(|next| next.at);
        let ends = ends.chain([life[life.len() - 1].at + SignedDuration::from_mins(1)]);
        let mut last = Status::Current;
        let judge = |(version, end): (&&Version, _)| {
            let judge_at = |time| {
                last =
                    evaluator.clone().at(time).judge_after(last, &version.object).unwrap().status;
                last
            };
            ((version.step.clone(), version.truth), [version.at, end].map(judge_at))
        };
        let judged = Vec::from_iter(life.iter().zip(ends).map(judge));
        for versions in judged.chunk_by(|a, b| a.0 == b.0) {
            let (step, truth) = &versions[0].0;
            let statuses = Vec::from_iter(versions.iter().flat_map(|version| version.1));
            if !allows(*truth, &statuses) {
                faults.push(format!("{name}, {step}: {truth:?}, but judged {statuses:?}"));
            }
        }
    }
    faults
}

#[test]
fn no_verdict_contradicts_what_was_true() {
    let found = recordings().into_iter().flat_map(|(_, all)| faults(&Evaluator::new(), &all));
    let found = Vec::from_iter(found);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_recording_shows_plain_kstatus_wrong() {
    let recordings = recordings();
    assert!(!recordings.is_empty());
    for (header, versions) in recordings {
        let found = faults(&Evaluator::new().kstatus_only(), &versions);
        assert!(!found.is_empty(), "{:?}", header.rules);
    }
}
