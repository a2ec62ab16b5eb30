//! `kinkou serve`.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use clap::Args;
use kinkou_serve::Server;

use crate::failure::Failure;
use crate::output;
use crate::sink::Sink;

#[derive(Args)]
pub struct Serve {
    /// The port; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8620)]
    port: u16,
    /// The address to listen on. Anyone who can reach it may use the server
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,
    /// Also answer to this name, beside localhost and the address; may be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    match text {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => text.parse().map_err(|_| "write an IP address, such as 127.0.0.1, ::1 or 0.0.0.0"),
    }
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        let address = SocketAddr::new(self.host, self.port);
        let mut server = Server::bind(address).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrNotAvailable => {
                Failure::bad_input("--host", "this machine does not have that address")
            }
            _ => Failure::bad_input(
                "--port",
                format_args!("cannot listen on {address}: {cause}; try --port 0"),
            ),
        })?;
        self.allow_host.iter().for_each(|name| server.allow_host(name));
        Sink::stdout(false).say(&format!("{}\n", server.url()))?;
        if !self.host.is_loopback() {
            output::note(
                "there is no login, so anyone who can reach this address may use the server",
            );
        }
        server.run().map_err(Failure::Serve)
    }
}
