//! The whole operator against a model cluster, in one thread and on a paused clock.
//!
//! Only the transport and the clock are replaced. Each run is decided by its seed: set
//! `SIMULATION_SEED` to start from another, and `SIMULATION_STEPS` to run for longer.

mod audit;
mod discovery;
mod manifests;
mod network;
mod replica;
mod server;
mod store;
mod timing;
mod truth;
mod world;

use std::ops::Range;

use self::{audit::Figures, world::World};

const STEPS_PER_RUN: u64 = 2000;

fn run(seed: u64) -> Result<Figures, String> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true);
    let runtime = runtime.build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, World::run(seed, STEPS_PER_RUN))
}

fn seeds() -> Range<u64> {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = setting("SIMULATION_SEED", 0);
    first..first + setting("SIMULATION_STEPS", 100_000).div_ceil(STEPS_PER_RUN)
}

#[test]
fn no_ready_is_false_and_none_stays_stale_past_its_bound() {
    let threads = std::thread::available_parallelism().unwrap().get();
    let runs: Vec<_> = std::thread::scope(|scope| {
        let share =
            |n| scope.spawn(move || Vec::from_iter(seeds().skip(n).step_by(threads).map(run)));
        Vec::from_iter((0..threads).map(share))
            .into_iter()
            .flat_map(|t| t.join().unwrap())
            .collect()
    });
    let violations = Vec::from_iter(runs.iter().filter_map(|run| run.clone().err()));
    assert!(
        violations.is_empty(),
        "{} runs failed:\n{}",
        violations.len(),
        violations.join("\n\n")
    );

    let sum = |figure: fn(&Figures) -> u64| runs.iter().flatten().map(figure).sum::<u64>();
    let (timed, stale, calm) =
        (sum(|f| f.timed_promotions), sum(|f| f.stale_checks), sum(|f| f.calm_checks));
    let derived = sum(|f| f.derived_promotions);
    println!(
        "{} steps, {} statuses, {} promotions ({timed} after minReadySeconds, {derived} with kinds or an inventory), none false; \
         the longest stale Ready stood for {:?}, in {stale} checks; {calm} checks with no fault about",
        runs.len() as u64 * STEPS_PER_RUN,
        sum(|f| f.statuses),
        sum(|f| f.promotions),
        runs.iter().flatten().map(|f| f.longest_stale).max().unwrap(),
    );
    assert!(
        [timed, derived, stale, calm].iter().all(|&count| count > runs.len() as u64),
        "it proved too little"
    );
}

#[test]
fn a_seed_decides_its_run() {
    assert_eq!(run(7), run(7));
}

#[test]
fn it_finds_a_min_ready_seconds_that_ends_with_no_read() {
    crate::index::TIMER_NEEDS_READ.set(false);
    let violation = (0..50).find_map(|seed| run(seed).err()).unwrap();
    assert!(violation.contains("minReadySeconds has not passed without a dip"), "{violation}");
}
