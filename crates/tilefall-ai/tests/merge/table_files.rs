//! A table's file is the same however it was made, and no damage to it passes for a value.

use std::{fs, path::Path};

use tilefall_ai::merge::tables::{Builder, SmallBoard, Table, TableError};

const TABLE_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/2x2-1.table");

fn puzzle(size: &str) -> SmallBoard {
    SmallBoard::new(size.parse().unwrap()).unwrap()
}

/// The file, and how many layers were left to do.
fn finish(puzzle: &SmallBoard, path: &Path, threads: usize) -> (Vec<u8>, usize) {
    let mut builder = Builder::new(puzzle, path).unwrap();
    let steps = (0..).take_while(|_| builder.step(threads).unwrap()).count();
    (fs::read(path).unwrap(), steps)
}

#[test]
fn threads_do_not_change_it() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), puzzle("2x4"));
    // Its first layers are enough for several batches.
    let [one, three] = [1, 3].map(|threads| {
        let path = folder.path().join(format!("{threads}.table"));
        let mut builder = Builder::new(&puzzle, &path).unwrap();
        (0..150).for_each(|_| assert!(builder.step(threads).unwrap()));
        drop(builder);
        fs::read(path.with_extension("draft")).unwrap()
    });
    assert!(one == three);
}

#[test]
fn a_draft_that_is_cut_or_damaged_goes_on_from_what_is_sound() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), puzzle("2x3"));
    let path = folder.path().join("2x3.table");
    let (whole, mut left) = finish(&puzzle, &path, 1);
    for place in [1, 3, 5, 7, 9].map(|tenths| whole.len() * tenths / 10) {
        let mut flipped = whole.clone();
        flipped[place] ^= 4;
        let [after_cut, _] = [&whole[..place], &flipped].map(|draft| {
            fs::write(path.with_extension("draft"), draft).unwrap();
            let (file, steps) = finish(&puzzle, &path, 1);
            assert!(file == whole, "{place}");
            steps
        });
        assert!(after_cut < left);
        left = after_cut;
    }
}

#[test]
fn only_one_program_makes_it_at_a_time() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), puzzle("2x2"));
    let path = folder.path().join("2x2.table");
    let mut first = Builder::new(&puzzle, &path).unwrap();
    assert!(matches!(Builder::new(&puzzle, &path), Err(TableError::Busy(_))));
    while first.step(1).unwrap() {}
    fs::File::open(&path).unwrap().try_lock().expect("Windows cannot read a table that is still locked");
}

#[test]
fn the_file_of_version_1_opens_and_any_change_to_it_is_found_or_harmless() {
    let folder = tempfile::tempdir().unwrap();
    let (path, whole, two) = (folder.path().join("2x2.table"), fs::read(TABLE_1).unwrap(), puzzle("2x2"));
    let score = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let table = Table::open(two.clone(), &path)?;
        table.verify().and_then(|()| table.expected_score())
    };
    let sound = score(&whole).unwrap();
    assert!((sound - 66.9641).abs() < 5e-5);
    let mut in_padding = 0;
    for place in (0..whole.len()).step_by(5) {
        assert!(matches!(score(&whole[..place]), Err(TableError::Damaged(_))), "{place}");
        let mut flipped = whole.clone();
        flipped[place] ^= 1 << (place % 8);
        match score(&flipped) {
            Err(TableError::Damaged(_)) => {}
            other => {
                assert!(other.unwrap() == sound && whole[place] == 0, "{place}");
                in_padding += 1;
            }
        }
    }
    assert!(in_padding < 30, "{in_padding}");
}

#[test]
fn one_of_other_rules_is_out_of_date_and_one_of_a_later_version_is_newer() {
    assert!(matches!(Table::open(puzzle("2x3"), TABLE_1.as_ref()), Err(TableError::Outdated(_))));

    let (mut bytes, file) = (fs::read(TABLE_1).unwrap(), tempfile::NamedTempFile::new().unwrap());
    let title = 40..40 + usize::from(bytes[0]);
    bytes[title.start + "tilefall-2048-table ".len()] = b'2';
    for (place, covered) in [(32, title), (36, 0..36)] {
        let checksum = crc32fast::hash(&bytes[covered]);
        bytes[place..place + 4].copy_from_slice(&checksum.to_le_bytes());
    }
    fs::write(&file, bytes).unwrap();
    assert!(matches!(Table::open(puzzle("2x2"), file.path()), Err(TableError::Newer(_))));
}
