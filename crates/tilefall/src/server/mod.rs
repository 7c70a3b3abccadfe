//! The page, as it is served and exported, and the rooms that it can host.

mod clock;
mod hosted_room;
mod rooms;
mod routes;
pub mod site;
mod socket;

pub use rooms::Rooms;
pub use routes::routes;
