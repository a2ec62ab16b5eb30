//! A route for each operation, and the server's own two.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::routing::{get, post};

use crate::openapi::{self, JSON};
use crate::refusal::Refusal;
use crate::state::ServerState;
use crate::work;

pub fn router() -> Router<Arc<ServerState>> {
    let mut router = Router::new();
    for &operation in kinkou_operations::ALL {
        let answer = move |State(server), request: Request| work::serve(server, operation, request);
        router = router.route(&openapi::path(operation), post(answer));
    }
    let description = openapi::description();
    let status = async |State(server): State<Arc<ServerState>>| axum::Json(server.status());
    let wrong_method = "the API takes POST, except for /api/status and /api/openapi.json";
    router
        .route("/api/openapi.json", get(async || ([(header::CONTENT_TYPE, JSON)], description)))
        .route("/api/status", get(status))
        .method_not_allowed_fallback(async move || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, wrong_method)
        })
}
