//! A small HTTP server on loopback, for whatever a controller fetches from.

use std::{
    convert::Infallible,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bytes::Bytes;
use http::{Request, Response, header};
use http_body_util::{BodyExt, Full};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

pub type Answer = Response<Full<Bytes>>;

pub fn answer(status: u16, content_type: &str, body: impl Into<Bytes>) -> Answer {
    let head = Response::builder().status(status).header(header::CONTENT_TYPE, content_type);
    head.body(Full::new(body.into())).unwrap()
}

pub struct HttpServer {
    pub address: SocketAddr,
    is_down: Arc<AtomicBool>,
}

impl HttpServer {
    pub async fn start(handle: impl Fn(Request<Bytes>) -> Answer + Send + Sync + 'static) -> Self {
        Self::start_at("127.0.0.1:0", handle).await
    }

    /// It serves until the test ends.
    pub async fn start_at(
        address: &str,
        handle: impl Fn(Request<Bytes>) -> Answer + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind(address).await.unwrap();
        let server = Self { address: listener.local_addr().unwrap(), is_down: Arc::default() };
        let shared = Arc::new((handle, server.is_down.clone()));
        let service = service_fn(move |request: Request<Incoming>| {
            let shared = shared.clone();
            async move {
                let (head, body) = request.into_parts();
                let body = body.collect().await.unwrap_or_default().to_bytes();
                Ok::<_, Infallible>(match &*shared {
                    (_, is_down) if is_down.load(Ordering::SeqCst) => answer(503, "text/plain", ""),
                    (handle, _) => handle(Request::from_parts(head, body)),
                })
            }
        });
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let stream = TokioIo::new(stream);
                tokio::spawn(http1::Builder::new().serve_connection(stream, service.clone()));
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// While it is down it answers 503.
    pub fn set_down(&self, is_down: bool) {
        self.is_down.store(is_down, Ordering::SeqCst);
    }
}
