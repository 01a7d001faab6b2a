//! HTTP, and what keeps it bounded.
//!
//! A connection is one of the `visitors`. Its request passes the `guard`, finds its way in
//! `routes`, does its `work` on one of the `seats`, and keeps that until its `reply` is sent.

mod files;
mod guard;
mod refusal;
mod reply;
mod routes;
mod seats;
mod socket;
mod visitors;
mod work;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use plyward::CancelToken;
use plyward::any::Registry;
use tokio::time::sleep;

use self::routes::Site;
pub use self::seats::Limits;
use self::socket::Socket;
use self::visitors::{Errand, Visitors};

const MAX_CONNECTIONS: usize = 256;
/// The most that a connection buffers, which also limits the headers of a request.
const BUFFER_BYTES: usize = 64 << 10;
/// How soon to look again at something that gives no signal.
const MOMENT: Duration = Duration::from_millis(50);

/// A server that holds its port, and answers once it is [`run`](Server::run).
///
/// ```
/// use std::time::Duration;
///
/// use plyward::CancelToken;
/// use plyward_web::{Limits, Server};
///
/// let stop = CancelToken::new();
/// let server = Server::bind(0)?.stop_on(&stop);
/// println!("{}", server.url());
/// stop.cancel(); // Usually from another thread, later.
/// server.run(Limits { searches: 1, threads: 1, memory: 1 << 28, time: Duration::from_secs(60) })?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[must_use]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    registry: Registry,
    stop: CancelToken,
    patience: Duration,
}

impl Server {
    /// Listens on a port of the loopback address; 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Server {
            address: listener.local_addr()?,
            listener,
            registry: Registry::built_in(),
            stop: CancelToken::new(),
            patience: Duration::from_secs(10),
        })
    }

    /// The games to serve, in place of the built-in ones.
    pub fn registry(self, registry: Registry) -> Server {
        Server { registry, ..self }
    }

    /// Makes [`run`](Server::run) end its searches and return when the token is cancelled.
    pub fn stop_on(self, token: &CancelToken) -> Server {
        Server { stop: token.clone(), ..self }
    }

    /// How long a client may take to send a request's headers or its body, or leave a reply
    /// unread, before it is dropped. The default is 10 seconds.
    pub fn patience(self, patience: Duration) -> Server {
        Server { patience, ..self }
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until it is [stopped](Server::stop_on).
    pub fn run(self, limits: Limits) -> io::Result<()> {
        let site = Arc::new(Site::new(self.registry, limits, self.patience));
        // One thread is enough for the sockets: all real work runs on threads of its own. Dropping
        // the runtime closes every connection, which cancels its work, and waits for those threads.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            tokio::spawn(accept(tokio::net::TcpListener::from_std(self.listener)?, site));
            while !self.stop.is_cancelled() {
                sleep(MOMENT).await;
            }
            Ok(())
        })
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

async fn accept(listener: tokio::net::TcpListener, site: Arc<Site>) {
    let mut visitors = Visitors::default();
    loop {
        // Accepting fails when the process is out of files, which is as full as it can be.
        if visitors.count() < MAX_CONNECTIONS
            && let Ok((stream, _)) = listener.accept().await
        {
            let socket = Socket::new(stream, site.patience);
            visitors.add(|errand| tokio::spawn(converse(socket, errand, site.clone())));
            // A newcomer whose request is there must not be taken for an idle one.
            tokio::task::yield_now().await;
        } else if !visitors.dismiss_one().await {
            sleep(MOMENT).await;
        }
    }
}

async fn converse(socket: Socket, errand: Errand, site: Arc<Site>) {
    let answer = |request| {
        let response = site.respond(request, errand.clone());
        async move { Ok::<_, Infallible>(response.await) }
    };
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(site.patience)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(socket), service_fn(answer));
    // Whatever went wrong, its client is gone and there is nobody to tell.
    let _ = connection.await;
}
