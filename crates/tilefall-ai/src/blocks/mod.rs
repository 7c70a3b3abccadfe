//! Where pieces can go, and where they should.

mod board;
mod bot;
mod generator;
mod learned;
mod observation;
mod perft;
mod position;
mod quick;
mod review;
mod reviewer;
mod search;
mod spot;
mod style;

pub use board::Board;
pub use bot::{Bot, Query, WeightSet};
pub use learned::{Tuner, Weights, WeightsError};
pub use observation::{Observation, Problem};
pub use perft::perft;
pub use position::{Bag, Position, Step};
pub use quick::quick_choice;
pub use review::{Judged, Reason, Review};
pub use reviewer::Reviewer;
pub use search::{Effort, Line, MAX_DEPTH, Question, Search};
pub use spot::Spot;
pub use style::Style;
