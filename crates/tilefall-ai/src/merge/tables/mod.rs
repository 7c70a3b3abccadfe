//! Exact tables: of whole games on small boards, and of endgames on 4×4. One solver makes both.

mod blocks;
mod builder;
mod endgame;
mod error;
mod formation;
mod layer;
mod puzzle;
mod shelf;
mod small;
mod solver;
mod table;

pub use builder::{Builder, Built};
pub use endgame::Endgame;
pub use error::TableError;
pub use formation::{FORMATIONS, Formation};
pub use puzzle::Puzzle;
pub use shelf::Shelf;
pub use small::SmallBoard;
pub use solver::Counts;
pub use table::Table;
