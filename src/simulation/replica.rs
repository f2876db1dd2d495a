//! One operator process, which can be paused and killed.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    pin::pin,
    rc::Rc,
    task::{Poll, Waker},
};

use tokio::{
    sync::Notify,
    task::{JoinHandle, LocalSet, spawn_local},
};

use super::server::Server;
use crate::{
    cluster::{Client, Cluster},
    operator::{Operator, Settings},
};

#[derive(Default)]
struct Signals {
    is_paused: Cell<bool>,
    waker: RefCell<Option<Waker>>,
    terminate: Notify,
}

/// Dropping it is a kill.
pub struct Replica {
    operator: Rc<Operator>,
    signals: Rc<Signals>,
    process: JoinHandle<()>,
}

impl Replica {
    pub fn start(server: &Server, number: usize, settings: Settings) -> Self {
        let config = kube::Config::new("http://model.invalid".parse().unwrap());
        let connect = Rc::new(server.connector(number));
        let client =
            Client::connected_by(connect, config, settings.runtime.read_timeout()).unwrap();
        let (operator, signals) =
            (Operator::new(Cluster::new(client), settings).unwrap(), Rc::<Signals>::default());
        let (running, own) = (operator.clone(), signals.clone());
        let process = spawn_local(async move {
            // Its tasks live in a set of their own, so that none runs while that is not polled.
            let tasks = LocalSet::new();
            let mut run = pin!(tasks.run_until(running.run(own.terminate.notified())));
            poll_fn(|cx| {
                own.waker.replace(Some(cx.waker().clone()));
                if own.is_paused.get() { Poll::Pending } else { run.as_mut().poll(cx) }
            })
            .await;
        });
        Self { operator, signals, process }
    }

    pub fn is_paused(&self) -> bool {
        self.signals.is_paused.get()
    }

    pub fn leads(&self) -> bool {
        !self.is_paused() && self.operator.leader().is_some()
    }

    pub fn set_paused(&self, is_paused: bool) {
        self.signals.is_paused.set(is_paused);
        self.signals.waker.take().into_iter().for_each(Waker::wake);
    }

    pub async fn terminate(&mut self) {
        self.set_paused(false);
        self.signals.terminate.notify_one();
        (&mut self.process).await.unwrap();
    }
}

impl Drop for Replica {
    fn drop(&mut self) {
        self.process.abort();
    }
}
