//! The OpenAPI description of the routes, which is made from the list of operations.

use kinkou_operations::AnyOperation;
use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::refusal::Refusal;
use crate::state::ServerStatus;

pub const JSON: &str = "application/json";
const JSON_LINES: &str = "application/x-ndjson";

pub fn path(operation: &dyn AnyOperation) -> String {
    format!("/api/{}", operation.name())
}

pub fn media_type(operation: &dyn AnyOperation) -> &'static str {
    if operation.is_stream() { JSON_LINES } else { JSON }
}

pub fn description() -> String {
    let settings = SchemaSettings::draft2020_12()
        .with(|settings| settings.definitions_path = "/components/schemas".into());
    // They differ in that a field with a default is optional in a request, but always there in a result.
    let mut requests = settings.clone().for_deserialize().into_generator();
    let mut results = settings.for_serialize().into_generator();
    let mut paths = Map::new();
    for &operation in kinkou_operations::ALL {
        let request = operation.request_schema(&mut requests);
        let result = operation.result_schema(&mut results);
        let post = json!({
            "operationId": operation.name().replace(['/', '-'], "_"),
            "summary": operation.summary(),
            "requestBody": {"required": true, "content": {JSON: {"schema": request}}},
            "responses": responses(media_type(operation), result, &mut results),
        });
        paths.insert(path(operation), json!({"post": post}));
    }
    let status = responses(JSON, results.subschema_for::<ServerStatus>(), &mut results);
    let get = json!({"operationId": "status", "summary": "Say what the server is doing", "responses": status});
    paths.insert("/api/status".to_owned(), json!({"get": get}));

    let mut schemas = results.take_definitions(true);
    schemas.extend(requests.take_definitions(true));
    let description = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Kinkou",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Equilibria of push/fold poker, janken and oligopoly. Requests and results are those of the command line.",
        },
        "paths": paths,
        "components": {"schemas": schemas},
    });
    format!("{description:#}\n")
}

fn responses(media_type: &str, result: Schema, schemas: &mut SchemaGenerator) -> Value {
    json!({
        "200": {"description": "The result", "content": {media_type: {"schema": result}}},
        "default": {
            "description": "Bad input (400, 422), a limit (408, 413, 422, 503), or a foreign site (403)",
            "content": {JSON: {"schema": schemas.subschema_for::<Refusal>()}},
        },
    })
}
