mod coach;
mod gestures;
mod keyboard;
mod monkey;
#[cfg(target_os = "linux")]
mod real;
mod safety;
mod week;
