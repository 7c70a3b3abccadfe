//! Makes the built-in book of endgames from the tables of the max player. docs/training.md gives the command.

use std::{env, error::Error, fs};

use tilefall_ai::merge::{
    Book, FORMATIONS,
    tables::{Endgame, Table, TableSet, excerpt},
};

/// The boards that are at least this likely just fit in 2 MB.
const LEAST_CHANCE: f64 = 1.3e-5;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, file]: [String; 3] = env::args()
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| "give the folder of tables and a file to write")?;
    let (tables, mut book) = (TableSet::new(folder.into()), Book::default());
    for formation in &FORMATIONS {
        let endgame = Endgame::new(*formation);
        let chapter = excerpt(&Table::open(endgame, &tables.path(&endgame))?, LEAST_CHANCE)?;
        println!("{}: {} boards", formation.name, chapter.boards());
        book.insert(formation, chapter);
    }
    let bytes = book.to_bytes()?;
    println!("{file}: {} bytes", bytes.len());
    Ok(fs::write(file, bytes)?)
}
