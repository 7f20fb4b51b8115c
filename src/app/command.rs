//! One list of commands gives the menus, the keys and the help.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::words::tr;

/// Who carries a command out.
#[derive(Copy, Clone, PartialEq, Eq)]
pub enum Scope {
    /// The shell, on any screen.
    Window,
    /// The screen that is showing, if it can.
    Screen,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
/// Ctrl, or ⌘ on a Mac.
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// With the names that the keys have on that country's keyboards.
pub fn shortcut_text(ctx: &Context, keys: &KeyboardShortcut) -> String {
    let english = ctx.format_shortcut(keys);
    let text = english.replace("Ctrl", &tr!("key-ctrl"));
    text.replace("Shift", &tr!("key-shift"))
}

macro_rules! commands {
    ($($name:ident, $scope:ident, $label:expr, [$($modifiers:ident + $key:ident),*];)*) => {
        #[derive(Copy, Clone, Debug, PartialEq, Eq)]
        pub enum Command { $($name),* }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn label(self) -> String {
                match self { $(Self::$name => $label),* }
            }

            pub fn scope(self) -> Scope {
                match self { $(Self::$name => Scope::$scope),* }
            }

            /// The first is the one that menus show.
            pub fn keys(self) -> &'static [KeyboardShortcut] {
                match self {
                    $(Self::$name => const {
                        &[$(KeyboardShortcut::new($modifiers, Key::$key)),*]
                    }),*
                }
            }
        }
    };
}

commands! {
    New, Window, tr!("command-new"), [CTRL + N];
    NewWindow, Window, tr!("command-new-window"), [CTRL_SHIFT + N];
    Open, Window, tr!("command-open"), [CTRL + O];
    Save, Window, tr!("command-save"), [CTRL + S];
    SaveAs, Window, tr!("command-save-as"), [CTRL_SHIFT + S];
    Print, Window, tr!("command-print"), [CTRL + P];
    SendHome, Window, tr!("command-send-home"), [];
    Picture, Window, tr!("command-picture"), [CTRL + E];
    SavePgn, Window, tr!("command-save-pgn"), [];
    SaveFen, Window, tr!("command-save-fen"), [];
    Quit, Window, tr!("command-quit"), [CTRL + Q];

    Undo, Screen, tr!("command-undo"), [CTRL + Z];
    Redo, Screen, tr!("command-redo"), [CTRL_SHIFT + Z, CTRL + Y];
    CopyPages, Screen, tr!("command-copy-pages"), [CTRL + C];
    Paste, Screen, tr!("command-paste"), [CTRL + V];
    CopyFen, Window, tr!("command-copy-fen"), [CTRL_SHIFT + F];
    CopyAnswer, Screen, tr!("command-copy-answer"), [CTRL_SHIFT + A];

    Flip, Window, tr!("command-flip"), [PLAIN + F];
    SwitchTurn, Screen, tr!("command-switch-turn"), [PLAIN + W];
    Clear, Screen, tr!("command-clear"), [CTRL + Backspace];
    StartPosition, Screen, tr!("command-start-position"), [CTRL + Home];
    ClearMarks, Screen, tr!("command-clear-marks"), [];
    Chessboard, Screen, tr!("command-chessboard"), [];
    SizedBoard, Screen, tr!("command-sized-board"), [];
    Plane, Screen, tr!("command-plane"), [];
    ZoomIn, Window, tr!("command-zoom-in"), [PLAIN + Plus, PLAIN + Equals];
    ZoomOut, Window, tr!("command-zoom-out"), [PLAIN + Minus];
    Fit, Window, tr!("command-fit"), [PLAIN + Home];
    GoTo, Screen, tr!("command-go-to"), [CTRL + G];
    KeepView, Screen, tr!("command-keep-view"), [];

    AddPage, Screen, tr!("command-add-page"), [CTRL + Enter];
    DuplicatePages, Screen, tr!("command-duplicate-pages"), [CTRL + D];
    DeletePages, Screen, tr!("command-delete-pages"), [CTRL + Delete];
    MoveUp, Screen, tr!("command-move-up"), [CTRL + PageUp];
    MoveDown, Screen, tr!("command-move-down"), [CTRL + PageDown];
    SelectAll, Screen, tr!("command-select-all"), [CTRL + A];
    SelectNext, Screen, tr!("command-select-next"), [SHIFT + PageDown];
    Back, Screen, tr!("command-back"), [PLAIN + PageUp];
    Forward, Screen, tr!("command-forward"), [PLAIN + PageDown];
    ToggleExercise, Screen, tr!("command-toggle-exercise"), [PLAIN + X];
    ToggleGame, Screen, tr!("command-toggle-game"), [];
    RewordTask, Screen, tr!("command-reword-task"), [];
    Generate, Window, tr!("command-generate"), [CTRL + M];
    Mine, Window, tr!("command-mine"), [];
    ReviewPlayer, Window, tr!("command-review-player"), [];
    NextMistake, Screen, tr!("command-next-mistake"), [];

    SwitchPlaying, Screen, tr!("command-switch-playing"), [PLAIN + M];
    FirstMove, Screen, tr!("command-first-move"), [];
    PreviousMove, Screen, tr!("command-previous-move"), [];
    NextMove, Screen, tr!("command-next-move"), [];
    LastMove, Screen, tr!("command-last-move"), [PLAIN + End];
    LineAbove, Screen, tr!("command-line-above"), [SHIFT + ArrowUp];
    LineBelow, Screen, tr!("command-line-below"), [SHIFT + ArrowDown];
    PromoteLine, Screen, tr!("command-promote-line"), [CTRL + ArrowUp];
    DeleteMove, Screen, tr!("command-delete-move"), [];
    AskForMove, Screen, tr!("command-ask-for-move"), [];
    KeepPosition, Screen, tr!("command-keep-position"), [];
    KeepWhatIf, Screen, tr!("command-keep-what-if"), [];
    EndWhatIf, Screen, tr!("command-end-what-if"), [];
    PageList, Screen, tr!("command-page-list"), [PLAIN + L];

    Shelf, Window, tr!("command-shelf"), [PLAIN + F3];
    Write, Window, tr!("command-write"), [PLAIN + F4];
    Show, Window, tr!("command-show"), [PLAIN + F5, SHIFT + F5];
    Practise, Window, tr!("command-practise"), [PLAIN + F6];
    Games, Window, tr!("command-games"), [PLAIN + F7];
    Play, Window, tr!("command-play"), [PLAIN + F8];
    PupilMode, Window, tr!("command-pupil-mode"), [];
    Hint, Screen, tr!("command-hint"), [PLAIN + H];
    Larger, Window, tr!("command-larger"), [CTRL + Plus, CTRL + Equals];
    Smaller, Window, tr!("command-smaller"), [CTRL + Minus];
    NormalSize, Window, tr!("command-normal-size"), [CTRL + Num0];
    SwitchTheme, Window, tr!("command-switch-theme"), [CTRL + L];
    Help, Window, tr!("command-help"), [PLAIN + F1];
}

