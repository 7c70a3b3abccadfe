//! `web --share`, over real sockets.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::{assert_fails, json, site::Server, tilefall};

const ROOM: &str = "00112233445566778899aabb";
const LOOPBACK: [&str; 3] = ["--share", "--bind", "127.0.0.1"];

type Socket = WebSocket<TcpStream>;

/// The status, if the server does not take it.
fn connect(server: &Server, room: &str, origin: &str) -> Result<Socket, u16> {
    let mut request = format!("ws://{}/rooms/{room}", server.address).into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    match tungstenite::client(request, TcpStream::connect(server.address).unwrap()) {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
            Err(response.status().into())
        }
        Err(error) => panic!("{error}"),
    }
}

fn join(server: &Server, room: &str, key: u32, opens: Option<&str>) -> Socket {
    let mut socket = connect(server, room, &format!("http://{}", server.address)).unwrap();
    send(
        &mut socket,
        &json!({ "join": { "version": 1, "key": format!("{key:024}"), "name": "", "opens": opens } }),
    );
    socket
}

fn send(socket: &mut Socket, message: &Value) {
    socket.send(Message::text(message.to_string())).unwrap();
}

/// The next message of this kind.
fn next(socket: &mut Socket, kind: &str) -> Value {
    loop {
        let mut message: Value = socket.read().unwrap().to_text().unwrap().parse().unwrap();
        if let Some(content) = message.get_mut(kind) {
            return content.take();
        }
    }
}

#[test]
fn sharing_prints_an_address_and_its_code_and_tells_the_page() {
    let mut server = Server::start(&["--share"]);
    let line = server.output.next().unwrap().unwrap();
    // A machine may have no network.
    let address = line.split(' ').find(|word| word.starts_with("http://"));
    if address.is_some() {
        let code = server.output.by_ref().map(Result::unwrap).take_while(|line| !line.starts_with("Choose"));
        assert!(code.filter(|line| line.contains('█')).count() > 10);
    }
    let own = format!("http://{}/", server.address);
    assert!(
        server
            .request("GET /rooms", "")
            .ends_with(&json!({ "address": address.unwrap_or(&own) }).to_string())
    );
    assert!(server.request("GET /rooms/qr.svg?link=http%3A%2F%2Fa%2F%23room", "").contains("<svg"));
    assert!(
        server
            .request(&format!("GET /rooms/qr.svg?link={}", "a".repeat(301)), "")
            .starts_with("HTTP/1.1 400")
    );
}

#[test]
fn an_address_needs_sharing_and_must_be_one() {
    assert_fails(&mut tilefall(&["web", "--bind", "127.0.0.1"]), 2, "--share");
    assert_fails(&mut tilefall(&["web", "--share", "--bind", "home"]), 2, "give an IP address");
    assert!(Server::start(&["--share", "--bind", "localhost:0"]).address.ip().is_loopback());
}

#[test]
fn only_the_servers_own_page_may_connect_and_only_to_a_rooms_name() {
    let server = Server::start(&LOOPBACK);
    let own = format!("https://{}", server.address);
    for origin in ["https://example.org", "null", "http://127.0.0.1:1", &format!("{own}.example.org")] {
        assert_eq!(connect(&server, ROOM, origin).err(), Some(403), "{origin}");
    }
    assert_eq!(connect(&server, "lobby", &own).err(), Some(404));
    assert!(connect(&server, ROOM, &own).is_ok());
}

#[test]
fn each_refusal_is_said_before_the_socket_closes() {
    let server = Server::start(&[&LOOPBACK[..], &["--rooms", "1"]].concat());
    let refusal = |mut socket: Socket| {
        let refusal = next(&mut socket, "refused");
        assert!(socket.read().unwrap().is_close());
        refusal
    };
    assert_eq!(refusal(join(&server, ROOM, 1, None)), "no-room");
    let mut host = join(&server, ROOM, 1, Some("versus"));
    next(&mut host, "welcome");
    assert_eq!(refusal(join(&server, &"a".repeat(24), 1, Some("versus"))), "too-many-rooms");
    for (message, expected) in [
        (Message::text("a".repeat(20_000)), "too-large"),
        (Message::text("{"), "unreadable"),
        (Message::binary(vec![1]), "unreadable"),
    ] {
        let mut socket = join(&server, ROOM, 2, None);
        socket.send(message).unwrap();
        assert_eq!(refusal(socket), expected);
    }
    let _again = join(&server, ROOM, 1, None);
    assert_eq!(refusal(host), "replaced");
}

#[test]
fn a_bot_plays_on_the_server_and_leaves_a_replay_that_verify_accepts() {
    let server = Server::start(&LOOPBACK);
    let mut player = join(&server, ROOM, 1, Some("versus"));
    send(&mut player, &json!({ "lobby": { "add-bot": 9 } }));
    send(&mut player, &json!({ "lobby": { "ready": true } }));
    while !next(&mut player, "play")["inputs"].to_string().contains("\"H\"") {}
    let mut spectator = join(&server, ROOM, 2, None);
    next(&mut spectator, "welcome");
    send(&mut player, &json!("leave"));
    next(&mut spectator, "decided");
    let mut welcome = next(&mut join(&server, ROOM, 3, None), "welcome");
    let round: tilefall_rooms::Round = serde_json::from_value(welcome[1].take()).unwrap();
    let verified = json(
        &tilefall(&["verify", "-", "--json"]).write_stdin(round.replay(1).to_string()).assert().success(),
    );
    assert_eq!(
        (&verified["match"], &verified["result"]),
        (&json!({ "players": 2, "place": 1 }), &json!("won"))
    );
    assert!(verified["pieces"].as_u64().unwrap() > 0);
}
