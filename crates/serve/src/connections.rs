//! Accepts connections, and closes those that are idle.

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::body::PATIENCE;

/// Answers for ever. It stands in for `axum::serve`, which has no way to set a time limit.
pub async fn accept(mut listener: TcpListener, app: Router) -> ! {
    let mut http = http1::Builder::new();
    // The time runs from when a connection opens, or its last answer ends, until a request's head is in.
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        // Otherwise TCP would hold a short last chunk back, waiting for more to send with it.
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(app.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}
