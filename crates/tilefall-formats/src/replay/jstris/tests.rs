//! Replays that are written here, from games that the quick player plays with the same pieces.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use tilefall_ai::blocks::quick_choice;
use tilefall_core::blocks::{Game, Input, Kind, Move, Recording, Rotation, Setup};

use super::*;

const SEED: &str = "asdf";
const SPRINT_20: u32 = 1 << 16 | 2;
const PERFECT_CLEARS: u32 = 8 << 16;
const LOCK: u32 = 7;

#[derive(Default)]
struct Stream {
    bits: Vec<bool>,
    time: u32,
}

impl Stream {
    /// `more` are further numbers, each with its width.
    fn act(&mut self, delay: u32, kind: u32, more: &[(u32, u32)]) {
        self.time += delay;
        for &(number, width) in [(self.time % 4094, 12), (kind, 4)].iter().chain(more) {
            self.bits.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
        }
    }

    fn json(&self, mode: u32) -> Value {
        let byte =
            |bits: &[bool]| (0..8).fold(0, |sum, place| sum << 1 | u8::from(bits.get(place) == Some(&true)));
        let actions = STANDARD.encode(self.bits.chunks(8).map(byte).collect::<Vec<_>>());
        let end = 1_700_000_000_003 + u64::from(self.time);
        json!({ "c": { "v": 3.3, "softDropId": 4, "gameStart": 1_700_000_000_000u64, "gameEnd": end, "seed": SEED, "m": mode, "das": 90, "r": 0 }, "d": actions })
    }
}

/// The stream of a game, and that game under our own rules.
fn played(opening: Opening, goes_on: impl Fn(&Game) -> bool) -> (Stream, Game) {
    let recording = Recording {
        origin: JSTRIS.origin(""),
        pieces: Dealer::new(SEED, opening).take(400).flatten().collect(),
    };
    let mut game =
        Game::new(Setup::new(0, Rules::Modern, Mode::Zen).unwrap().with_recording(recording).unwrap());
    let mut stream = Stream::default();
    game.take_over();
    while goes_on(&game) {
        let target = quick_choice(game.state()).unwrap();
        for input in game.state().inputs_to(target).unwrap() {
            let kind = match input {
                Input::Step(Move::Down) => 9,
                Input::Step(way) => way as u32,
                Input::Turn(Rotation::Left) => 4,
                _ => 5,
            };
            stream.act(70, kind, &[]);
        }
        stream.act(90, LOCK, &[]);
        game.place(target);
    }
    (stream, game)
}

fn sprint() -> (Stream, Game) {
    played(Opening::NoSkewFirst, |game| game.state().tally().lines < 20)
}

fn code(json: &Value) -> String {
    lz_str::compress_to_encoded_uri_component(&json.to_string())
}

fn refusal(input: &str) -> String {
    read(input).unwrap_err().to_string()
}

#[test]
fn a_sprint_comes_out_the_same_as_json_and_as_a_code_however_that_is_pasted() {
    let (stream, game) = sprint();
    let json = stream.json(SPRINT_20);
    let save = read(&json.to_string()).unwrap().unwrap();
    let state = save.game.state();
    assert_eq!(
        (state.field(), state.time(), state.ending()),
        (game.state().field(), stream.time + 3, Some(Ending::Finished))
    );
    assert_eq!((save.game.setup().mode(), state.tally().keys), (Mode::Sprint20, game.state().tally().keys));
    let code = code(&json);
    let wrapped: Vec<_> =
        code.as_bytes().chunks(70).map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap())).collect();
    for text in [
        format!("\u{feff}{json:#}\n"),
        format!("my run:\n```json\n{json}\n```"),
        format!("my run: \"{code}\". Thanks"),
        wrapped.concat(),
        code,
    ] {
        assert!(read(&text) == Ok(Some(save.clone())), "{text}");
    }
}

#[test]
fn a_long_game_keeps_every_piece_and_its_time() {
    let (stream, game) = played(Opening::AsDrawn, |game| game.state().tally().pieces < 2600);
    let save = read(&code(&stream.json(PERFECT_CLEARS))).unwrap().unwrap();
    let state = save.game.state();
    assert_eq!(
        (state.field(), state.tally().pieces, state.time()),
        (game.state().field(), 2600, stream.time + 3)
    );
    assert!(save.to_string().parse() == Ok(save));
}

#[test]
fn garbage_a_held_key_a_hold_a_soft_drop_and_a_long_pause_are_followed() {
    let mut stream = Stream::default();
    stream.act(0, 11, &[(2, 5), (9, 4)]);
    stream.act(100, 10, &[]);
    for kind in [1, 3, 8, 9, 8, 0] {
        stream.act(100, kind, &[]);
    }
    stream.act(50, 13, &[(3, 5)]);
    stream.act(50, 11, &[(1, 5), (0, 4)]);
    stream.act(9000, 15, &[(0, 4), (9000, 16)]);
    stream.act(10, LOCK, &[]);
    let game = read(&stream.json(PERFECT_CLEARS).to_string()).unwrap().unwrap().game;
    assert_eq!(
        (game.state().hold(), game.state().time(), game.state().waiting_garbage()),
        (Some(Kind::S), 9813, 3)
    );
    assert_eq!(
        game.state().field().to_rows()[15..],
        [".......T..", "......TTT.", "GGGGGGGGG.", "GGGGGGGGG.", ".GGGGGGGGG"]
    );
}

#[test]
fn a_game_that_was_not_played_or_is_not_supported_is_refused_by_name() {
    let (stream, _) = sprint();
    for (name, value, cause) in [
        ("seed", json!("other"), "after the stack has reached the top"),
        ("m", json!(1 << 16 | 1), "gives its lines left as 0, but playing it gives 20"),
        ("gameEnd", json!(1_700_000_001_000u64), "gives its time in milliseconds as 1000"),
        ("m", json!(4 << 16), "the mode Survival"),
        ("v", json!(2.1), "version 2.1"),
        ("rnd", json!(2), "randomizer 2"),
        ("softDropId", json!(9), "soft drop speed 9"),
    ] {
        let mut json = stream.json(SPRINT_20);
        json["c"][name] = value;
        assert!(refusal(&code(&json)).contains(cause), "{name}: {}", refusal(&code(&json)));
    }
    assert!(refusal(&code(&stream.json(SPRINT_20))[..300]).contains("cut short"));
}

#[test]
fn a_code_unpacks_as_the_library_packs_it_up_to_a_limit() {
    for text in ["{\"c", "{\"caaaaaaaaaaaaab", "{\"cÄ日本 ababababa 😀😀😀"] {
        assert_eq!(code::unpack(&lz_str::compress_to_encoded_uri_component(text)), Ok(Some(text.into())));
    }
    // Each code names the entry that is being made, so the output grows with the square of the input.
    let low_bits = |(number, width): (u32, u32)| (0..width).map(move |bit| number >> bit & 1);
    let start = [(0, 2), (b'{'.into(), 8), (0, 3), (b'"'.into(), 8), (0, 3), (b'c'.into(), 8)];
    let bits: Vec<_> = start
        .into_iter()
        .chain((8..6000u32).map(|code| (code, code.ilog2() + 1)))
        .flat_map(low_bits)
        .collect();
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    let letter = |bits: &[u32]| char::from(alphabet[bits.iter().fold(0, |sum, bit| sum << 1 | bit) as usize]);
    assert!(refusal(&bits.chunks_exact(6).map(letter).collect::<String>()).contains("limit of 8 MiB"));
}
