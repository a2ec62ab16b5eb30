//! Why a request gets no result.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kinkou_operations::{Error, OverLimit, SHARED_SECONDS};
use schemars::JsonSchema;
use serde::Serialize;

/// The body of every answer whose status is not 200.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    /// The request's field that is at fault, if one is.
    field: Option<String>,
    /// What is wrong, and what would be right.
    message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, field: None, message: message.to_string() }
    }

    fn at(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }

    pub fn busy() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again in a moment")
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let unprocessable = |message| Self::new(StatusCode::UNPROCESSABLE_ENTITY, message);
        match error {
            Error::Json(error) => {
                Self { status: StatusCode::BAD_REQUEST, field: error.field, message: error.message }
            }
            Error::Input(error) => unprocessable(error.message).at(error.field),
            Error::OverLimit(OverLimit { field, most, found, unit }) => {
                let found = found.map_or(String::new(), |found| format!(", not {found}"));
                unprocessable(format!(
                    "the server takes up to {most} {unit}{found}; use the command line"
                ))
                .at(field)
            }
            Error::TooLarge { .. } => unprocessable(error.to_string()),
            // The server cancels only when the client has gone, so nobody reads that answer.
            Error::OutOfTime | Error::Cancelled => unprocessable(format!(
                "that is more than {SHARED_SECONDS} seconds of work; ask for less, or use the \
                 command line"
            )),
            Error::NoSession => {
                Self::new(StatusCode::NOT_FOUND, "the server no longer has it; start again")
                    .at("session")
            }
            Error::SessionBusy => {
                Self::new(StatusCode::CONFLICT, "another request is using it").at("session")
            }
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, axum::Json(&self)).into_response();
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, 1.into());
        }
        response
    }
}
