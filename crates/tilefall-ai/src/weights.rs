//! The networks and the book that come with Tilefall, packed. docs/training.md gives the commands that made them.

/// The bytes of the file with this name.
macro_rules! file {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../weights/", $name, ".safetensors.gz")))
    };
}

/// Each with its name: the three of 2048, and then those of Blocks in the order of [`crate::blocks::Style::ALL`].
/// The page gets them apart from its code.
pub static FILES: [(&str, &[u8]); 8] = [
    file!("strong"),
    file!("steady"),
    file!("book"),
    file!("blocks-versus"),
    file!("blocks-score"),
    file!("blocks-clean"),
    file!("blocks-sprint"),
    file!("blocks-dig"),
];