impl Command {
    pub fn for_key(key: Key, mut modifiers: Modifiers) -> Option<Self> {
        // Which signs and digits need Shift depends on the keyboard.
        if matches!(key, Key::Plus | Key::Equals | Key::Num0) {
            modifiers.shift = false;
        }
        for &command in Self::ALL {
            for shortcut in command.keys() {
                if shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers) {
                    return Some(command);
                }
            }
        }
        None
    }

    /// Nothing that leads to files, editing or answers does.
    pub fn works_in_pupil_mode(self) -> bool {
        matches!(
            self,
            Self::Shelf
                | Self::Practise
                | Self::Games
                | Self::Hint
                | Self::Undo
                | Self::Back
                | Self::Forward
                | Self::FirstMove
                | Self::PreviousMove
                | Self::NextMove
                | Self::LastMove
                | Self::NextMistake
                | Self::Flip
                | Self::ZoomIn
                | Self::ZoomOut
                | Self::Larger
                | Self::Smaller
                | Self::NormalSize
                | Self::SwitchTheme
        )
    }

    /// Whether its key works while someone types. The others mean something to a text field.
    pub fn works_while_typing(self) -> bool {
        matches!(
            self,
            Self::New
                | Self::Undo
                | Self::Redo
                | Self::NewWindow
                | Self::Open
                | Self::Save
                | Self::SaveAs
                | Self::Print
                | Self::Quit
                | Self::AddPage
                | Self::Shelf
                | Self::Play
                | Self::Write
                | Self::Show
                | Self::Practise
                | Self::Games
                | Self::Larger
                | Self::Smaller
                | Self::NormalSize
                | Self::SwitchTheme
                | Self::Help
        )
    }
}
