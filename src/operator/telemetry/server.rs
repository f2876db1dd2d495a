//! `/metrics`, `/healthz` and `/readyz`.

use std::{convert::Infallible, rc::Rc, time::Duration};

use bytes::Bytes;
use futures::stream::{self, LocalBoxStream, StreamExt};
use http::{Request, Response, StatusCode, header};
use http_body_util::{Either, Full, StreamBody};
use hyper::{body::Frame, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{net::TcpListener, sync::Notify};

use super::{metrics, seats::Seats};
use crate::operator::process::Operator;

const CONNECTIONS: usize = 128;
/// Each holds a copy of what the series say, about 200 bytes for an aggregate.
const SCRAPES: usize = 8;
/// How much of an answer, or of a request, waits in memory for a slow peer.
const BUFFER_BYTES: usize = 32 << 10;

/// The probes are answered on the operator's one thread, so an answer shows that it is not stuck.
pub async fn serve(listener: TcpListener, operator: Rc<Operator>) {
    let (connections, scrapes) = (Seats::new(CONNECTIONS), Rc::new(Seats::new(SCRAPES)));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (operator, scrapes, close) =
            (operator.clone(), scrapes.clone(), Rc::new(Notify::new()));
        let (seat, closing) = (connections.take(&close), close.clone());
        let service = service_fn(move |request| {
            seat.touch();
            let scrape = || {
                let (connection, scrape) = (seat.clone(), scrapes.take(&close));
                let parts = stream::iter(metrics::render(&operator)).map(move |text| {
                    connection.touch();
                    scrape.touch();
                    Ok(Frame::data(text.into()))
                });
                parts.boxed_local()
            };
            std::future::ready(Ok::<_, Infallible>(answer(&operator, &request, scrape)))
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        tokio::task::spawn_local(async move {
            tokio::select! {
                biased;
                () = closing.notified() => {}
                _ = connection => {}
            }
        });
        // Lets a connection that has lost its seat go before the next is taken in.
        tokio::task::yield_now().await;
    }
}

type Parts = LocalBoxStream<'static, Result<Frame<Bytes>, Infallible>>;
type Body = Either<Full<Bytes>, StreamBody<Parts>>;

fn answer<B>(
    operator: &Operator,
    request: &Request<B>,
    scrape: impl FnOnce() -> Parts,
) -> Response<Body> {
    let line = |text: &'static str| Body::Left(text.into());
    let (status, body) = match request.uri().path() {
        "/metrics" => (StatusCode::OK, Body::Right(StreamBody::new(scrape()))),
        "/readyz" if !operator.is_ready() => {
            (StatusCode::SERVICE_UNAVAILABLE, line("cannot see the aggregates or the Lease\n"))
        }
        "/healthz" | "/readyz" => (StatusCode::OK, line("ok\n")),
        _ => (StatusCode::NOT_FOUND, line("try /metrics, /healthz or /readyz\n")),
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;
    response
        .headers_mut()
        .insert(header::CONTENT_TYPE, header::HeaderValue::from_static(prometheus::TEXT_FORMAT));
    response
}
