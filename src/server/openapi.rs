//! The OpenAPI document, made from the list of routes and the games' own types.

use enkai_games::GAMES;
use enkai_games::ledger::{self, LedgerRefused};
use enkai_games::party::{self, PartyRefused, TeamRefused};
use enkai_games::record::Flaw;
use enkai_games::refusal::Refused;
use enkai_games::schema::{Description, Schemas};
use enkai_games::table::TableRefused;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::ServerRefused;
use super::refusal::Rejection;
use super::route::{Content, Route};
use crate::room::{self, RoomRefused, evening};
use crate::sheets::SheetRefused;

/// The causes of refusal that belong to no one game.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum Reason {
    Any(Refused),
    Party(PartyRefused),
    Ledger(LedgerRefused),
    Team(TeamRefused),
    Table(TableRefused),
    Room(RoomRefused),
    Evening(evening::EveningRefused),
    File(room::file::FileRefused),
    Server(ServerRefused),
    Record(Flaw),
    Sheet(SheetRefused),
}

pub fn document() -> Value {
    let mut schemas = Schemas::default();
    schemas.seen::<Reason>();
    let frame = frame(&mut schemas);
    schemas.named.insert("Frame".to_owned(), frame);
    let mut paths = json!({});
    for route in super::routes() {
        paths[route.path][route.method.as_str().to_lowercase()] = operation(&route, &mut schemas);
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Enkai",
            "version": env!("CARGO_PKG_VERSION"),
            "description": env!("CARGO_PKG_DESCRIPTION"),
        },
        "paths": paths,
        "components": {
            "schemas": schemas.named,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    })
}

fn operation(route: &Route, schemas: &mut Schemas) -> Value {
    let refusal = Content::Json(Schemas::seen::<Rejection>).describe(schemas);
    let mut operation = json!({
        "summary": route.about,
        "security": if route.needs_token { json!([{"token": []}]) } else { json!([{}, {"token": []}]) },
        "parameters": parameters(route),
        "responses": {
            "4XX": {"description": "Refused. Nothing has changed.", "content": refusal},
            "503": {"description": "The store cannot be reached or written.", "content": refusal},
        },
    });
    if let Some(body) = &route.body {
        operation["requestBody"] = json!({"required": true, "content": body.describe(schemas)});
    }
    let success = &mut operation["responses"][route.status.to_string()];
    success["description"] = json!("Done.");
    if let Some(answer) = &route.answer {
        success["content"] = answer.describe(schemas);
    }
    operation
}

fn parameters(route: &Route) -> Vec<Value> {
    let names = route
        .path
        .split('/')
        .filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let in_path = names.map(|name| {
        let schema = if name == "number" {
            inline::<u32>()
        } else {
            inline::<String>()
        };
        json!({"name": name, "in": "path", "required": true, "schema": schema})
    });
    let query = route.query.map(|schema| schema()).unwrap_or_default();
    let required = query["required"].as_array().cloned().unwrap_or_default();
    let fields = query["properties"].as_object().into_iter().flatten();
    let in_query = fields.map(|(name, schema)| {
        json!({"name": name, "in": "query", "required": required.contains(&json!(name)), "schema": schema})
    });
    in_path.chain(in_query).collect()
}

impl Content {
    fn describe(&self, schemas: &mut Schemas) -> Value {
        let bytes = json!({"schema": {"type": "string", "format": "binary"}});
        match self {
            Self::Json(schema) => json!({"application/json": {"schema": schema(schemas)}}),
            Self::Bytes(types) => types.iter().map(|&name| (name, bytes.clone())).collect(),
            Self::Stream(name) => json!({*name: bytes}),
        }
    }
}

/// The schema of `T` with no references in it.
pub fn inline<T: JsonSchema>() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().subschema_for::<T>().to_value()
}

fn of_each_game(schemas: &mut Schemas, part: fn(Description) -> Value) -> Vec<Value> {
    GAMES
        .iter()
        .map(|game| part((game.describe)(schemas)))
        .collect()
}

/// Every command, each with the fields of the envelope beside its own.
pub fn command(schemas: &mut Schemas) -> Value {
    let mut commands = vec![
        schemas.sent::<room::Command>(),
        schemas.sent::<party::Command>(),
        schemas.sent::<ledger::Command>(),
        schemas.sent::<room::EveningCommand>(),
    ];
    commands.extend(of_each_game(schemas, |game| game.command));
    beside_each(&inline::<room::Envelope>(), &commands, schemas)
}

pub fn query(schemas: &mut Schemas) -> Value {
    let queries = of_each_game(schemas, |game| game.query);
    beside_each(&inline::<super::play::Question>(), &queries, schemas)
}

pub fn page(schemas: &mut Schemas) -> Value {
    json!({"anyOf": of_each_game(schemas, |game| game.page)})
}

/// The view, with the `state` of whichever game it names.
pub fn view(schemas: &mut Schemas) -> Value {
    let states = GAMES.iter().zip(of_each_game(schemas, |game| game.view));
    let states = states
        .map(|(game, state)| json!({"properties": {"game": {"const": game.name}, "state": state}}));
    json!({"allOf": [schemas.seen::<room::View>(), {"anyOf": states.collect::<Vec<_>>()}]})
}

/// What a socket is sent between views: a game's frame, or a bare `turn`.
fn frame(schemas: &mut Schemas) -> Value {
    let mut frames = of_each_game(schemas, |game| game.frame);
    frames.push(
        json!({"type": "object", "properties": {"type": {"const": "turn"}}, "required": ["type"]}),
    );
    json!({"allOf": [schemas.seen::<room::Timing>(), {"anyOf": frames}]})
}

/// Adds the fields of `envelope` to every variant of `unions`. The variants allow no unknown
/// field, so `allOf` would not do.
fn beside_each(envelope: &Value, unions: &[Value], schemas: &Schemas) -> Value {
    let mut variants = Vec::new();
    for union in unions {
        collect_variants(union, schemas, &mut variants);
    }
    for variant in &mut variants {
        // Serde passes over unknown fields in a variant that has none of its own.
        if variant["properties"].as_object().map(Map::len) == Some(1) {
            variant["additionalProperties"] = json!(true);
        }
        for (name, field) in envelope["properties"].as_object().into_iter().flatten() {
            variant["properties"][name] = field.clone();
        }
        if let (Some(required), Some(more)) = (
            variant["required"].as_array_mut(),
            envelope["required"].as_array(),
        ) {
            required.extend_from_slice(more);
        }
    }
    json!({"anyOf": variants})
}

fn collect_variants(schema: &Value, schemas: &Schemas, variants: &mut Vec<Value>) {
    if let Some(name) = schema["$ref"]
        .as_str()
        .and_then(|path| path.rsplit('/').next())
    {
        collect_variants(&schemas.named[name], schemas, variants);
    } else if let Some(union) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        union
            .iter()
            .for_each(|schema| collect_variants(schema, schemas, variants));
    } else if schema["properties"].is_object() && !variants.contains(schema) {
        variants.push(schema.clone());
    }
}
