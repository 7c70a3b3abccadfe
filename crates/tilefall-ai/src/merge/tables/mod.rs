//! Exact tables: of whole games on small boards, and of endgames on 4×4. One solver makes both.

mod builder;
mod chunks;
mod endgame;
mod error;
mod excerpt;
mod layer;
mod puzzle;
mod small;
mod solver;
mod table;
mod table_set;

pub use builder::{Builder, Built};
pub use endgame::Endgame;
pub use error::TableError;
pub use excerpt::excerpt;
pub use puzzle::Puzzle;
use puzzle::Sequel;
pub use small::SmallBoard;
pub use solver::Counts;
pub use table::Table;
pub use table_set::TableSet;
