use crate::{assert_fails, json, tilefall};

const SPRINT: &str = include_str!("../../../tilefall-core/tests/golden/blocks/replay-1-sprint.txt");

#[test]
fn perft_counts_a_queue_as_people_type_it() {
    tilefall(&["blocks", "perft", "IOL"]).assert().stdout("5266\n");
    assert_eq!(json(&tilefall(&["blocks", "perft", "i, o", "--json"]).assert().success())["nodes"], 153);
}

#[test]
fn perft_refuses_a_bad_queue_at_once() {
    assert_fails(&mut tilefall(&["blocks", "perft", "IOX"]), 1, "one of I, O, T, S, Z, J, L, not \"X\"");
    assert_fails(&mut tilefall(&["blocks", "perft", "IIIIIIIII"]), 1, "1 to 8 pieces, not 9");
}

#[test]
fn verify_checks_a_game_of_blocks() {
    let report = json(&tilefall(&["verify", "-", "--json"]).write_stdin(SPRINT).assert().success());
    assert_eq!([&report["game"], &report["mode"], &report["result"]], ["blocks", "sprint", "finished"]);
    assert!(SPRINT.contains(&format!("\nscore {}\n", report["score"])));

    let forged = SPRINT.replace(&format!("\ntime {}\n", report["time_ms"]), "\ntime 9000\n");
    assert_fails(tilefall(&["verify", "-"]).write_stdin(forged), 1, "it claims time 9000");
    let chess = SPRINT.replace("game blocks", "game chess");
    assert_fails(tilefall(&["verify", "-"]).write_stdin(chess), 1, "game must be one of 2048, blocks");
}
