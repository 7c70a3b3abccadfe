//! The rooms of one server, and their addresses. Rooms share nothing but the table of their names.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use axum::{
    Router,
    extract::{Path, Query, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use qrcode::{QrCode, render::svg};
use serde_json::json;
use tilefall_rooms::{
    Connection,
    message::{Join, Refusal, SECRET_DIGITS, is_secret},
};

use super::{
    hosted_room::HostedRoom,
    socket::{self, Joined},
};

/// No link to a room is longer.
const LONGEST_LINK: usize = 300;

pub struct Rooms {
    by_name: Mutex<HashMap<String, Arc<HostedRoom>>>,
    most: usize,
    connections: AtomicU64,
    /// Where other devices find the page.
    address: String,
}

impl Rooms {
    pub fn routes(most: usize, address: String) -> Router {
        Router::new()
            .route("/rooms", get(describe))
            .route("/rooms/qr.svg", get(qr_code))
            .route("/rooms/{name}", get(connect))
            .with_state(Arc::new(Self {
                by_name: Mutex::default(),
                most,
                connections: AtomicU64::new(0),
                address,
            }))
    }

    fn join(self: Arc<Self>, name: String, connection: Connection, join: Join) -> Result<Joined, Refusal> {
        let mut rooms = self.table();
        let (room, is_new) = match (rooms.get(&name), join.opens) {
            (Some(room), _) => (Arc::clone(room), false),
            (None, None) => return Err(Refusal::NoRoom),
            (None, _) if rooms.len() >= self.most => return Err(Refusal::TooManyRooms),
            (None, Some(contest)) => (HostedRoom::new(contest), true),
        };
        rooms.insert(name.clone(), Arc::clone(&room));
        drop(rooms);
        let messages = room.join(connection, join)?;
        if is_new {
            let running = Arc::clone(&room).run();
            tokio::spawn(async move {
                running.await;
                self.table().remove(&name);
            });
        }
        Ok(Joined { room, connection, messages })
    }

    fn table(&self) -> MutexGuard<'_, HashMap<String, Arc<HostedRoom>>> {
        self.by_name.lock().expect("nothing panics while it holds the table")
    }
}

/// The page asks this to learn that there are rooms here.
async fn describe(State(rooms): State<Arc<Rooms>>) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (headers, json!({ "address": rooms.address }).to_string()).into_response()
}

async fn qr_code(Query(query): Query<HashMap<String, String>>) -> Response {
    let link = query.get("link").filter(|link| link.len() <= LONGEST_LINK);
    let Some(code) = link.and_then(|link| QrCode::new(link).ok()) else {
        let cause = format!("give a link of at most {LONGEST_LINK} characters\n");
        return (StatusCode::BAD_REQUEST, cause).into_response();
    };
    ([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response()
}

async fn connect(
    State(rooms): State<Arc<Rooms>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_origin(&headers) {
        return (StatusCode::FORBIDDEN, "only this server's own page may join its rooms\n").into_response();
    }
    if !is_secret(&name) {
        let cause = format!("the name of a room has {SECRET_DIGITS} hexadecimal digits\n");
        return (StatusCode::NOT_FOUND, cause).into_response();
    }
    let connection = rooms.connections.fetch_add(1, Relaxed);
    socket::serve(upgrade, move |join| rooms.join(name, connection, join))
}

/// A browser always names the page that connects. Other programs name none, and could claim any.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let origin = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    origin.zip(host).is_some_and(|((_, origin), host)| origin.eq_ignore_ascii_case(host))
}
