//! Each reader of users' input, with what must hold whatever it is given: no panic, an error that is safe to print,
//! and a result that can be used and read back.

mod files;
mod games;
#[path = "../../crates/tilefall/src/io"]
mod io {
    pub mod line;
}
mod pictures;
mod rooms;
mod tbp;
mod texts;

use std::fmt::Display;

use tilefall_core::text;

/// One kind of input.
pub struct Reader {
    /// Also that of its folder in `inputs`.
    pub name: &'static str,
    /// It panics if something does not hold.
    pub read: fn(&[u8]),
}

/// All of them.
pub const READERS: [Reader; 16] = [
    Reader { name: "save", read: games::save },
    Reader { name: "link", read: games::link },
    Reader { name: "ghost", read: games::ghost },
    Reader { name: "room", read: rooms::messages },
    Reader { name: "fumen", read: games::fumen },
    Reader { name: "drill", read: games::drill },
    Reader { name: "verse", read: games::foreign },
    Reader { name: "jstris", read: games::foreign },
    Reader { name: "tetrio", read: games::foreign },
    Reader { name: "screenshot", read: pictures::screenshot },
    Reader { name: "board", read: texts::board },
    Reader { name: "settings", read: texts::settings_and_records },
    Reader { name: "backup", read: texts::backup },
    Reader { name: "tbp", read: tbp::messages },
    Reader { name: "weights", read: files::weights },
    Reader { name: "table", read: files::table },
];

fn checked<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert_eq!(error.to_string(), text::safe(&error.to_string()))).ok()
}

/// Sound examples to start from, and every input that once broke a reader.
#[test]
fn each_takes_its_kept_inputs_whole_cut_and_with_an_escape_in_them() {
    let inputs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs");
    for folder in inputs.read_dir().unwrap().map(Result::unwrap) {
        let Reader { read, .. } = READERS.iter().find(|reader| folder.file_name() == reader.name).unwrap();
        for file in folder.path().read_dir().unwrap() {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            read(&bytes);
            for place in (0..bytes.len()).step_by(1 + bytes.len() / 40) {
                read(&bytes[..place]);
                read(&[&bytes[..place], b"\x1b[2J", &bytes[place..]].concat());
            }
        }
    }
}
