//! The JSON Schema and the reference of keys and verbs, both made from the tables' own types.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::balance::{Rules, extends};
use crate::text::titled;

fn raw_schema() -> Value {
    let generator = SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<Rules>().to_value();
    // It is resolved before decoding, so no type has it.
    let description = "Another entry of this group, from which it takes every key that it does not set, but `tech` and `enabled`.";
    for group in extends::GROUPS {
        let key = json!({ "description": description, "type": "string", "x-group": group });
        schema["definitions"][titled(group)]["properties"][extends::KEY] = key;
    }
    schema
}

/// For editors. A file holds only some keys, so none is required.
pub fn schema() -> String {
    let mut schema = raw_schema();
    loosen(&mut schema);
    schema["title"] = "Ten Rounds tables".into();
    schema["properties"]["format"] = json!({ "description": "The version of the table format.", "type": "integer", "minimum": 1, "maximum": crate::balance::FORMAT });
    schema["properties"]["standalone"] =
        json!({ "description": "Leaves the shipped tables out.", "type": "boolean" });
    let text = |description: &str| json!({ "description": description, "type": "string" });
    schema["properties"]["mod"] = json!({
        "description": "What this mod is.",
        "type": "object",
        "properties": {
            "name": text("A mod replaces an installed one of the same name."),
            "version": text("Any text."),
            "author": text("Who made it."),
            "description": text("What it does, for the Mods screen."),
            "needs": { "description": "The mods that must lie beneath it.", "type": "array" },
        },
    });
    format!("{schema:#}")
}

fn loosen(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(loosen),
        Value::Object(fields) => {
            fields.values_mut().for_each(loosen);
            fields.retain(|key, value| {
                !(key == "required" && value.is_array() || key == "default" && value.is_null())
            });
            // A verb with no keys may be a bare word.
            if let Some(Value::Array(mut choices)) = fields.shift_remove("oneOf") {
                let verbs: Vec<String> = choices
                    .iter()
                    .filter_map(|it| Some(it["properties"].as_object()?.keys().next()?.clone()))
                    .collect();
                choices.extend((!verbs.is_empty()).then(|| json!({ "enum": verbs })));
                fields.insert("anyOf".into(), choices.into());
            }
            // A list of one needs no brackets, and an overlay may number the items that it changes.
            if fields.get("type").is_some_and(|kind| kind == "array")
                && let Some(item) = fields.shift_remove("items")
            {
                fields.shift_remove("type");
                let numbered = json!({ "type": "object", "patternProperties": { "^[0-9]+$": item }, "additionalProperties": false });
                fields.insert(
                    "anyOf".into(),
                    json!([{ "type": "array", "items": item }, item, numbered]),
                );
            }
        }
        _ => {}
    }
}

pub fn markdown() -> String {
    let schema = raw_schema();
    let definitions = schema["definitions"].as_object().into_iter().flatten();
    let sections = [("Top level", &schema)]
        .into_iter()
        .chain(definitions.map(|(name, it)| (name.as_str(), it)));
    sections.map(|(name, definition)| section(name, definition)).collect::<Vec<_>>().join("\n")
}

fn meaning(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

fn section(name: &str, definition: &Value) -> String {
    let mut text = format!("### {name}\n\n{}\n", meaning(definition));
    if let Some(keys) = definition["properties"].as_object() {
        text += "\n| key | value | default | meaning |\n|---|---|---|---|\n";
        for (key, schema) in keys {
            let is_required =
                definition["required"].as_array().is_some_and(|all| all.contains(&json!(key)));
            let default = match &schema["default"] {
                _ if is_required => "required".into(),
                Value::Object(fields)
                    if fields.values().all(|it| it == 0) && !fields.is_empty() =>
                {
                    "all 0".into()
                }
                Value::Null => "none".into(),
                value if *value == json!([]) || *value == json!({}) => "none".into(),
                value => format!(
                    "`{}`",
                    toml::Value::try_from(value).map(|it| it.to_string()).unwrap_or_default()
                ),
            };
            text += &format!("| `{key}` | {} | {default} | {} |\n", kind(schema), meaning(schema));
        }
    } else if let Some(choices) = definition["oneOf"].as_array() {
        text += "\n| word | keys | meaning |\n|---|---|---|\n";
        for choice in choices {
            let verb = choice["properties"].as_object().and_then(|keys| keys.iter().next());
            let (word, keys) = verb.map_or(
                (choice["const"].as_str().unwrap_or_default(), String::new()),
                |(word, keys)| (word, kind(keys)),
            );
            text += &format!("| `{word}` | {keys} | {} |\n", meaning(choice));
        }
    } else {
        text += &format!("\nWritten as: {}.\n", kind(definition));
    }
    text
}

fn kind(schema: &Value) -> String {
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        return format!("[{name}](#{})", name.to_lowercase());
    }
    if let Some(options) = schema["anyOf"].as_array().or(schema["allOf"].as_array()) {
        return options
            .iter()
            .filter(|it| it["type"] != "null")
            .map(kind)
            .collect::<Vec<_>>()
            .join(", or ");
    }
    let bound = |end: &str| schema[end].as_f64().unwrap_or_default();
    match schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default() {
        "number" => format!("{} to {}", bound("minimum"), bound("maximum")),
        "integer" => format!("whole, {} to {}", bound("minimum"), bound("maximum")),
        "boolean" => "true or false".into(),
        "array" => format!("list of {}", kind(&schema["items"])),
        "object" => match schema["patternProperties"]
            .as_object()
            .and_then(|patterns| patterns.values().next())
        {
            Some(entry) => format!("by number: {}", kind(entry)),
            None => format!("by name: {}", kind(&schema["additionalProperties"])),
        },
        _ => schema["x-group"].as_str().map_or("text".into(), |group| format!("{group} name")),
    }
}
