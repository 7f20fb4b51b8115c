//! Choosing a language, and what follows it.

use std::fs;

use eframe::egui::Key;

use super::coach::{CTRL, Coach, home};
use super::pupils::click_and_wait;

const ROOK_OR_KING: &str = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *";

pub fn on_system(languages: &[&str]) -> Coach {
    Coach::on_system(tempfile::tempdir().unwrap().into(), languages)
}

#[test]
fn the_window_follows_the_system_until_a_language_is_chosen() {
    on_system(&["ja-JP"]).expect("File");
    let mut coach = on_system(&["ja-JP", "de-CH", "fr"]);
    coach.expect_all(&["Datei", "Springer"]);

    coach.click(&["Sprache", "Русский"]);
    coach.expect_all(&["Файл", "конь"]);
    assert!(!coach.sees("Springer"));
    assert!(coach.page().title.contains('о'));
    assert!(!coach.app().title_bar().contains('•'));

    let folder = coach.folder.clone();
    drop(coach);
    let mut coach = Coach::on_system(folder, &["de"]);
    coach.click(&["Язык", "Как на этом компьютере"]);
    coach.expect("Datei");
}

#[test]
fn the_coachs_own_words_and_undo_outlast_a_change_of_language() {
    let mut coach = Coach::new();
    let before = coach.pieces();
    coach.key(CTRL, Key::Home);
    let lesson = coach.lesson();
    coach.click(&["Language", "Français"]);
    assert_eq!(coach.lesson(), lesson);
    coach.key(CTRL, Key::Z);
    assert_eq!(coach.pieces(), before);
}

#[test]
fn the_move_list_changes_its_letters_at_once() {
    let mut coach = on_system(&["de"]);
    coach.paste("1. Nf3 Nc6");
    coach.expect("1. Sf3");
    coach.click(&["Sprache", "♘f3"]);
    coach.expect("1. ♘f3");
    coach.click(&["Sprache", "Nf3"]);
    coach.expect("1. Nf3");
}

#[test]
fn a_child_changes_the_language_in_the_middle_of_an_exercise() {
    let mut child = Coach::new();
    click_and_wait(&mut child, &["Shelf", "Pupil mode", "I’m new"]);
    child.type_text("Anna");
    click_and_wait(&mut child, &["OK", "Start: 1. The rook"]);
    while child.page().task.is_none() {
        child.keys(&[Key::N]);
    }
    child.click(&["Hint"]);
    let pieces = child.pieces();
    child.click(&["Language", "Deutsch"]);
    child.expect_all(&["Tipp", "Turm", "Seite 3 von 15"]);
    assert_eq!(child.pieces(), pieces);
    assert!(!child.sees(" the "));
}

#[test]
fn pasted_local_letters_are_read_and_a_doubt_is_asked_about() {
    let mut coach = Coach::new();
    coach.paste("1. e4 e5 2. Sf3 Sc6");
    coach.expect_all(&["2. Nf3", "read as K, D, T, L, S"]);

    for (answer, piece) in [("Le roi va en d1.", "Kd1"), ("La tour va en d1.", "Rd1")] {
        let mut coach = on_system(&["fr"]);
        coach.paste(ROOK_OR_KING);
        click_and_wait(&mut coach, &[answer]);
        coach.keys(&[Key::Enter]);
        coach.wait_for_jobs();
        let page = coach.lesson().pages.pop().unwrap();
        let mv = page.moves[1].mv.unwrap();
        let role = page.position().at(mv.from).unwrap().char();
        assert_eq!(format!("{role}d1"), piece);
    }
}

#[test]
fn typed_local_letters_are_read_and_a_doubt_is_asked_about() {
    let mut coach = on_system(&["ru"]);
    super::tour::click(&mut coach, &["tab-typed", "typed-name"]);
    coach.type_text("1. e4 e5 2. Сc4 Кc6");
    assert!(coach.pieces().contains("Bc4") && coach.pieces().contains("nc6"));
    coach.key(CTRL, Key::A);
    coach.type_text("1. e4 e5 2. Ke2");
    coach.expect("Какая фигура");
    assert!(!coach.pieces().contains("e2"));
    coach.click(&["Король идёт на e2."]);
    assert!(coach.pieces().contains("Ke2"));
}

