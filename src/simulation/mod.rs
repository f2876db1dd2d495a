//! The whole operator against a model cluster, in one thread and on a paused clock.
//!
//! Only the transport and the clock are replaced. Each run is decided by its seed: set
//! `SIMULATION_SEED` to start from another, and `SIMULATION_STEPS` to run for longer.
//! `SIMULATION_TRACE` names a folder that is to get the statuses of each run.

mod audit;
mod children;
mod departures;
mod discovery;
mod excuses;
mod generation;
mod kinds;
mod manifests;
mod members;
mod network;
mod pages;
mod panics;
mod past;
mod replica;
mod server;
mod store;
mod timing;
mod trace;
mod truth;
mod world;

use std::{collections::BTreeMap, env, fs, ops::Range, path::Path};

use self::{
    audit::{Count, Figures},
    children::Scene,
    excuses::Uses,
    world::{Style, World},
};
use crate::planted::{self, Fault};

const STEPS_PER_RUN: u64 = 2000;
/// A paced step takes as long as this many others, and counts as that many.
const PACED_STEP: u64 = 8;

fn style_of(seed: u64) -> (Style, Scene) {
    match seed % 5 {
        0 | 1 => (Style::Stormy, Scene::CustomResources),
        2 | 3 => (Style::Stormy, Scene::Workloads),
        _ => (Style::Paced, Scene::Everything),
    }
}

fn run(seed: u64) -> Result<Figures, String> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true);
    let (runtime, style) = (runtime.build().unwrap(), style_of(seed));
    let steps = STEPS_PER_RUN / if style.0 == Style::Paced { PACED_STEP } else { 1 };
    let world = || tokio::task::LocalSet::new().block_on(&runtime, World::run(seed, style, steps));
    let figures = match panics::first_during(world) {
        (_, Some(panic)) => Err(format!("seed {seed}: a task {panic}")),
        (figures, None) => figures,
    };
    if let (Some(folder), Ok(figures)) = (env::var_os("SIMULATION_TRACE"), &figures) {
        fs::write(Path::new(&folder).join(seed.to_string()), figures.trace.text()).unwrap();
    }
    figures
}

fn seeds() -> Range<u64> {
    let setting = |name, default| env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = setting("SIMULATION_SEED", 0);
    first..first + setting("SIMULATION_STEPS", 100_000).div_ceil(STEPS_PER_RUN)
}

#[test]
fn no_status_is_false_and_none_stays_stale_past_its_bound() {
    let threads = std::thread::available_parallelism().unwrap().get();
    let untraced = |seed| run(seed).map(|figures| Figures { trace: Default::default(), ..figures });
    let runs: Vec<_> = std::thread::scope(|scope| {
        let share =
            |n| scope.spawn(move || Vec::from_iter(seeds().skip(n).step_by(threads).map(untraced)));
        Vec::from_iter((0..threads).map(share))
            .into_iter()
            .flat_map(|t| t.join().unwrap())
            .collect()
    });
    let violations = Vec::from_iter(runs.iter().filter_map(|run| run.as_ref().err().cloned()));
    assert!(
        violations.is_empty(),
        "{} runs failed:\n{}",
        violations.len(),
        violations.join("\n\n")
    );

    let (mut counts, mut excuses) = (BTreeMap::<_, u64>::new(), Uses::default());
    for figures in runs.iter().flatten() {
        figures.counts.iter().for_each(|(what, n)| *counts.entry(*what).or_default() += n);
        excuses.add(&figures.excuses);
    }
    let longest = runs.iter().flatten().map(|figures| figures.longest_stale).max().unwrap();
    println!("{} runs, none false; the longest stale claim stood for {longest:?}", runs.len());
    println!("{counts:?}\n{excuses:?}");
    // A few runs, as when one seed is repeated, need not meet everything.
    if runs.len() >= 50 {
        assert!(counts.values().all(|&n| n > runs.len() as u64), "it proved too little");
        for (excuse, uses) in excuses.iter() {
            assert!(uses * 100 < counts[&Count::Checks], "{excuse:?} excuses too much");
        }
    }
}

