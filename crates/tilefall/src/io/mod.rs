//! Files, the standard streams, and the system.

pub mod child;
pub mod files;
pub mod line;
pub mod output;
pub mod system;
