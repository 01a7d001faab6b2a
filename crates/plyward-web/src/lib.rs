//! The local server behind `plyward serve`: the analysis board and its JSON API.
//!
//! A request passes the `guard`, is read as a `question`, takes a seat in the `pool` if it needs a
//! search, and is answered in `api`. The page itself is in `assets/`, and is built in by `page`.

mod api;
mod guard;
mod page;
mod pool;
mod positions;
mod question;
mod refusal;
mod stream;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::serve::ListenerExt;

/// The most that a server spends.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How many searches run at once; at least one.
    pub searches: usize,
    /// The threads of one search.
    pub threads: usize,
    /// The bytes that the tables of all searches share.
    pub memory: usize,
    /// The longest that one request may think.
    pub time: Duration,
}

/// A server that holds its port, and answers once it is [`run`](Server::run).
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Listens on a port of the loopback address; 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Server { address: listener.local_addr()?, listener })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn run(self, limits: Limits) -> io::Result<()> {
        let routes = guard::protect(page::routes().merge(api::routes(limits)));
        // One thread is enough for the sockets: all real work runs on threads of its own.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|socket| {
                // Without it, streamed reports are only a little later.
                let _ = socket.set_nodelay(true);
            });
            axum::serve(listener, routes).await
        })
    }
}
