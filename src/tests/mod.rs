//! Tests of the whole crate, through its public names or its source. In `tests` they would have it compiled twice.

mod layers;
mod manifest;
mod referee;
mod solver;
mod type_names;
