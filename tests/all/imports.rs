//! Imports go one way, and only the window names egui.

use std::path::{Path, PathBuf};

const MAY_USE: [(&str, &[&str]); 8] = [
    ("chess", &[]),
    ("solve", &["chess"]),
    ("lesson", &["chess", "solve"]),
    ("format", &["chess", "solve", "lesson"]),
    ("draw", &["chess", "solve", "lesson"]),
    ("export", &["chess", "solve", "lesson", "draw"]),
    (
        "cli",
        &["chess", "solve", "lesson", "format", "draw", "export"],
    ),
    (
        "app",
        &["chess", "solve", "lesson", "format", "draw", "export"],
    ),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn imports_go_one_way() {
    for (module, allowed) in MAY_USE {
        for path in sources(&Path::new("src").join(module)) {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<String>();
            assert!(
                module == "app" || !(code.contains("egui") || code.contains("eframe")),
                "{path:?} names egui"
            );
            for after in code.split("crate::").skip(1) {
                let used: String = after.chars().take_while(char::is_ascii_lowercase).collect();
                let mut named: Vec<&str> = vec![&used];
                if let Some(group) = after.strip_prefix('{') {
                    named = group
                        .split('}')
                        .next()
                        .unwrap()
                        .split(',')
                        .map(str::trim)
                        .collect();
                }
                assert!(
                    named
                        .iter()
                        .all(|name| *name == module || allowed.contains(name)),
                    "{path:?} uses {named:?}"
                );
            }
        }
    }
}
