//! Kinkou's web app: an embedded page, and a JSON API with a route for each operation.
//!
//! ```no_run
//! let server = kinkou_serve::Server::bind("127.0.0.1:0".parse().unwrap())?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod body;
mod connections;
mod guard;
mod openapi;
mod page;
mod refusal;
mod routes;
mod state;
mod work;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use guard::Guard;
use state::ServerState;

/// A server that has its port, and does not answer yet.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    names: Vec<String>,
}

impl Server {
    /// Takes the address. Port 0 is any free one.
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        Ok(Self { address: listener.local_addr()?, listener, names: Vec::new() })
    }

    /// Also answers to this name, beside `localhost` and its own address.
    pub fn allow_host(&mut self, name: &str) {
        self.names.push(name.trim().to_lowercase());
    }

    /// Where a browser on this machine finds the page.
    pub fn url(&self) -> String {
        match self.address.ip().is_unspecified() {
            true => format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.address.port()),
            false => format!("http://{}/", self.address),
        }
    }

    /// Answers until the process ends. Each request gets as many threads as the current `rayon` pool has.
    pub fn run(self) -> io::Result<()> {
        let guard = Arc::new(Guard::new(self.address.ip(), self.names));
        let app = routes::router()
            .fallback(page::file)
            .layer(axum::middleware::from_fn_with_state(guard, guard::admit))
            .with_state(Arc::new(ServerState::new(rayon::current_num_threads())));
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            connections::accept(tokio::net::TcpListener::from_std(self.listener)?, app).await
        })
    }
}
