//! Accepts connections, and lets go of those that say nothing.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::{Server, guard};

/// For a request's head to arrive, and so also for an idle connection.
const HEAD_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_HEAD_BYTES: usize = 64 << 10;
/// After this much silence the system asks whether the phone is still there.
const KEEPALIVE: Duration = Duration::from_secs(60);
/// Left to itself the system would hold megabytes for each phone that has stopped reading.
const SEND_BUFFER_BYTES: usize = 128 << 10;
/// For requests under way to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// Serves until `stop` is ready.
pub async fn serve(mut listener: TcpListener, server: Arc<Server>, stop: impl Future<Output = ()>) {
    let router = super::router(server);
    let stopping = watch::Sender::new(());
    let accepting = async {
        loop {
            let (stream, peer) = Listener::accept(&mut listener).await;
            tokio::spawn(converse(stream, peer, router.clone(), stopping.subscribe()));
        }
    };
    tokio::select! {
        () = accepting => {}
        () = stop => {}
    }
    stopping.send_replace(());
    tokio::time::timeout(GRACE, stopping.closed()).await.ok();
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    stream.set_nodelay(true).ok();
    let keepalive = TcpKeepalive::new().with_time(KEEPALIVE);
    let socket = SockRef::from(&stream);
    socket.set_tcp_keepalive(&keepalive).ok();
    socket.set_send_buffer_size(SEND_BUFFER_BYTES).ok();

    let router = TowerToHyperService::new(router);
    let route = |request| router.call(request);
    let service = service_fn(|request| guard::watch(peer.ip(), request, route));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