#[test]
fn homework_and_sheets_go_out_in_another_language_than_the_windows() {
    let mut coach = on_system(&["de"]);
    super::tour::click(&mut coach, &["command-shelf"]);
    click_and_wait(&mut coach, &[": 9. "]);
    super::tour::click(&mut coach, &["menu-file", "command-send-home"]);
    click_and_wait(&mut coach, &["Sprache", "Español", "Alle "]);
    let page = coach.name_file("casa.html");
    coach.wait_for_jobs();
    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains("lang=\"es\"") && page.contains("la torre"));
    assert!(!page.contains("Turm"));

    coach.keys(&[Key::Escape]);
    coach.key(CTRL, Key::P);
    click_and_wait(&mut coach, &["Sprache", "Русский"]);
    coach.expect("Datei");
    let words = super::fitting::painted_words(&coach);
    assert!(words.contains("ладья") && words.contains("Имя"), "{words}");
}

#[test]
fn a_teacher_mends_a_word_and_is_told_of_a_fault() {
    let mut coach = on_system(&["de"]);
    let folder = home(coach.folder.path()).languages_folder();
    super::tour::click(
        &mut coach,
        &["language-label", "language-add", "language-open-folder"],
    );
    assert!(folder.join("originals/en/lesson-texts.ftl").is_file());

    fs::create_dir(folder.join("de")).unwrap();
    fs::write(folder.join("de/meine.ftl"), "menu-file = Akte\nmenu-edit").unwrap();
    super::tour::click(&mut coach, &["language-read-again"]);
    coach.expect_all(&["Akte", "de/meine.ftl, Zeile 2"]);
    Coach::on_system(coach.folder.clone(), &["de"]).expect("de/meine.ftl, Zeile 2");
}

#[test]
fn a_childs_language_stays_with_their_name_and_the_coach_keeps_their_own() {
    let mut coach = Coach::new();
    click_and_wait(&mut coach, &["Shelf", "My class", "Add pupils…"]);
    coach.type_text("Даша, Ben");
    click_and_wait(
        &mut coach,
        &["OK", "Pupil mode", "Language", "Русский", "Даша"],
    );
    click_and_wait(&mut coach, &[": 1. Ладья"]);
    coach.keys(&[Key::N; 3]);
    click_and_wait(&mut coach, &["Я не Даша", "Ben"]);
    coach.expect("Hello, Ben!");

    let folder = coach.folder.clone();
    drop(coach);
    let mut coach = Coach::at(folder);
    coach.wait_for_jobs();
    click_and_wait(&mut coach, &["Даша"]);
    coach.expect("Привет");
    coach.click(&["Leave pupil mode…"]);
    coach.type_text("coach");
    click_and_wait(
        &mut coach,
        &["Leave", "Shelf", "My class", "Даша, 1. The rook"],
    );
    coach.expect("Your first move");
}

#[test]
fn the_list_of_languages_can_be_used_a_second_time() {
    let mut coach = Coach::new();
    for name in ["Español", "Français"] {
        click_and_wait(&mut coach, &["File", "Send home…", "Language", name]);
        assert!(super::fitting::painted_words(&coach).contains(name));
        assert!(!coach.sees("Deutsch"));
        coach.click(&["Cancel"]);
    }
}

#[test]
fn the_titles_that_the_app_gave_are_printed_in_the_sheets_language() {
    let mut coach = Coach::new();
    coach.drag("a8", "a6");
    click_and_wait(
        &mut coach,
        &["Lessons", "Make exercises…", "Forks", "Add to the lesson"],
    );
    coach.key(CTRL, Key::P);
    click_and_wait(&mut coach, &["All 13", "Language", "Deutsch"]);
    let words = super::fitting::painted_words(&coach);
    assert!(
        words.contains("Gabeln 2") && words.contains("Wo greift"),
        "{words}"
    );
}

#[test]
fn moves_typed_key_by_key_go_on_from_the_board_and_stay_with_their_page() {
    let mut coach = on_system(&["fr"]);
    coach.paste("7k/8/8/8/8/8/8/R3K3 w");
    let pieces = coach.pieces();
    super::tour::click(&mut coach, &["tab-typed", "typed-name"]);
    for letter in "1. Rd1".chars() {
        coach.type_text(&letter.to_string());
        assert_eq!(coach.pieces(), pieces);
    }
    coach.click(&["Le roi va en d1."]);
    assert!(coach.pieces().contains("Kd1"));

    super::tour::click(&mut coach, &["menu-pages", "command-add-page"]);
    coach.paste("7k/8/8/8/8/8/8/R3K3 w");
    super::tour::click(&mut coach, &["tab-typed", "typed-name"]);
    coach.type_text("1. Rh4");
    coach.expect("pas de roi");
}
