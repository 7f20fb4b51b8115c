//! What happens next, in Write and in Practise.

use eframe::egui::Key;
use forkboard::internals::format::fen;
use forkboard::internals::lesson::Task;
use forkboard::internals::modes::Mode;

use super::coach::Coach;

const TWO_FORKS: &str = "r3k3/7p/8/3N4/8/8/8/4K3 w - - 0 1";

fn set_up(position: &str, mode: Mode) -> Coach {
    let mut coach = Coach::blank();
    coach.paste(position);
    coach.choose_mode(mode);
    coach
}

fn shown(coach: &Coach) -> String {
    fen::write(coach.app().position_shown()).unwrap()
}

#[test]
fn the_pattern_follows_the_hand_at_once_and_claims_no_win_until_it_is_known() {
    let mut coach = set_up("r3k3/8/8/8/8/3N4/8/4K3 w", Mode::Forks);
    coach.expect("No forks");
    coach.hold("d3", "d5");
    coach.expect("attacks the king on e8 and the rook on a8.");
    assert!(!coach.sees("wins"));
    coach.settle();
    coach.expect_all(&["1 fork, and it wins", "and wins the rook."]);
}

#[test]
fn a_line_is_played_on_the_board_and_changes_the_page_only_if_it_is_kept() {
    let mut coach = set_up(TWO_FORKS, Mode::Forks);
    coach.expect_all(&["2 forks: 1 wins", "but both get away"]);
    let before = coach.lesson();
    coach.click(&["and wins the rook"]);
    coach.watch();
    assert_eq!(shown(&coach), "N7/3k3p/8/8/8/8/8/4K3 b - - 0 2");
    coach.keys(&[Key::Escape]);
    assert_eq!(shown(&coach), TWO_FORKS);
    assert_eq!(coach.lesson(), before);

    coach.expect("1. Nc7+ Kd7 2. Nxa8");
    coach.click(&["Keep on the page"]);
    assert_eq!(coach.app().history().page().moves.move_count(), 3);
    assert_eq!(shown(&coach), TWO_FORKS);
}

#[test]
fn write_warns_of_an_exercise_that_fails() {
    let allows_mate = "4rbk1/pp3p1p/4qnp1/1N1p4/8/8/PPPP1PPP/R1BQ2K1 w";
    let mut coach = set_up(allows_mate, Mode::Forks);
    coach.click(&["Exercise"]);
    coach.wait_for("This exercise fails: after Nc7, White is mated.");
}

#[test]
fn attacking_the_pinned_piece_is_a_task_of_its_own() {
    let mut coach = set_up("4k3/6p1/3p4/4n3/8/8/5PP1/4R1K1 w", Mode::Pins);
    coach.click(&["Exercise"]);
    assert_eq!(coach.page().task, Some(Task::AttackPinned));
    coach.click(&["Practise"]);
    coach.drag("f2", "f4");
    coach.expect("which is pinned, and wins the knight");
}

#[test]
fn a_wrong_try_is_punished_on_the_board_and_then_taken_back() {
    let start = "r3k3/6pp/8/3N4/8/8/8/4K3 w - - 0 1";
    let mut coach = set_up(start, Mode::Forks);
    coach.click(&["Exercise", "Practise"]);
    coach.drag("d5", "f6");
    coach.watch();
    coach.expect("The pawn on g7 takes the knight.");
    assert_eq!(shown(&coach), "r3k3/7p/5p2/8/8/8/8/4K3 w - - 0 2");
    coach.click(&["Try again"]);
    assert_eq!(shown(&coach), start);
    coach.drag("d5", "c7");
    coach.expect("and wins the rook");
}
