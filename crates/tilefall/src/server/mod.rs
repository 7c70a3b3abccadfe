//! The page, as it is served and exported.

mod routes;
pub mod site;

pub use routes::routes;
