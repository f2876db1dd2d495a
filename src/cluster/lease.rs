//! Leader election on a Lease. Only monotonic time on this machine is trusted.

use std::{cell::Cell, time::Duration};

use http::{Method, StatusCode};
use jiff::Timestamp;
use k8s_openapi::{
    api::coordination::v1::{Lease, LeaseSpec},
    apimachinery::pkg::apis::meta::v1::MicroTime,
};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::{info, warn};

use super::{client::Client, error::Error, resource::Resource};

/// A standby takes over when the Lease has not changed for this long.
const LEASE_SECONDS: i32 = 15;
/// The leader stops this long after it sent its last successful renewal.
const RENEW_DEADLINE: Duration = Duration::from_secs(10);
const RENEW_EVERY: Duration = Duration::from_secs(2);
const POLL_EVERY: Duration = Duration::from_secs(1);
/// Half the renew deadline, so that one silent connection leaves time for another try.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);

/// Until when this process may write. It is checked before each status write, because a paused
/// process can wake with work in hand before its timers fire.
#[derive(Default)]
pub struct Leadership(Cell<Option<Instant>>);

impl Leadership {
    /// Without an election there is no limit.
    pub fn is_valid(&self) -> bool {
        self.0.get().is_none_or(|until| Instant::now() < until)
    }
}

pub struct Election<'a> {
    client: &'a Client,
    leadership: &'a Leadership,
    resource: Resource,
    namespace: String,
    name: String,
    identity: String,
    /// The Lease as last read, and since when it has been so.
    observed: Option<(LeaseSpec, Instant)>,
    /// The Lease as this process last wrote it. A renewal starts from that, with no read.
    written: Option<Lease>,
}

impl<'a> Election<'a> {
    pub fn new(
        client: &'a Client,
        leadership: &'a Leadership,
        namespace: &str,
        name: &str,
    ) -> Self {
        let host = std::env::var("POD_NAME").or_else(|_| std::env::var("HOSTNAME"));
        let host = host.as_deref().unwrap_or("status-aggregator");
        let identity = format!("{host}_{:016x}", fastrand::u64(..));
        let (namespace, name) = (namespace.into(), name.into());
        let (resource, observed, written) = (Resource::of::<Lease>(true), None, None);
        Self { client, leadership, resource, namespace, name, identity, observed, written }
    }

    /// Returns once this process leads. `reachable` hears whether each attempt could be made.
    pub async fn acquire(&mut self, mut reachable: impl FnMut(bool)) {
        let mut was_reachable = true;
        loop {
            let outcome = self.attempt().await;
            reachable(outcome.is_ok());
            match &outcome {
                Ok(true) => return info!(lease = self.name, identity = self.identity, "leading"),
                Err(error) if was_reachable => {
                    warn!(lease = self.name, %error, "cannot read or take the Lease")
                }
                _ => {}
            }
            was_reachable = outcome.is_ok();
            sleep(POLL_EVERY).await;
        }
    }

    /// Renews, and returns when this process may no longer lead.
    pub async fn hold(&mut self) {
        while let Some(until) = self.leadership.0.get().filter(|_| self.leadership.is_valid()) {
            let renewal = async {
                sleep(RENEW_EVERY).await;
                while let Err(error) = self.attempt().await {
                    warn!(lease = self.name, %error, "cannot renew the Lease");
                    sleep(POLL_EVERY / 2).await;
                }
            };
            let _ = timeout_at(until, renewal).await;
            // A renewal that lands after the leadership has lapsed does not bridge the gap.
            if Instant::now() >= until {
                break;
            }
        }
        warn!(lease = self.name, "no longer leading");
    }

    /// Hands over at once. Call it only after all writing has stopped.
    pub async fn release(&mut self) {
        let has_led = self.leadership.0.get().is_some();
        let release = async {
            let mut lease = match self.written.take() {
                Some(lease) => lease,
                None => self.client.get(&self.path()).await?,
            };
            let spec = lease.spec.get_or_insert_default();
            if spec.holder_identity.take().as_ref() == Some(&self.identity) {
                self.client.write(Method::PUT, &self.path(), &lease).await?;
            }
            Ok::<_, Error>(())
        };
        if has_led && !matches!(timeout(REQUEST_TIMEOUT, release).await, Ok(Ok(()))) {
            warn!(lease = self.name, "cannot release the Lease; it will expire");
        }
    }

    fn path(&self) -> String {
        self.resource.object_path(&self.namespace, &self.name)
    }

    /// Takes or renews the Lease if it may, and tells whether this process leads.
    async fn attempt(&mut self) -> Result<bool, Error> {
        let sent = match self.claim().await {
            // A conflict while leading may be with a renewal of ours whose answer was lost.
            Err(error) if error.is(StatusCode::CONFLICT) && !self.is_leading() => None,
            other => other?,
        };
        if sent.is_some() || self.is_leading() {
            self.leadership.0.set(Some(sent.map_or_else(Instant::now, |at| at + RENEW_DEADLINE)));
        }
        Ok(sent.is_some())
    }

    fn is_leading(&self) -> bool {
        self.leadership.0.get().is_some() && self.leadership.is_valid()
    }

    /// Tells when the write was sent, unless another process holds the Lease.
    async fn claim(&mut self) -> Result<Option<Instant>, Error> {
        // Taken, so that the next try reads the Lease if this one fails or is dropped.
        let latest = match self.written.take() {
            Some(lease) => Ok(lease),
            None => self.client.within(REQUEST_TIMEOUT, self.client.get(&self.path())).await,
        };
        let (mut lease, method, path) = match latest {
            Ok(lease) => (lease, Method::PUT, self.path()),
            Err(error) if error.is(StatusCode::NOT_FOUND) => {
                (Lease::default(), Method::POST, self.resource.path(&self.namespace))
            }
            Err(error) => return Err(error),
        };
        let spec = lease.spec.get_or_insert_default();
        // A deleted Lease may still have a holder that has not noticed.
        if method == Method::PUT && self.observed.as_ref().is_none_or(|(seen, _)| seen != spec) {
            self.observed = Some((spec.clone(), Instant::now()));
        }
        let is_taken = self.observed.as_ref().is_some_and(|(seen, since)| {
            let lasts = seen.lease_duration_seconds.unwrap_or(LEASE_SECONDS).unsigned_abs();
            seen.holder_identity
                .as_ref()
                .is_some_and(|holder| !holder.is_empty() && *holder != self.identity)
                && since.elapsed() < Duration::from_secs(lasts.into())
        });
        if is_taken {
            return Ok(None);
        }
        let now = Some(MicroTime(Timestamp::now()));
        if spec.holder_identity.replace(self.identity.clone()).as_ref() != Some(&self.identity) {
            spec.acquire_time = now.clone();
            spec.lease_transitions =
                Some(spec.lease_transitions.map_or(0, |n| n.saturating_add(1)));
        }
        (spec.renew_time, spec.lease_duration_seconds) = (now, Some(LEASE_SECONDS));
        lease.metadata.name = Some(self.name.clone());
        lease.metadata.managed_fields = None;
        let sent = Instant::now();
        let write = self.client.write(method, &path, &lease);
        let version = self.client.within(REQUEST_TIMEOUT, write).await?;
        lease.metadata.resource_version = Some(version.to_string());
        self.written = Some(lease);
        Ok(Some(sent))
    }
}
