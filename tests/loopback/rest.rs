//! The REST routes that a slash-command bot uses.

use axum::body::Bytes;
use axum::extract::{
    DefaultBodyLimit, FromRequest, Multipart, Path, Request, State, WebSocketUpgrade,
};
use axum::http::{StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::{Delivery, Discord, TOKEN, gateway, limits, payloads};

pub fn routes(discord: Discord) -> Router {
    let api = Router::new()
        .route("/gateway", get(gateway_address))
        .route("/gateway/bot", get(gateway_address))
        .route(
            "/users/@me",
            get(async || Json(payloads::user(payloads::APPLICATION))),
        )
        .route(
            "/applications/@me",
            get(async || Json(payloads::application())),
        )
        .route(
            "/oauth2/applications/@me",
            get(async || Json(payloads::application())),
        )
        .route("/applications/{application}/commands", put(register))
        .route(
            "/applications/{application}/guilds/{guild}/commands",
            put(register),
        )
        .route("/interactions/{id}/{token}/callback", post(callback))
        .route("/webhooks/{application}/{token}", post(webhook))
        .route(
            "/webhooks/{application}/{token}/messages/@original",
            patch(webhook),
        );
    Router::new()
        .nest("/api/v10", api)
        .route("/gateway", get(connect))
        .route("/gateway/", get(connect))
        .route("/attachments/{id}", get(download))
        .layer(middleware::from_fn_with_state(discord.clone(), screen))
        .layer(DefaultBodyLimit::disable())
        .with_state(discord)
}

/// Logs each request, and answers it with a planned fault or for a wrong token.
async fn screen(State(discord): State<Discord>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let planned = {
        let mut state = discord.state();
        if !(state.under_load && path.ends_with("/callback")) {
            state.log.push(format!("{} {path}", request.method()));
        }
        state
            .faults
            .iter_mut()
            .find(|fault| fault.times > 0 && path.contains(fault.path_part))
            .map(|fault| {
                fault.times -= 1;
                fault.status
            })
    };
    let wrong_token = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given != format!("Bot {TOKEN}"));
    match planned.or(wrong_token.then_some(401)) {
        Some(status) => (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({"message": "planned", "code": 0, "retry_after": 0.3})),
        )
            .into_response(),
        None => next.run(request).await,
    }
}

async fn gateway_address(State(discord): State<Discord>) -> Json<Value> {
    let remaining = if discord.state().identifies_used_up {
        0
    } else {
        1000
    };
    let limit = json!({"total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1});
    Json(json!({"url": discord.gateway_url(), "shards": 1, "session_start_limit": limit}))
}

async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    if discord.state().gateway_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| gateway::serve(discord, socket))
}

async fn download(
    State(discord): State<Discord>,
    Path(id): Path<String>,
) -> Result<Vec<u8>, StatusCode> {
    let delay = discord.state().download_delay;
    tokio::time::sleep(delay).await;
    discord
        .state()
        .attachments
        .get(&id)
        .cloned()
        .ok_or(StatusCode::NOT_FOUND)
}

async fn register(
    State(discord): State<Discord>,
    Json(mut commands): Json<Vec<Value>>,
) -> Json<Vec<Value>> {
    let mut state = discord.state();
    state.violations.extend(limits::of_commands(&commands));
    for command in &mut commands {
        let (id, application) = (
            discord.next_id().to_string(),
            payloads::APPLICATION.to_string(),
        );
        (
            command["id"],
            command["application_id"],
            command["version"],
            command["type"],
        ) = (json!(id), json!(application), json!("1"), json!(1));
    }
    state.commands.clone_from(&commands);
    Json(commands)
}

async fn body(request: Request) -> (Value, Vec<(String, Vec<u8>)>) {
    if !request.headers()["content-type"]
        .as_bytes()
        .starts_with(b"multipart")
    {
        return (
            serde_json::from_slice(&Bytes::from_request(request, &()).await.unwrap()).unwrap(),
            Vec::new(),
        );
    }
    let (mut json, mut files) = (Value::Null, Vec::new());
    let mut form = Multipart::from_request(request, &()).await.unwrap();
    while let Some(field) = form.next_field().await.unwrap() {
        match field.file_name().map(str::to_owned) {
            Some(name) => files.push((name, field.bytes().await.unwrap().to_vec())),
            None => json = serde_json::from_slice(&field.bytes().await.unwrap()).unwrap(),
        }
    }
    (json, files)
}

fn deliver(discord: &Discord, token: &str, delivery: Delivery) {
    let id: u64 = token.split('-').nth(1).unwrap().parse().unwrap();
    let mut state = discord.state();
    if !state.under_load {
        state.violations.extend(limits::of_delivery(&delivery));
    }
    let listener = if matches!(delivery.kind, Some(5 | 6)) {
        state.listeners.get(&id).cloned()
    } else {
        state.listeners.remove(&id)
    };
    match listener {
        Some(listener) => drop(listener.send(delivery)),
        None => state.violations.push("answered twice".to_owned()),
    }
}

async fn callback(
    State(discord): State<Discord>,
    Path((id, token)): Path<(String, String)>,
    uri: Uri,
    request: Request,
) -> Response {
    let (mut json, files) = body(request).await;
    let data = json["data"].take();
    let wants_receipt = uri
        .query()
        .is_some_and(|query| query.contains("with_response=1"));
    let receipt = wants_receipt.then(|| json!({"interaction": {"id": id, "type": 2}, "resource": {"type": 4, "message": discord.message(&json!({}))}}));
    deliver(
        &discord,
        &token,
        Delivery {
            kind: json["type"].as_u64(),
            data,
            files,
        },
    );
    receipt.map_or(StatusCode::NO_CONTENT.into_response(), |receipt| {
        Json(receipt).into_response()
    })
}

async fn webhook(
    State(discord): State<Discord>,
    Path((_, token)): Path<(String, String)>,
    request: Request,
) -> Json<Value> {
    let (data, files) = body(request).await;
    let message = discord.message(&data);
    deliver(
        &discord,
        &token,
        Delivery {
            kind: None,
            data,
            files,
        },
    );
    Json(message)
}
