//! The worker as a front end.

use std::sync::LazyLock;
use std::time::Duration;

use kinkou_operations::{FrontEnd, Sessions};
use kinkou_work::now;
use wasm_bindgen::prelude::*;

/// WebAssembly can address 4 GB, of which browsers may give half. The result is then copied out of it too.
const MOST_MEGABYTES: u64 = 1500;

#[wasm_bindgen]
extern "C" {
    /// The JavaScript that runs a request.
    #[wasm_bindgen(typescript_type = "{report(doing: string): void, send(json: string): void}")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn report(this: &Host, doing: &str);

    #[wasm_bindgen(method)]
    fn send(this: &Host, json: &str);
}

/// One request that is being answered.
pub struct Request<'a> {
    host: &'a Host,
    is_page: bool,
    started: Duration,
}

impl<'a> Request<'a> {
    pub fn new(host: &'a Host, is_page: bool) -> Self {
        Self { host, is_page, started: now() }
    }
}

impl FrontEnd for Request<'_> {
    /// A busy worker gets no messages, so work is cancelled by ending the worker.
    fn report(&mut self, doing: &str) -> bool {
        self.host.report(doing);
        true
    }

    fn elapsed(&self) -> Duration {
        now() - self.started
    }

    fn has_limits(&self) -> bool {
        self.is_page
    }

    fn megabytes(&self) -> Option<u64> {
        Some(MOST_MEGABYTES)
    }

    fn sessions(&self) -> &Sessions {
        static SESSIONS: LazyLock<Sessions> = LazyLock::new(Sessions::default);
        &SESSIONS
    }

    fn send(&mut self, json: String) {
        self.host.send(&json);
    }
}
