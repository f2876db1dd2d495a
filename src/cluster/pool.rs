//! The connections that requests go over.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use bytes::Bytes;
use http::{Request, Response};
use kube::client::Body;
use tokio::sync::Mutex;

use super::http2;

/// kube-apiserver takes 100 requests at once on a connection, and a watch has one at a time.
const WATCHES_PER_CONNECTION: usize = 80;
/// How often a request is sent again after the server has turned it away unread.
const RESENDS: usize = 3;

/// Makes a client with no connection open.
pub type Connect = Rc<dyn Fn() -> kube::Result<kube::Client>>;

pub struct Pool {
    connect: Connect,
    client: RefCell<Option<kube::Client>>,
    /// How often its connections have been given up.
    renewals: Cell<u64>,
    /// Given when its requests should share one connection, with whether that seems to be open.
    shared: Option<Mutex<bool>>,
}

impl Pool {
    pub fn new(connect: Connect) -> Self {
        Self { connect, client: RefCell::default(), renewals: Cell::new(0), shared: None }
    }

    pub fn client(&self) -> kube::Result<kube::Client> {
        let client = self.client.take().map_or_else(|| (self.connect)(), Ok)?;
        Ok(self.client.borrow_mut().insert(client).clone())
    }

    /// Gives a function that gives up the present connections, unless that has been done since.
    pub fn renewal(&self) -> impl FnOnce() {
        let renewals = self.renewals.get();
        move || {
            if self.renewals.get() == renewals {
                self.renewals.set(renewals + 1);
                self.client.take();
                self.doubt_connection();
            }
        }
    }

    fn doubt_connection(&self) {
        // While it is locked, the connection is being opened anyway.
        if let Some(Ok(mut is_open)) = self.shared.as_ref().map(Mutex::try_lock) {
            *is_open = false;
        }
    }

    pub async fn send(&self, request: Request<Bytes>) -> kube::Result<Response<Body>> {
        let Some(is_open) = &self.shared else {
            return self.client()?.send(request.map(Body::from)).await;
        };
        let mut resends = 0;
        loop {
            // Requests that find no connection would each open one, so a small one goes ahead.
            let mut is_open = is_open.lock().await;
            if !*is_open {
                let mut first = Request::new(Body::empty());
                *first.uri_mut() = http::Uri::from_static("/version");
                self.client()?.send(first).await?;
                *is_open = true;
            }
            drop(is_open);
            let outcome = self.client()?.send(request.clone().map(Body::from)).await;
            let Err(error) = &outcome else { return outcome };
            self.doubt_connection();
            if resends == RESENDS || !http2::was_turned_away(error) {
                return outcome;
            }
            resends += 1;
        }
    }
}

/// The HTTP/2 connections that watches share.
pub struct WatchPools {
    connect: Connect,
    pools: RefCell<Vec<Weak<Pool>>>,
}

impl WatchPools {
    pub fn new(connect: Connect) -> Self {
        Self { connect, pools: RefCell::default() }
    }

    /// One with room for another watch, which keeps its place for as long as it holds this.
    pub fn join(&self) -> Rc<Pool> {
        let mut pools = self.pools.borrow_mut();
        pools.retain(|pool| pool.strong_count() > 0);
        let with_room = pools.iter().find(|pool| pool.strong_count() < WATCHES_PER_CONNECTION);
        with_room.and_then(Weak::upgrade).unwrap_or_else(|| {
            let shared = Some(Mutex::new(false));
            let pool = Rc::new(Pool { shared, ..Pool::new(self.connect.clone()) });
            pools.push(Rc::downgrade(&pool));
            pool
        })
    }
}
