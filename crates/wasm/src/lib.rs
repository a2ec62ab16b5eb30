//! Any operation, JSON in and JSON out, for the JavaScript in `/js`. That runs it in a worker.
//!
//! What is thrown is the JSON of a refusal: `{"field": ..., "message": ...}`.

mod host;
mod playbook;
mod refusal;

use std::time::Duration;

pub use host::Host;
use host::Request;
use kinkou_operations::Forms;
pub use playbook::Playbook;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Runs when the module is loaded.
#[wasm_bindgen(start)]
fn start() {
    kinkou_work::set_clock(|| Duration::from_secs_f64(milliseconds() / 1000.0));
    // Otherwise a panic could not be told from running out of memory, since both only trap.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Answers a request for an operation such as `poker/solve`, in a `form` such as `json`, `text` or `svg`. With
/// `is_page`, it keeps to the limits of the server, for which the page is made.
#[wasm_bindgen]
pub fn answer(
    name: &str,
    request: &str,
    form: &str,
    is_page: bool,
    host: &Host,
) -> Result<String, String> {
    let operation = kinkou_operations::find(name)
        .ok_or_else(|| refusal::json(None, format_args!("there is no operation `{name}`")))?;
    let front_end = &mut Request::new(host, is_page);
    let refuse = |error| refusal::of(error, name);
    if form == "json" {
        return operation.answer_json(request.as_bytes(), front_end).map_err(refuse);
    }
    let Forms(mut forms) = operation.answer_forms(request.as_bytes(), front_end).map_err(refuse)?;
    let text = forms
        .remove(form)
        .ok_or_else(|| refusal::json(Some("form"), format_args!("this result has no `{form}`")))?;
    Ok(if form == "text" { anstream::adapter::strip_str(&text).to_string() } else { text })
}
