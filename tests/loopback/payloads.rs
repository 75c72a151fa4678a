//! The objects that Discord sends, with the fields that libraries insist on.

use serde_json::{Value, json};

pub const APPLICATION: u64 = 100_000_000_000_000_000;
pub const GUILD: u64 = 1000 << 22;
const SEND_MESSAGES: u64 = 1 << 11;
const MANAGE_GUILD: u64 = 1 << 5;
const TIME: &str = "2026-01-01T00:00:00.000000+00:00";

#[derive(Clone, Copy, Debug)]
pub struct Who {
    pub user: u64,
    pub guild: Option<u64>,
    pub locale: &'static str,
    pub manages: bool,
    /// The app is installed on their account, and not in the guild.
    pub user_installed: bool,
}

impl Who {
    pub const MEMBER: Self = Self {
        user: 11,
        guild: Some(GUILD),
        locale: "en-US",
        manages: false,
        user_installed: false,
    };
    pub const OTHER: Self = Self { user: 22, ..Self::MEMBER };
    pub const STAFF: Self = Self { user: 33, manages: true, ..Self::MEMBER };

    pub fn french(self) -> Self {
        Self { locale: "fr", ..self }
    }

    pub fn in_guild(self, guild: u64) -> Self {
        Self { guild: Some(guild), ..self }
    }
}

pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": format!("user{id}"), "discriminator": "0", "global_name": null, "avatar": null})
}

pub fn application() -> Value {
    json!({
        "id": APPLICATION.to_string(), "name": "bossmath", "description": "", "icon": null, "bot_public": true,
        "bot_require_code_grant": false, "verify_key": "", "flags": 0, "owner": user(1),
    })
}

pub fn ready(session: usize, shard: [u64; 2], url: &str) -> Value {
    json!({
        "v": 10, "user": user(APPLICATION), "guilds": [{"id": GUILD.to_string(), "unavailable": true}], "session_id": session.to_string(), "resume_gateway_url": url,
        "shard": shard, "application": {"id": APPLICATION.to_string(), "flags": 0},
    })
}

pub fn interaction(id: u64, kind: u64, data: Value, message: Option<Value>, who: &Who) -> Value {
    let owners = if who.user_installed {
        json!({"1": who.user.to_string()})
    } else {
        json!({"0": who.guild.unwrap_or(0).to_string()})
    };
    let mut payload = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data, "version": 1,
        "token": format!("interaction-{id}-{:x<180}", ""), "locale": who.locale, "channel_id": "5", "entitlements": [],
        "channel": {"id": "5", "type": u8::from(who.guild.is_none()), "name": "general", "position": 0},
        "app_permissions": SEND_MESSAGES.to_string(), "attachment_size_limit": 10 << 20, "authorizing_integration_owners": owners,
    });
    if let Some(guild) = who.guild {
        let permissions = SEND_MESSAGES | if who.manages { MANAGE_GUILD } else { 0 };
        (payload["guild_id"], payload["guild_locale"]) = (json!(guild.to_string()), json!("en-US"));
        payload["guild"] = json!({"id": guild.to_string(), "locale": "en-US", "features": []});
        payload["member"] = json!({
            "user": user(who.user), "roles": [], "deaf": false, "mute": false, "flags": 0, "joined_at": TIME, "permissions": permissions.to_string(),
        });
    } else {
        payload["user"] = user(who.user);
    }
    if let Some(message) = message {
        payload["message"] = message;
    }
    payload
}

pub fn message(id: u64, data: &Value) -> Value {
    let or = |key: &str, empty: Value| data.get(key).cloned().unwrap_or(empty);
    json!({
        "id": id.to_string(), "channel_id": "5", "author": user(APPLICATION), "content": "", "timestamp": TIME, "edited_timestamp": null,
        "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "pinned": false, "type": 20,
        "embeds": or("embeds", json!([])), "components": or("components", json!([])), "flags": or("flags", json!(0)),
    })
}

/// The command's words, then its options. A value runs to the next `name:`, or is in double quotes.
fn split(question: &str) -> (Vec<&str>, Vec<(&str, String)>) {
    let (mut path, mut options) = (Vec::new(), Vec::<(&str, String)>::new());
    for word in question.trim_start_matches('/').split(' ') {
        let in_quotes = options.last().is_some_and(|(_, value)| value.matches('"').count() == 1);
        let named = word.split_once(':').filter(|(name, _)| {
            !in_quotes && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
        });
        match (named, options.last_mut()) {
            (Some((name, value)), _) => options.push((name, value.to_owned())),
            (None, Some((_, value))) => *value += &format!(" {word}"),
            (None, None) => path.push(word),
        }
    }
    (path, options)
}

/// A value that ends in `…` is the one being typed, for autocomplete.
pub fn slash_data(commands: &[Value], question: &str, attachment: Option<Value>) -> Value {
    let (path, given) = split(question);
    let named = |list: &[Value], name: &str| {
        list.iter()
            .find(|item| item["name"] == name)
            .map(|item| item["options"].as_array().cloned().unwrap_or_default())
    };
    let declared = path
        .iter()
        .try_fold(commands.to_vec(), |list, name| named(&list, name))
        .unwrap_or_default();
    let (mut options, mut more) = (Vec::new(), Vec::new());
    for (name, text) in given {
        let Some(option) = declared.iter().find(|option| option["name"] == name && name != "more")
        else {
            more.push(if name == "more" { text } else { format!("{name}:{text}") });
            continue;
        };
        let text = text.trim_matches('"');
        options.push(match (text.strip_suffix('…'), option["type"].as_u64()) {
            (Some(typed), _) => {
                assert_eq!(option["autocomplete"], true, "{name} has no autocomplete");
                json!({"name": name, "type": 3, "value": typed, "focused": true})
            }
            (_, Some(4 | 5)) => json!({"name": name, "type": option["type"], "value": serde_json::from_str::<Value>(text).unwrap()}),
            _ => json!({"name": name, "type": 3, "value": text}),
        });
    }
    options.extend(
        (!more.is_empty()).then(|| json!({"name": "more", "type": 3, "value": more.join(" ")})),
    );
    let mut data = json!({"id": "7", "name": path[0], "type": 1});
    if let Some(attachment) = attachment {
        options.push(json!({"name": "file", "type": 11, "value": attachment["id"]}));
        data["resolved"] = json!({"attachments": {attachment["id"].as_str().unwrap(): attachment}});
    }
    data["options"] = path
        .get(1)
        .map_or(json!(options), |leaf| json!([{"name": leaf, "type": 1, "options": options}]));
    data
}
