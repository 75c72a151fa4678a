//! The REST routes that a slash-command bot uses.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::{
    DefaultBodyLimit, FromRequest, Multipart, Path, Request, State, WebSocketUpgrade,
};
use axum::http::{StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::{Delivery, Discord, Stall, TOKEN, gateway, limits, payloads};

pub fn routes(discord: Discord) -> Router {
    let api = Router::new()
        .route("/gateway", get(gateway_address))
        .route("/gateway/bot", get(gateway_address))
        .route("/users/@me", get(async || Json(payloads::user(payloads::APPLICATION))))
        .route("/applications/@me", get(application))
        .route("/oauth2/applications/@me", get(async || Json(payloads::application())))
        .route("/applications/{application}/commands", get(listed).put(register))
        .route("/applications/{application}/guilds/{guild}/commands", get(listed).put(register))
        .route("/interactions/{id}/{token}/callback", post(callback))
        .route("/webhooks/{application}/{token}", post(webhook))
        .route("/webhooks/{application}/{token}/messages/@original", patch(webhook));
    Router::new()
        .nest("/api/v10", api)
        .route("/gateway", get(connect))
        .route("/gateway/", get(connect))
        .route("/resume", get(connect))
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
            if let Some(agent) = request.headers().get("user-agent") {
                state.user_agent = agent.to_str().unwrap().to_owned();
            }
        }
        state.faults.iter_mut().find(|fault| fault.times > 0 && path.contains(fault.path_part)).map(
            |fault| {
                fault.times -= 1;
                fault.status
            },
        )
    };
    let wrong_token = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given != format!("Bot {TOKEN}"));
    match planned.or(wrong_token.then_some(401)) {
        Some(status) => (StatusCode::from_u16(status).unwrap(), Json(refusal())).into_response(),
        None => next.run(request).await,
    }
}

/// Discord's explanations of a 400 may quote what was sent.
fn refusal() -> Value {
    let error = json!({"code": "PLANNED_ERROR", "message": "Quoted text is not allowed."});
    let errors = json!({"embeds": {"0": {"title": {"_errors": [error]}}}});
    json!({"message": "planned", "code": 0, "retry_after": 0.02, "errors": errors})
}

async fn application(State(discord): State<Discord>) -> Json<Value> {
    let mut application = payloads::application();
    application["interactions_endpoint_url"] = json!(discord.state().endpoint_url);
    application["privacy_policy_url"] = json!(discord.state().privacy_policy_url);
    Json(application)
}

async fn gateway_address(State(discord): State<Discord>) -> Json<Value> {
    let (spent, reset_in) = {
        let state = discord.state();
        (state.identifies_spent, state.identifies_reset_in.as_millis())
    };
    let limit = json!({"total": 1000, "remaining": 1000 - spent, "reset_after": reset_in, "max_concurrency": 1});
    Json(json!({"url": discord.gateway_url(), "shards": 1, "session_start_limit": limit}))
}

async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    if discord.state().gateway_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let stall = discord.state().stalls.pop();
    if stall == Some(Stall::Upgrade) {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(move |socket| gateway::serve(discord, socket, stall))
}

async fn download(
    State(discord): State<Discord>,
    Path(id): Path<String>,
) -> Result<Vec<u8>, StatusCode> {
    while discord.state().holds_downloads {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    discord.state().attachments.get(&id).cloned().ok_or(StatusCode::NOT_FOUND)
}

type Ids = Path<HashMap<String, u64>>;

async fn listed(State(discord): State<Discord>, Path(ids): Ids) -> Json<Vec<Value>> {
    let listed = discord.state().listed.get(&ids.get("guild").copied()).cloned();
    Json(listed.unwrap_or_default())
}

async fn register(
    State(discord): State<Discord>,
    Path(ids): Ids,
    Json(mut commands): Json<Vec<Value>>,
) -> Json<Vec<Value>> {
    let mut state = discord.state();
    state.violations.extend(limits::of_commands(&commands));
    for command in &mut commands {
        let (id, application) = (discord.next_id().to_string(), payloads::APPLICATION.to_string());
        (command["id"], command["application_id"], command["version"], command["type"]) =
            (json!(id), json!(application), json!("1"), json!(1));
    }
    if !commands.is_empty() {
        state.commands.clone_from(&commands);
    }
    state.listed.insert(ids.get("guild").copied(), commands.clone());
    Json(commands)
}

type Files = Vec<(String, Vec<u8>)>;

async fn body(request: Request) -> (Value, Files) {
    if !request.headers()["content-type"].as_bytes().starts_with(b"multipart") {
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

fn deliver(discord: &Discord, token: &str, kind: Option<u64>, data: Value, files: Files) {
    let interaction: u64 = token.split('-').nth(1).unwrap().parse().unwrap();
    let mut state = discord.state();
    let Some(listener) = state.listeners.remove(&interaction) else {
        return state.violations.push("answered twice".to_owned());
    };
    let source = listener.source.clone();
    let delivery = Delivery { kind, data, files, interaction, source, user: listener.user };
    if !state.under_load {
        state.violations.extend(limits::of_delivery(&delivery));
    }
    drop(listener.deliveries.send(delivery));
    if matches!(kind, Some(5 | 6)) {
        state.listeners.insert(interaction, listener);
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
    let wants_receipt = uri.query().is_some_and(|query| query.contains("with_response=1"));
    let receipt = wants_receipt.then(|| json!({"interaction": {"id": id, "type": 2}, "resource": {"type": 4, "message": discord.message(&json!({}))}}));
    deliver(&discord, &token, json["type"].as_u64(), data, files);
    if std::mem::take(&mut discord.state().loses_next_response) {
        return (StatusCode::BAD_REQUEST, Json(json!({"code": 40060}))).into_response();
    }
    receipt.map_or(StatusCode::NO_CONTENT.into_response(), |receipt| Json(receipt).into_response())
}

async fn webhook(
    State(discord): State<Discord>,
    Path((_, token)): Path<(String, String)>,
    request: Request,
) -> Json<Value> {
    let (data, files) = body(request).await;
    let message = discord.message(&data);
    deliver(&discord, &token, None, data, files);
    Json(message)
}
