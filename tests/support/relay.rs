//! A loopback TCP relay in front of the API server. Unlike the proxy it leaves TLS and HTTP/2 alone,
//! so it sees connections and bytes, and no requests.

use std::{
    fs,
    future::pending,
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    runtime::{Builder, Runtime},
};

use crate::control_plane::ControlPlane;

#[derive(Default)]
struct Counts {
    accepted: AtomicUsize,
    open: AtomicUsize,
    most_open: AtomicUsize,
    received: AtomicUsize,
    /// The connections that are numbered below this carry no more answers.
    silenced: AtomicUsize,
}

pub struct Relay {
    /// Leads through the relay.
    pub kubeconfig: PathBuf,
    counts: Arc<Counts>,
    /// Its own, so that it goes on while the caller blocks.
    runtime: Option<Runtime>,
}

impl Relay {
    /// For the user of this kubeconfig of the control plane.
    pub fn start(plane: &ControlPlane, kubeconfig: &str) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let read = |name| fs::read_to_string(plane.file(name)).unwrap();
        let (own, server) = (listener.local_addr().unwrap(), read("server"));
        let server = server.trim().trim_start_matches("https://").to_owned();
        let path = plane.file(&format!("relay-{}", own.port()));
        fs::write(&path, read(kubeconfig).replace(&server, &own.to_string())).unwrap();

        let runtime = Builder::new_multi_thread().worker_threads(1).enable_io().build().unwrap();
        let counts = Arc::<Counts>::default();
        runtime.spawn(accept(listener, server, counts.clone()));
        Self { kubeconfig: path, counts, runtime: Some(runtime) }
    }

    pub fn connections_made(&self) -> usize {
        self.counts.accepted.load(Relaxed)
    }

    pub fn connections_open(&self) -> usize {
        self.counts.open.load(Relaxed)
    }

    /// The most that have been open at once.
    pub fn most_connections(&self) -> usize {
        self.counts.most_open.load(Relaxed)
    }

    /// All that the API server has sent.
    pub fn bytes_received(&self) -> usize {
        self.counts.received.load(Relaxed)
    }

    /// The present connections go dead for good, and stay open. New ones work.
    pub fn silence_connections(&self) {
        self.counts.silenced.store(self.connections_made(), Relaxed);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.runtime.take().unwrap().shutdown_background();
    }
}

async fn accept(listener: std::net::TcpListener, server: String, counts: Arc<Counts>) {
    let listener = TcpListener::from_std(listener).unwrap();
    while let Ok((client, _)) = listener.accept().await {
        let (server, counts) = (server.clone(), counts.clone());
        tokio::spawn(async move {
            counts.most_open.fetch_max(counts.open.fetch_add(1, Relaxed) + 1, Relaxed);
            let _ = carry(client, &server, &counts).await;
            counts.open.fetch_sub(1, Relaxed);
        });
    }
}

async fn carry(mut client: TcpStream, server: &str, counts: &Counts) -> io::Result<()> {
    let number = counts.accepted.fetch_add(1, Relaxed);
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((mut asked, mut answered), (mut from, mut to)) = (client.split(), server.split());
    let answers = async {
        let mut buffer = vec![0; 64 << 10];
        loop {
            let count = from.read(&mut buffer).await?;
            if number < counts.silenced.load(Relaxed) {
                return pending().await;
            } else if count == 0 {
                return Ok(());
            }
            counts.received.fetch_add(count, Relaxed);
            answered.write_all(&buffer[..count]).await?;
        }
    };
    tokio::select! {
        ended = answers => ended,
        ended = tokio::io::copy(&mut asked, &mut to) => ended.map(drop),
    }
}
