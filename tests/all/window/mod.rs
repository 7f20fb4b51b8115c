mod coach;
mod events;
mod gestures;
mod homework;
mod interruptions;
mod keyboard;
mod lost_work;
mod monkey;
mod moves;
mod outcomes;
mod playing;
mod pupils;
#[cfg(target_os = "linux")]
mod real;
mod review;
mod safety;
mod week;
