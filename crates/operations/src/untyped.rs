//! An operation as JSON in and JSON out, so that operations of different types can be in one list.

use kinkou_api::from_json;
use schemars::JsonSchema;
// The schemas would only add to a browser's download.
#[cfg(not(target_family = "wasm"))]
use schemars::{Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::forms::json;
use crate::{Error, Forms, FrontEnd, Length, Operation};

/// Any [`Operation`], whatever its request and its result are.
pub trait AnyOperation: Sync {
    /// Such as `poker/solve`.
    fn name(&self) -> &'static str;

    /// What it does, in a few words.
    fn summary(&self) -> &'static str;

    /// How long it may take.
    fn length(&self) -> Length;

    /// Whether it sends results before its last one.
    fn is_stream(&self) -> bool;

    /// The JSON Schema of its request.
    #[cfg(not(target_family = "wasm"))]
    fn request_schema(&self, schemas: &mut SchemaGenerator) -> Schema;

    /// The JSON Schema of its result.
    #[cfg(not(target_family = "wasm"))]
    fn result_schema(&self, schemas: &mut SchemaGenerator) -> Schema;

    /// Checks a request as far as the operation can without answering it. It gives the number of items
    /// in the work, if that is known.
    fn check_json(&self, request: &[u8]) -> Result<Option<u64>, Error>;

    /// Answers a request with its result's JSON.
    fn answer_json(&self, request: &[u8], front_end: &mut dyn FrontEnd) -> Result<String, Error>;

    /// Answers a request with its result in every form.
    fn answer_forms(&self, request: &[u8], front_end: &mut dyn FrontEnd) -> Result<Forms, Error>;
}

impl<Request, Answer> AnyOperation for Operation<Request, Answer>
where
    Request: DeserializeOwned + JsonSchema,
    Answer: Serialize + JsonSchema,
{
    fn name(&self) -> &'static str {
        self.name
    }

    fn summary(&self) -> &'static str {
        self.summary
    }

    fn length(&self) -> Length {
        self.length
    }

    fn is_stream(&self) -> bool {
        self.is_stream
    }

    #[cfg(not(target_family = "wasm"))]
    fn request_schema(&self, schemas: &mut SchemaGenerator) -> Schema {
        schemas.subschema_for::<Request>()
    }

    #[cfg(not(target_family = "wasm"))]
    fn result_schema(&self, schemas: &mut SchemaGenerator) -> Schema {
        schemas.subschema_for::<Answer>()
    }

    fn check_json(&self, request: &[u8]) -> Result<Option<u64>, Error> {
        Ok((self.check)(&from_json(request)?)?)
    }

    fn answer_json(&self, request: &[u8], front_end: &mut dyn FrontEnd) -> Result<String, Error> {
        Ok(json(&self.answer(from_json(request)?, front_end)?))
    }

    fn answer_forms(&self, request: &[u8], front_end: &mut dyn FrontEnd) -> Result<Forms, Error> {
        Ok(self.forms(&self.answer(from_json(request)?, front_end)?))
    }
}
