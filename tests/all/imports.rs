//! Imports go one way, between the layers and inside the window.

use std::fs;

use crate::source::{SourceFile, files_of};

const LAYERS: [(&str, &str); 13] = [
    ("chess", ""),
    ("words", "chess"),
    ("search", "chess"),
    ("modes", "chess words search"),
    ("lesson", "chess words search modes"),
    ("practice", "chess words search modes lesson"),
    ("format", "chess words modes lesson"),
    ("records", "chess words modes lesson practice format"),
    ("draw", "chess words modes lesson"),
    ("export", "chess words modes lesson draw"),
    (
        "homework",
        "chess words modes lesson practice format records draw export",
    ),
    (
        "cli",
        "chess words modes lesson format draw export homework",
    ),
    (
        "app",
        "chess words modes lesson practice format records draw export homework",
    ),
];

/// The modules that a `mod.rs` declares, in its order.
fn declared_in(folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for line in fs::read_to_string(format!("{folder}/mod.rs"))
        .unwrap()
        .lines()
    {
        if let Some(rest) = line.trim_start_matches("pub ").strip_prefix("mod ") {
            names.push(rest.trim_end_matches(';').to_string());
        }
    }
    assert!(names.len() > 1, "{folder}");
    names
}

/// The children of `parent` that a file imports from.
fn used_children(file: &SourceFile, parent: &[&str]) -> Vec<String> {
    let mut children = Vec::new();
    for import in file.imports() {
        if import.len() > parent.len() && import[..parent.len()] == *parent {
            children.push(import[parent.len()].clone());
        }
    }
    children
}

#[test]
fn imports_are_read_in_all_their_forms() {
    let file = SourceFile {
        path: "src/app/board/keys.rs".into(),
        code: "use super::{Tool, super::job::Job}; use crate::{draw, chess::{Move}};".into(),
    };
    let imports: Vec<_> = file.imports().iter().map(|path| path.join("::")).collect();
    for expected in ["draw", "chess::Move", "app::board::Tool", "app::job::Job"] {
        assert!(
            imports.iter().any(|import| import == expected),
            "{imports:?}"
        );
    }
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (layer, allowed) in LAYERS {
        for file in files_of(format!("src/{layer}")) {
            for used in used_children(&file, &[]) {
                let is_allowed = used == layer || allowed.split(' ').any(|name| name == used);
                assert!(is_allowed, "{:?} uses {used}", file.path);
            }
            let names_egui = file.code.contains("egui") || file.code.contains("eframe");
            assert!(layer == "app" || !names_egui, "{:?} names egui", file.path);
        }
    }
}

#[test]
fn a_part_of_the_window_uses_only_those_declared_before_it() {
    let parts = declared_in("src/app");
    for (index, part) in parts.iter().enumerate() {
        for file in files_of(format!("src/app/{part}")) {
            for used in used_children(&file, &["app"]) {
                assert!(
                    parts[..=index].contains(&used),
                    "{:?} uses {used}",
                    file.path
                );
            }
        }
    }
}

#[test]
fn no_screen_knows_another() {
    for screen in declared_in("src/app/screens") {
        for file in files_of(format!("src/app/screens/{screen}")) {
            for used in used_children(&file, &["app", "screens"]) {
                assert_eq!(used, screen, "{:?}", file.path);
            }
        }
    }
}

#[test]
fn the_board_asks_no_solver() {
    for file in files_of("src/app/board") {
        let path = &file.path;
        assert!(
            !used_children(&file, &[]).contains(&"modes".into()),
            "{path:?}"
        );
        for used in used_children(&file, &["app"]) {
            assert!(
                ["board", "widgets"].contains(&used.as_str()),
                "{path:?} uses {used}"
            );
        }
        for used in used_children(&file, &["lesson"]) {
            assert!(
                ["Page", "Mark", "Brush", "CursorStep", "Moment"].contains(&used.as_str()),
                "{path:?} uses {used}"
            );
        }

        for solver in [".answer(", "view_with_answer"] {
            assert!(!file.code.contains(solver), "{path:?} names {solver}");
        }
    }
}

/// The window calls the edits of `lesson`. It plays no move, and sets no task, of its own.
#[test]
fn the_window_has_no_rule_of_chess_or_of_lessons() {
    let signs_of_a_rule = [
        "Task::",
        ".task = ",
        ".pages.push(",
        ".pages.splice(",
        ".pages.remove(",
        ".marks.push(",
        ".stars.push(",
        ".position.set(",
    ];
    for file in files_of("src/app") {
        assert!(
            !used_children(&file, &["chess"]).contains(&"Board".into()),
            "{:?}",
            file.path
        );
        for sign in signs_of_a_rule {
            assert!(!file.code.contains(sign), "{:?} has {sign}", file.path);
        }
    }
}

#[test]
fn logic_returns_messages_and_never_text() {
    for layer in ["chess", "search", "modes", "practice"] {
        for file in files_of(format!("src/{layer}")) {
            assert!(!file.code.contains("tr!("), "{:?}", file.path);
            assert!(!file.code.contains(".text()"), "{:?}", file.path);
        }
    }
}

/// Elsewhere a mode is asked for its rules, so a new one cannot fall into another's arm.
#[test]
fn only_the_lesson_file_matches_on_a_mode() {
    for file in files_of("src") {
        if file.path.ends_with("lesson_file/schema.rs") {
            assert!(!file.code.contains("_ =>"));
            continue;
        }
        for line in file.code.lines() {
            let pattern = line.split_once("=>").map_or("", |(pattern, _)| pattern);
            let is_an_arm = pattern.contains("Mode::") && !pattern.contains("if ");
            let is_a_test = line.contains("matches!") && line.contains("Mode::");
            assert!(!is_an_arm && !is_a_test, "{:?}: {line}", file.path);
        }
    }
}
