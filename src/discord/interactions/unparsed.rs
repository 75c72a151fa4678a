//! Interactions that serenity cannot parse, which it would drop without an answer. One odd field is
//! enough, however little it matters here, so they are rebuilt from the fields that we read.

use std::sync::Arc;

use serde_json::{Map, Value, json};
use serenity::all::{Interaction, Message};

use super::bot::Bot;
use super::exchange::{Address, Exchange};
use crate::answer::Problem;
use crate::i18n::{Language, say};

const AUTOCOMPLETE: u64 = 4;
const SUBCOMMAND: u64 = 1;
const ROW: u64 = 1;
/// Stands for an id that serenity insists on and we never read.
const ANY_ID: &str = "1";

pub fn mend(payload: &Value) -> Option<Interaction> {
    let mended = serde_json::from_value(essentials(payload)).ok();
    let cause = serde_json::from_value::<Interaction>(payload.clone()).err();
    tracing::warn!(
        kind = payload["type"].as_u64(),
        cause = cause.map(|cause| without_values(&cause.to_string())),
        mended = mended.is_some(),
        "an interaction could not be parsed"
    );
    mended
}

/// Apologises for an interaction that cannot be rebuilt. Gives `None` if it does not even say where
/// to reply.
pub async fn apologise(bot: &Arc<Bot>, payload: &Value) -> Option<()> {
    let address = Address {
        id: payload["id"].as_str()?.parse().ok()?,
        application: payload["application_id"].as_str()?.parse().ok()?,
        token: payload["token"].as_str()?,
        guild: payload["guild_id"].as_str().and_then(|id| id.parse().ok()),
        locale: payload["locale"].as_str().unwrap_or_default(),
        message: None,
    };
    let mut exchange = Exchange::new(bot, address);
    if payload["type"] == AUTOCOMPLETE {
        exchange.suggest_nothing().await;
    } else {
        let language = Language::of_locale(address.locale);
        let fault = Problem::fault(say!("fault"));
        exchange.refuse_in(language, fault).await;
    }
    Some(())
}

/// Removes the value that a serde error quotes, since a user may have typed it and it must not be
/// logged.
fn without_values(error: &str) -> String {
    match (error.split_once('"'), error.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) => format!("{before}\"…\"{after}"),
        _ => error.to_owned(),
    }
}

/// Copies into `base` those of `keys` that `source` has a value for.
fn with(mut base: Value, source: &Value, keys: &[&str]) -> Value {
    for key in keys.iter().filter(|key| !source[key].is_null()) {
        base[key] = source[key].clone();
    }
    base
}

fn each(list: &Value, rebuild: impl Fn(&Value) -> Value) -> Value {
    match list {
        Value::Array(items) => items.iter().map(rebuild).collect(),
        Value::Null => json!([]),
        past_mending => past_mending.clone(),
    }
}

fn essentials(payload: &Value) -> Value {
    let base = json!({
        "data": data(&payload["data"]), "version": 1, "channel_id": ANY_ID, "locale": "",
        "app_permissions": "0", "entitlements": [], "attachment_size_limit": 0,
        "authorizing_integration_owners": owners(&payload["authorizing_integration_owners"]),
    });
    let keys = ["id", "application_id", "type", "token", "guild_id", "locale"];
    let mut rebuilt = with(base, payload, &keys);
    let member = &payload["member"];
    if member.is_object() {
        let base = json!({
            "user": user(&member["user"]), "permissions": "0",
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        });
        rebuilt["member"] = with(base, member, &["permissions"]);
    } else {
        rebuilt["user"] = user(&payload["user"]);
    }
    if payload["message"].is_object() {
        rebuilt["message"] = message(&payload["message"]);
    }
    rebuilt
}

fn user(user: &Value) -> Value {
    with(json!({"username": ""}), user, &["id", "username"])
}

/// Key "0" is the server's install, and "1" the user's.
fn owners(owners: &Value) -> Value {
    with(json!({}), owners, &["0", "1"])
}

fn data(data: &Value) -> Value {
    let files = data["resolved"]["attachments"].as_object().into_iter();
    let files: Map<String, Value> =
        files.flatten().map(|(id, file)| (id.clone(), attachment(file))).collect();
    let base = json!({
        "id": ANY_ID, "type": 1, "resolved": {"attachments": files},
        "options": each(&data["options"], option),
        "components": each(&data["components"], form_row),
    });
    let keys = ["name", "type", "custom_id", "component_type", "values"];
    with(base, data, &keys)
}

fn attachment(file: &Value) -> Value {
    let keys = ["id", "filename", "size", "url"];
    with(json!({"proxy_url": ""}), file, &keys)
}

/// Discord's documentation lets a subcommand come without `options`; serenity requires them.
fn option(given: &Value) -> Value {
    let mut rebuilt = with(json!({}), given, &["name", "type", "value", "focused"]);
    if given["type"] == SUBCOMMAND {
        rebuilt["options"] = each(&given["options"], option);
    }
    rebuilt
}

fn form_row(row: &Value) -> Value {
    let input = |input: &Value| with(json!({}), input, &["type", "custom_id", "value"]);
    json!({"type": ROW, "components": each(&row["components"], input)})
}

fn control_row(row: &Value) -> Value {
    let choice = |choice: &Value| with(json!({"label": ""}), choice, &["value"]);
    let control = |control: &Value| {
        let base = json!({"style": 1, "options": each(&control["options"], choice)});
        with(base, control, &["type", "custom_id"])
    };
    json!({"type": ROW, "components": each(&row["components"], control)})
}

fn message(message: &Value) -> Value {
    let embed = |embed: &Value| {
        let mut rebuilt = with(json!({}), embed, &["title", "description"]);
        if embed["footer"].is_object() {
            rebuilt["footer"] = with(json!({}), &embed["footer"], &["text"]);
        }
        rebuilt
    };
    let mut base = json!(Message::default());
    base["embeds"] = each(&message["embeds"], embed);
    base["components"] = each(&message["components"], control_row);
    with(base, message, &["id", "flags"])
}
