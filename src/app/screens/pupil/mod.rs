//! Pupil mode's own screens: picking a name, and the map of what there is to do.

mod map;
mod names;

pub use map::MapScreen;
pub use names::NamesScreen;
