//! The slow work of reading and writing files, and what is said about how it went.

pub mod opening;
pub mod saving;
