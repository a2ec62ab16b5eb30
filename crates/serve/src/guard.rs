//! Keeps other sites away from the server, and other code out of the page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::refusal::Refusal;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

pub struct Guard {
    address: IpAddr,
    names: Vec<String>,
}

impl Guard {
    pub fn new(address: IpAddr, mut names: Vec<String>) -> Self {
        names.push("localhost".to_owned());
        Self { address, names }
    }

    /// Whether a request's Host names this server. Another site can point a name of its own at this
    /// machine (DNS rebinding), so only known names pass. Any port does, since a tunnel changes it.
    fn is_own(&self, host: &str) -> bool {
        let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
            return false;
        };
        match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() || ip == self.address || self.address.is_unspecified() => {
                true
            }
            _ => self.names.iter().any(|name| name.eq_ignore_ascii_case(authority.host())),
        }
    }

    fn check(&self, request: &Request) -> Result<(), &'static str> {
        let all =
            |name| request.headers().get_all(name).iter().map(|value| value.to_str().unwrap_or(""));
        let host = match all(header::HOST).collect::<Vec<_>>()[..] {
            [host] if self.is_own(host) => host,
            _ => {
                return Err(
                    "the Host is not this server's; start it with --allow-host to add a name",
                );
            }
        };
        let is_same = |origin: &str| {
            let rest = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
            rest.is_some_and(|rest| rest.eq_ignore_ascii_case(host))
        };
        all(header::ORIGIN).all(is_same).then_some(()).ok_or("the Origin is not this server's")
    }
}

pub async fn admit(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.check(&request) {
        Ok(()) => next.run(request).await,
        Err(problem) => Refusal::new(StatusCode::FORBIDDEN, problem).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
