//! A board on the command line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};
use tilefall_core::{
    document::Document,
    merge::{Numbers, Reader, Reading, Save, Size},
    text,
};
use tilefall_formats::{
    replay::Replay,
    screenshot::{self, ScreenshotError},
};

use crate::{
    commands::game_file,
    io::{files, output::remark},
};

/// A board, and how it was read.
pub struct Given {
    pub reading: Reading,
    /// Of a screenshot: the row and column, from 0, of each cell that may be wrong.
    unsure: Option<Vec<[usize; 2]>>,
}

impl From<Reading> for Given {
    fn from(reading: Reading) -> Self {
        Self { reading, unsure: None }
    }
}

impl Given {
    /// With how it was read, if there is anything to say.
    pub fn describe(&self) -> Value {
        let mut json = json!({ "board": self.reading.board.to_rows() });
        if !self.reading.remarks().is_empty() {
            json["remarks"] = self.reading.remarks().into();
        }
        if let Some(unsure) = &self.unsure {
            json["unsure"] = json!(unsure);
        }
        json
    }

    fn remark(&self) {
        self.reading.remarks().iter().for_each(|one| remark(one));
        let cells: Vec<_> = self
            .unsure
            .iter()
            .flatten()
            .map(|[row, column]| format!("row {}, column {}", row + 1, column + 1))
            .collect();
        if !cells.is_empty() {
            remark(&format!("Check these cells, which were hard to read: {}.", cells.join("; ")));
        }
    }
}

#[derive(Args)]
pub struct Form {
    /// Rows x columns, from 2x2 to 8x8; it gives a list of cells its shape
    #[arg(long)]
    pub size: Option<Size>,
    /// Take the board's numbers as exponents: 1 is a 2, 2 is a 4
    #[arg(long)]
    exponents: bool,
}

impl Form {
    pub fn parse(&self, text: &str) -> Result<Reading> {
        let mut reader = Reader::default();
        (reader.size, reader.numbers) = (self.size, self.exponents.then_some(Numbers::Exponents));
        let reading = if Document::is_in(text) {
            let save: Save = text.parse()?;
            reader.read(&format!("score: {}\n{}", save.game.score(), save.game.board()))?
        } else {
            reader.read(text)?
        };
        let found = reading.board.size();
        ensure!(
            self.size.is_none_or(|size| size == found),
            "the board is {found}, which is not the --size given"
        );
        Ok(reading)
    }

    /// It may be a screenshot, or another program's replay, whose last board is taken.
    fn parse_file(&self, bytes: &[u8]) -> Result<Given> {
        if screenshot::is_picture(bytes) {
            let read = screenshot::read_file(bytes)?;
            let reading = self.parse(&format!("{}: {}", read.board.size(), read.board))?;
            return Ok(Given { reading, unsure: Some(read.unsure) });
        }
        // A board may look like the start of a replay, so only a sound one counts.
        let save = Replay::read(bytes, "").ok().flatten().and_then(|replay| replay.game(1, 1).ok());
        match self.parse(&save.map_or_else(|| text::decode(bytes), |save| save.to_string())) {
            Err(_) if screenshot::may_be_picture(bytes) => Err(ScreenshotError::UnknownFormat.into()),
            reading => Ok(reading?.into()),
        }
    }

    /// Reads text, a file or standard input, and says on standard error how it was understood.
    pub fn read(&self, board: &str) -> Result<Given> {
        let (path, as_text) = (Path::new(board), self.parse(board));
        // A mistyped file name should get "no such file", not a complaint about its tiles.
        let looks_like_a_name = !board.contains([' ', ',', ';', '|', '\t', '\n'])
            && board.contains(|c: char| c > 'h' || c == '.');
        let given =
            if board == "-" || path.is_file() || as_text.is_err() && (path.exists() || looks_like_a_name) {
                self.parse_file(&game_file::read_bytes(path)?).with_context(|| files::name(path))?
            } else {
                as_text?.into()
            };
        given.remark();
        Ok(given)
    }
}

#[derive(Args)]
pub struct BoardArgument {
    /// Rows of tiles in nearly any form, a file that holds them, a screenshot, or - for standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    #[command(flatten)]
    form: Form,
}

impl BoardArgument {
    pub fn read(&self) -> Result<Given> {
        self.form.read(&self.board)
    }
}
