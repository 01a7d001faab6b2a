//! The fuzz targets check the same promises as the seeded mutation tests.

#[path = "../../crates/plyward-input/tests/reading/promises.rs"]
pub mod promises;
