//! One WebSocket to a room.

use std::{error::Error, sync::Arc, time::Duration};

use axum::{
    extract::{
        WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    response::Response,
};
use tilefall_rooms::{
    Connection, limits,
    message::{Join, Refusal, Request, Update, to_text},
};
use tokio::{
    sync::mpsc::Receiver,
    time::{Instant, sleep, timeout, timeout_at},
};

use super::hosted_room::HostedRoom;

/// A client must join, and take each message, within this time.
const PATIENCE: Duration = Duration::from_secs(10);
/// A browser may wake a hidden tab only once a minute.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// Closing a socket that has unread data resets it, and the client might lose the last message.
const LINGER: Duration = Duration::from_secs(1);
/// Messages are small, and the default would take 128 KB for each client.
const READ_BUFFER_BYTES: usize = 1024;

pub struct Joined {
    pub room: Arc<HostedRoom>,
    pub connection: Connection,
    pub messages: Receiver<Utf8Bytes>,
}

/// `join` takes the first message.
pub fn serve(
    upgrade: WebSocketUpgrade,
    join: impl FnOnce(Join) -> Result<Joined, Refusal> + Send + 'static,
) -> Response {
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES);
    upgrade.on_upgrade(async |mut socket| {
        let joined = match timeout(PATIENCE, read(&mut socket)).await {
            Ok(Some(Ok(Request::Join(first)))) => join(first),
            Ok(Some(Err(refusal))) => Err(refusal),
            Ok(Some(Ok(_))) => Err(Refusal::Unreadable),
            // A phone may have frozen the tab. With no refusal, it tries again.
            Ok(None) | Err(_) => return,
        };
        match joined {
            Ok(joined) => relay(&mut socket, joined).await,
            Err(refusal) => _ = send(&mut socket, Message::text(to_text(&Update::Refused(refusal)))).await,
        }
        send(&mut socket, Message::Close(None)).await;
        sleep(LINGER).await;
    })
}

async fn relay(socket: &mut WebSocket, Joined { room, connection, mut messages }: Joined) {
    let (mut heard_at, mut is_refused) = (Instant::now(), false);
    loop {
        tokio::select! {
            biased;
            text = messages.recv() => {
                let Some(text) = text else { break };
                if !send(socket, Message::Text(text)).await {
                    break;
                }
            }
            request = timeout_at(heard_at + LONGEST_SILENCE, read(socket)), if !is_refused => {
                let Ok(Some(request)) = request else { break };
                (heard_at, is_refused) = (Instant::now(), request.is_err());
                room.receive(connection, request);
            }
        }
    }
    room.disconnect(connection);
}

/// `None` once the connection has ended.
async fn read(socket: &mut WebSocket) -> Option<Result<Request, Refusal>> {
    match socket.recv().await? {
        Ok(Message::Text(text)) => Some(Request::read(&text)),
        Ok(Message::Binary(_)) => Some(Err(Refusal::Unreadable)),
        // They count toward the rate too.
        Ok(Message::Ping(_) | Message::Pong(_)) => Some(Ok(Request::Ping)),
        Ok(Message::Close(_)) => None,
        Err(error) => matches!(error.source()?.downcast_ref()?, tungstenite::Error::Capacity(_))
            .then_some(Err(Refusal::TooLarge)),
    }
}

/// Says whether the client took it.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
