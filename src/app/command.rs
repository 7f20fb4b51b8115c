//! One list of commands gives the menus, the keys and the help.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

/// Where a command can be used.
#[derive(Copy, Clone, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    /// It changes the lesson, or works on its chosen pages.
    Writing,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
/// Ctrl, or ⌘ on a Mac.
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

macro_rules! commands {
    ($($name:ident $reach:ident $label:literal $($modifiers:ident + $key:ident),*;)*) => {
        #[derive(Copy, Clone, Debug, PartialEq, Eq)]
        pub enum Command { $($name),* }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn label(self) -> &'static str {
                match self { $(Self::$name => $label),* }
            }

            pub fn reach(self) -> Reach {
                match self { $(Self::$name => Reach::$reach),* }
            }

            /// The first is the one that menus show.
            pub fn keys(self) -> &'static [KeyboardShortcut] {
                match self { $(Self::$name => const { &[$(KeyboardShortcut::new($modifiers, Key::$key)),*] }),* }
            }
        }
    };
}

commands! {
    New Anywhere "New lesson" CTRL + N;
    NewWindow Anywhere "New window" CTRL_SHIFT + N;
    Open Anywhere "Open…" CTRL + O;
    Save Anywhere "Save" CTRL + S;
    SaveAs Anywhere "Save as…" CTRL_SHIFT + S;
    Print Anywhere "Print a worksheet…" CTRL + P;
    Picture Anywhere "Picture of this page…" CTRL + E;
    SavePgn Anywhere "Save a copy as PGN…";
    SaveFen Anywhere "Save a copy as FEN…";
    Quit Anywhere "Quit" CTRL + Q;

    Undo Writing "Undo" CTRL + Z;
    Redo Writing "Redo" CTRL_SHIFT + Z, CTRL + Y;
    CopyPages Writing "Copy pages" CTRL + C;
    Paste Writing "Paste pages, FEN or PGN" CTRL + V;
    CopyFen Anywhere "Copy FEN" CTRL_SHIFT + F;
    CopyAnswer Writing "Copy the answer" CTRL_SHIFT + A;

    Flip Anywhere "Flip the board" PLAIN + F;
    SwitchTurn Writing "Other side to move" PLAIN + W;
    Clear Writing "Clear the board" CTRL + Backspace;
    StartPosition Writing "Starting position" CTRL + Home;
    ClearMarks Writing "Erase arrows, rings and labels";
    Chessboard Writing "Chessboard";
    SizedBoard Writing "Another size…";
    Plane Writing "Open plane";
    ZoomIn Anywhere "Zoom in" PLAIN + Plus, PLAIN + Equals;
    ZoomOut Anywhere "Zoom out" PLAIN + Minus;
    Fit Anywhere "Fit to pieces" PLAIN + Home;
    GoTo Writing "Go to a square" CTRL + G;
    KeepView Writing "Keep this view with the page";

    AddPage Writing "Add a page" CTRL + Enter;
    DuplicatePages Writing "Duplicate" CTRL + D;
    DeletePages Writing "Delete pages" CTRL + Delete;
    MoveUp Writing "Move up" CTRL + PageUp;
    MoveDown Writing "Move down" CTRL + PageDown;
    SelectAll Writing "Select all pages" CTRL + A;
    SelectNext Writing "Select the next page too" SHIFT + PageDown;
    Back Anywhere "Back" PLAIN + PageUp;
    Forward Anywhere "Forward" PLAIN + PageDown;
    ToggleExercise Writing "Make it an exercise" PLAIN + X;
    PlaySolution Writing "Play the solution…";
    Generate Anywhere "Make exercises…" CTRL + M;
    Mine Anywhere "Find exercises in games…";

    Write Anywhere "Write" PLAIN + F4;
    Show Anywhere "Show" PLAIN + F5, SHIFT + F5;
    Practise Anywhere "Practise" PLAIN + F6;
    Games Anywhere "Games" PLAIN + F7;
    Hint Anywhere "Hint" PLAIN + H;
    Larger Anywhere "Larger interface" CTRL + Plus, CTRL + Equals;
    Smaller Anywhere "Smaller interface" CTRL + Minus;
    NormalSize Anywhere "Normal size" CTRL + Num0;
    SwitchTheme Anywhere "Light or dark" CTRL + L;
    Help Anywhere "Keys and gestures" PLAIN + F1;
}

impl Command {
    pub fn for_key(key: Key, mut pressed: Modifiers) -> Option<Self> {
        // Which signs and digits need Shift depends on the keyboard.
        pressed.shift &= !matches!(key, Key::Plus | Key::Equals | Key::Num0);
        let fits = |shortcut: &KeyboardShortcut| {
            shortcut.logical_key == key && pressed.matches_exact(shortcut.modifiers)
        };
        Self::ALL
            .iter()
            .copied()
            .find(|command| command.keys().iter().any(fits))
    }

    /// Whether its key works while someone types. The others mean something to a text field.
    pub fn works_while_typing(self) -> bool {
        use Command::*;
        matches!(
            self,
            New | Undo
                | Redo
                | NewWindow
                | Open
                | Save
                | SaveAs
                | Print
                | Quit
                | AddPage
                | Write
                | Show
                | Practise
                | Games
                | Larger
                | Smaller
                | NormalSize
                | SwitchTheme
                | Help
        )
    }
}
