mod coach;
mod events;
mod gestures;
mod interruptions;
mod keyboard;
mod lost_work;
mod monkey;
mod moves;
#[cfg(target_os = "linux")]
mod real;
mod safety;
mod week;
