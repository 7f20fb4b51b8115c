//! The modes, in the order they are taught.

#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    AttackAll,
    Captures,
    Control,
    Hanging,
    Checks,
    Forks,
    Pins,
    Skewers,
    Discoveries,
    Route,
    /// A plain diagram.
    None,
}

impl Mode {
    pub const ALL: [Self; 11] = [
        Self::AttackAll,
        Self::Captures,
        Self::Control,
        Self::Hanging,
        Self::Checks,
        Self::Forks,
        Self::Pins,
        Self::Skewers,
        Self::Discoveries,
        Self::Route,
        Self::None,
    ];

    /// Its name on the command line and in files, and its name on screen.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::AttackAll => ("attack-all", "Attack all"),
            Self::Captures => ("captures", "Captures"),
            Self::Control => ("control", "Control"),
            Self::Hanging => ("hanging", "Hanging"),
            Self::Checks => ("checks", "Checks"),
            Self::Forks => ("forks", "Forks"),
            Self::Pins => ("pins", "Pins"),
            Self::Skewers => ("skewers", "Skewers"),
            Self::Discoveries => ("discoveries", "Discoveries"),
            Self::Route => ("route", "Route"),
            Self::None => ("none", "Diagram"),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn label(self) -> &'static str {
        self.names().1
    }

    pub fn from_name(name: &str) -> Result<Self, String> {
        let plain = |name: &str| name.trim().to_lowercase().replace(['-', '_', ' '], "");
        Self::ALL
            .into_iter()
            .find(|mode| plain(mode.name()) == plain(name))
            .ok_or_else(|| {
                format!(
                    "“{name}” is not a mode; choose one of {}",
                    Self::ALL.map(Self::name).join(", ")
                )
            })
    }

    /// Whether its findings are moves of the side to move.
    pub fn lists_moves(self) -> bool {
        matches!(self, Self::Checks | Self::Forks | Self::Discoveries)
    }

    /// Whether it asks about one chosen piece.
    pub fn has_focus(self) -> bool {
        matches!(self, Self::Captures | Self::Route)
    }
}
