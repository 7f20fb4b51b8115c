//! The list of modes. Each has a file of its own that fills in one [`Rules`].

mod attack_all;
mod captures;
mod checks;
mod control;
mod diagram;
mod discoveries;
mod forks;
mod guards;
mod hanging;
mod mates;
mod pins;
pub mod route;
mod shared;
mod skewers;
mod threats;
mod traps;

pub use shared::*;

macro_rules! modes {
    ($($name:ident in $file:ident,)*) => {
        #[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
        pub enum Mode {
            $($name,)*
        }

        impl Mode {
            /// In the order that they are offered. Nothing else depends on it.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn rules(self) -> &'static Rules {
                match self {
                    $(Self::$name => &$file::RULES,)*
                }
            }
        }
    };
}

modes! {
    AttackAll in attack_all,
    Captures in captures,
    Control in control,
    Hanging in hanging,
    Threats in threats,
    Checks in checks,
    Mates in mates,
    Forks in forks,
    Pins in pins,
    Skewers in skewers,
    Discoveries in discoveries,
    Guards in guards,
    Traps in traps,
    Route in route,
    None in diagram,
}
