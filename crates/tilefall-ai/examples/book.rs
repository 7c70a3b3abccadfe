//! Makes the built-in book of endgames from the tables of the max player.
//!
//! `cargo run --release -p tilefall-ai --example book -- TABLES_FOLDER crates/tilefall-ai/weights/book.safetensors.gz`

use std::{env, error::Error, fs};

use tilefall_ai::merge::{
    Book, FORMATIONS, Networks,
    tables::{Endgame, Table, TableSet, excerpt},
};

/// For each formation, the least that a board must add to the chance of passing it. They share out 2 MB, and give most
/// of it to the formations in which a search alone loses most games.
const LEAST_GAINS: [(&str, f64); FORMATIONS.len()] = [
    ("seven-large", 3e-6),
    ("six-large", 2.7e-8),
    ("six-to-seven", 3e-6),
    ("five-large", 5e-8),
    ("five-to-six", 7.5e-7),
    ("five-large-256", 9e-8),
    ("five-large-128", 1e-7),
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, file]: [String; 3] = env::args()
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| "give the folder of tables and a file to write")?;
    let (tables, mut book) = (TableSet::new(folder.into()), Book::default());
    for (formation, (name, least_gain)) in FORMATIONS.iter().zip(LEAST_GAINS) {
        assert_eq!(formation.name, name);
        let endgame = Endgame::new(*formation);
        let moves =
            excerpt(&Table::open(endgame, &tables.path(&endgame))?, Networks::built_in(), least_gain)?;
        println!("{name}: {} boards", moves.len());
        book.insert(formation, moves);
    }
    let bytes = book.to_bytes()?;
    println!("{file}: {} boards in {} bytes", book.boards(), bytes.len());
    Ok(fs::write(file, bytes)?)
}
