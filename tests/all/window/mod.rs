mod coach;
mod events;
mod gestures;
mod interruptions;
mod keyboard;
mod lost_work;
mod monkey;
mod moves;
#[cfg(target_os = "linux")]
mod outcomes;
mod playing;
mod pupils;
mod real;
mod review;
mod safety;
mod week;
