//! The coach's side of homework.

use std::fs;

use eframe::egui::Key;

use super::coach::{CTRL, Coach, home};
use super::pupils::click_and_wait;
use crate::homework::SAMPLE;
use crate::homework::codes::CHAT;

fn with_the_sample_and(names: &str) -> Coach {
    let mut coach = Coach::new();
    click_and_wait(&mut coach, &["Shelf", "My class", "Add pupils…"]);
    coach.type_text(names);
    click_and_wait(&mut coach, &["OK"]);
    coach.drop_file(SAMPLE);
    coach
}

#[cfg(target_os = "linux")]
#[test]
fn homework_goes_home_and_its_wrong_moves_come_back_after_the_lesson_is_gone() {
    let mut coach = with_the_sample_and("Anna, Ben");
    coach.keys(&[Key::PageDown; 3]);
    click_and_wait(&mut coach, &["File", "Send home…", "Only page 4"]);
    let page = home(coach.folder.path()).lessons.join("Fork.html");
    coach.name_file(page.to_str().unwrap());
    coach.expect_dialog("The homework is ready");
    coach.click(&["Done"]);
    coach.key(CTRL, Key::N);

    let phone = crate::homework::browser::Phone::new();
    phone.open_file(&page);
    phone.drag("h2", "h3");
    phone.tap(&["Try again", "d5", "c7", "Next"]);
    let code = phone.code_for("anna");

    click_and_wait(&mut coach, &["Shelf", "My class", "Paste homework codes…"]);
    coach.paste(&format!("Mum: here you are {code} :)"));
    click_and_wait(&mut coach, &["Find the codes", "Add to the records", "OK"]);
    coach.click(&["Anna, homework: 0 of 1"]);
    coach.expect_all(&["✗ h3", "✓ Nc7+", "Solved after a mistake."]);
}

#[test]
fn what_cannot_go_is_named_before_saving() {
    let mut coach = with_the_sample_and("Anna");
    click_and_wait(&mut coach, &["File", "Send home…", "All 15 pages"]);
    coach.expect_all(&[
        "Page 14 (A game)",
        "Page 15 (Far away)",
        "Save the web page…",
    ]);
}

#[test]
fn a_pasted_chat_asks_who_is_meant_and_counts_once() {
    let mut coach = with_the_sample_and("Anna, Ben, Zoë");
    coach.paste(&format!("{CHAT}Max: FORK1-001BG9V8"));
    coach.wait_for_jobs();
    coach.expect_all(&["Line 6 (“Max: ", "damaged", "1 code is a repeat"]);
    coach.click(&["Add to the records"]);
    coach.expect("Say who each one is first.");
    coach.click(&["Who is Benn?", "Ben (most alike)"]);
    click_and_wait(&mut coach, &["Add to the records"]);
    coach.expect("Added 3 pieces of homework");
    click_and_wait(&mut coach, &["OK", "Shelf", "My class"]);
    coach.expect_all(&["Anna, homework: 2 of 12", "Ben, homework: 1 of 12"]);

    coach.paste(CHAT);
    coach.wait_for_jobs();
    coach.expect("4 codes are repeats");
}

#[test]
fn one_step_prints_a_named_sheet_for_every_pupil_and_the_key_apart() {
    let mut coach = with_the_sample_and("Anna, Max");
    coach.paste(CHAT.lines().next().unwrap());
    coach.wait_for_jobs();
    click_and_wait(
        &mut coach,
        &["Add to the records", "OK", "Shelf", "My class"],
    );
    click_and_wait(&mut coach, &["Print a sheet for each…"]);
    coach.wait_for("Sheet 1 of 4");
    let folder = home(coach.folder.path()).lessons_folder();
    for (button, name) in [("Save PDF…", "a.pdf"), ("Save the answer key…", "b.pdf")] {
        coach.click(&[button]);
        coach.name_file(folder.join(name).to_str().unwrap());
        coach.wait_for_jobs();
        let pdf = fs::read(folder.join(name)).unwrap();
        assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
    }
}