#[test]
fn a_seed_decides_its_run() {
    let [first, second] = [7, 7].map(|seed| run(seed).unwrap());
    assert!(first.trace.text().lines().count() > 100);
    assert!(first == second, "the same seed gave other statuses");
}

/// A change that is not meant to alter what the operator writes must leave the record as it is.
#[test]
fn the_statuses_are_those_on_record() {
    let describe = |seed| {
        let ((style, scene), text) = (style_of(seed), run(seed).unwrap().trace.text());
        let (statuses, checksum) = (text.lines().count(), trace::checksum(&text));
        format!("seed {seed}, {style:?} {scene:?}: {statuses} statuses, {checksum:016x}\n")
    };
    let today = String::from_iter([0, 1, 5, 4, 9, 14].map(describe));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/simulation.txt");
    if env::var_os("UPDATE_GENERATED").is_some() {
        fs::write(&path, &today).unwrap();
    }
    let advice = "compare them with SIMULATION_TRACE, and run `make generate` if that is meant";
    assert_eq!(today, fs::read_to_string(path).unwrap(), "{advice}");
}

/// The search starts at `likely_seed` to save time, and goes on if that one does not find the fault.
#[track_caller]
fn assert_finds(fault: Fault, scene: Scene, likely_seed: u64, complaints: &[&str]) {
    planted::plant(fault);
    let mut seeds =
        (likely_seed..200).chain(0..likely_seed).filter(|&seed| style_of(seed).1 == scene);
    let violation = seeds.find_map(|seed| run(seed).err()).expect("it was not found");
    let complaint = violation.lines().next().unwrap();
    println!("{fault:?}: {complaint}");
    assert!(complaints.iter().any(|words| complaint.contains(words)), "{violation}");
}

#[test]
fn it_finds_a_min_ready_seconds_that_ends_with_no_read() {
    assert_finds(
        Fault::TimerEndsWithNoRead,
        Scene::CustomResources,
        20,
        &["minReadySeconds has not"],
    );
}

#[test]
fn it_finds_a_new_leader_that_forgets_deleted_members() {
    assert_finds(
        Fault::SeenIsNotRecalled,
        Scene::Everything,
        4,
        &["false Ready", "false Available", "stale"],
    );
}

#[test]
fn it_finds_a_failed_job_that_is_forgotten_once_its_ttl_removes_it() {
    assert_finds(
        Fault::FailedJobIsForgotten,
        Scene::Workloads,
        52,
        &["false Ready", "false Available", "stale"],
    );
}

#[test]
fn it_finds_a_deleted_endpoint_slice_that_still_counts() {
    assert_finds(
        Fault::DeletedEndpointsCount,
        Scene::Workloads,
        13,
        &["false Ready", "false Available", "stale"],
    );
}

#[test]
fn it_finds_a_page_for_a_member_that_cannot_be_judged() {
    assert_finds(Fault::UnknownCountsAsDown, Scene::CustomResources, 0, &["false page"]);
}

#[test]
fn it_finds_a_page_for_a_member_that_has_never_served() {
    assert_finds(Fault::NewMemberCountsAsDown, Scene::CustomResources, 1, &["false page"]);
}

#[test]
fn it_finds_an_outage_that_a_new_leader_takes_for_a_first_install() {
    assert_finds(
        Fault::ServedIsNotRecalled,
        Scene::CustomResources,
        25,
        &["missed page", "false Available"],
    );
}

#[test]
fn it_finds_a_ready_between_two_crashes() {
    assert_finds(
        Fault::RestartEndsCrashLoop,
        Scene::Workloads,
        3,
        &["false Ready", "false Available", "stale"],
    );
}

#[test]
fn it_finds_a_ready_beside_a_kind_that_cannot_be_seen() {
    assert_finds(
        Fault::UnseenKindIsSkipped,
        Scene::CustomResources,
        55,
        &["false Ready", "false Available", "stale"],
    );
}
