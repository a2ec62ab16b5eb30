//! Why a request gets no result.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kinkou_api::{BadJson, InputError};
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

    pub fn at(self, field: impl Display) -> Self {
        Self { field: Some(field.to_string()), ..self }
    }

    pub fn beyond(field: &str, limit: impl Display) -> Self {
        let message = format_args!("the server takes up to {limit}; use the command line");
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message).at(field)
    }

    pub fn busy() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again in a moment")
    }
}

/// Refuses a field that asks for more than the server takes.
pub fn limit<T: PartialOrd + Display>(
    field: &str,
    size: T,
    most: T,
    unit: &str,
) -> Result<(), Refusal> {
    match size > most {
        true => Err(Refusal::beyond(field, format_args!("{most} {unit}, not {size}"))),
        false => Ok(()),
    }
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, error.message).at(error.field)
    }
}

impl From<BadJson> for Refusal {
    fn from(error: BadJson) -> Self {
        Self { status: StatusCode::BAD_REQUEST, field: error.field, message: error.message }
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
