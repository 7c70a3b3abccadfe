use crate::{assert_fails, json, tilefall};

const REPLAY: &str = include_str!("../../../tilefall-core/tests/golden/2048/replay-1-won.txt");

#[test]
fn a_true_replay_is_valid_in_any_encoding() {
    let utf16: Vec<u8> = format!("\u{feff}{REPLAY}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let report = json(&tilefall(&["verify", "-", "--json"]).write_stdin(utf16).assert().success());
    assert_eq!(
        (&report["valid"], &report["game"], &report["score"]),
        (&true.into(), &"2048".into(), &32396.into())
    );
    let run = tilefall(&["verify", "-"]).write_stdin(REPLAY).assert();
    run.stdout("Valid: 2048 on 4x4, score 32396, moves 1661, largest tile 2048, won, over\n");
}

#[test]
fn a_false_claim_fails_with_its_cause() {
    let forged = REPLAY.replace("score 32396", "score 99999");
    assert_fails(
        tilefall(&["verify", "-"]).write_stdin(forged.clone()),
        1,
        "claims score 99999, but playing it gives 32396",
    );
    assert_eq!(
        json(&tilefall(&["verify", "-", "--json"]).write_stdin(forged).assert().code(1))["valid"],
        false
    );
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused_at_the_limit() {
    assert_fails(&mut tilefall(&["verify", "/dev/zero"]), 1, "larger than the limit of 8 MiB");
}

#[test]
fn garbage_that_no_opponent_sent_is_pointed_out() {
    for (name, is_given) in [("custom-garbage", true), ("versus-blocks-2", false), ("dig", false)] {
        let file = format!(
            "{}/../tilefall-core/tests/golden/blocks/replay-1-{name}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        assert_eq!(json(&tilefall(&["verify", &file, "--json"]).assert())["given_garbage"], is_given);
    }
}
