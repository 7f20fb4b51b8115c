//! Coaches' collections become exercises, and never show their answers.

use forkboard::internals::format::{self, Filter, Import, Item, pgn};
use forkboard::internals::lesson::{Lesson, Page, START, Task};

use super::{FORK, node, notation, page_of, whole_pages};
use crate::boards::mv;

const FEN: &str = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1";

fn posed(text: &str) -> Page {
    let mut page = page_of(text);
    page.pose_if_set_up();
    page
}

#[test]
fn a_side_line_is_right_only_if_it_is_praised_or_wins() {
    let page = posed(&format!(
        "{FORK}1. Nc7+ (1. Nf6+ Kf7) (1. Nb6!) 1... Kd7 2. Nxa8 (2. h4)"
    ));
    assert_eq!(
        notation(&page),
        "1. Nc7+ (1. Nf6+✗ 1... Kf7) (1. Nb6!) 1... Kd7 2. Nxa8 (2. h4✗)"
    );
    let page = posed(
        "[FEN \"6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1\"]\n1. Rd8# (1. Ra8#) (1. Rd7) (1. Kf2 +-)",
    );
    assert_eq!(notation(&page), "1. Rd8# (1. Ra8#) (1. Rd7✗) (1. Kf2 +-)");
    let page = posed(&format!("{FORK}1. h4? (1. Nc7+!) 1... Ra1+"));
    assert_eq!(page.right_lines(START), [[mv("d5c7")]]);
}

#[test]
fn a_first_move_that_is_the_mistake_leads_in() {
    let start = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1\"]\n";
    for moves in ["1... Rd2 2. Re8#", "1... Re8?? 2. Kf1", "1... -- 2. Kf1"] {
        let page = posed(&format!("{start}{moves}"));
        assert_eq!(page.exercise_start(), 1, "{moves}");
        assert!(!page.view.flipped);
    }
}

#[test]
fn an_interactive_chapter_is_solved_by_the_side_that_faces_the_board() {
    let chapter = "[ChapterMode \"gamebook\"]\n";
    let page = page_of(&format!(
        "[Orientation \"black\"]\n{chapter}1. f3 e5 2. g4 Qh4#"
    ));
    assert_eq!(
        page.right_lines(page.exercise_start()),
        [["e7e5", "g2g4", "d8h4"].map(mv)]
    );
    assert!(page.view.flipped);
    assert_eq!(page_of(&format!("{chapter}1. f3 e5")).exercise_start(), 1);
    assert_eq!(
        page_of(&format!("[Orientation \"white\"]\n{chapter}1. f3 e5")).exercise_start(),
        START
    );
}

#[test]
fn a_training_question_in_a_game_asks_for_its_own_move_alone() {
    let question = "[%tqu \"De\",\"Was nun?\",\"En\",\"What [now], then?\",\"\",\"\",\n\
        \"g1f3\",\"\",10,\"f1c4\",\"Fine\",10,\"d1h5\",\"Too early\",0]";
    let page = page_of(&format!("1. e4 e5 {{{question}}} 2. Nf3 Nc6 3. Bb5 *"));
    assert_eq!(page.note_at(node(&page, "2. Qh5")), "Too early");
    let page = page.into_posed();
    assert_eq!(page.note, "What [now], then?");
    assert_eq!(page.right_lines(START), [[mv("g1f3")], [mv("f1c4")]]);
}

#[test]
fn questions_that_stand_apart_are_exercises_of_their_own() {
    let first = "{[%tqu \"En\",\"One\",\"A hint\",\"\",Bc4,\"\",10,Nf3,\"No\",0]}";
    let second = "{[%tqu \"En\",\"Two\",\"\",\"\",\"h5f7\",\"\",10]}";
    let pages = whole_pages(&format!(
        "1. e4 e5 {first} 2. Bc4 Nc6 3. Qh5 Nf6 {second} 4. Qf3 *"
    ));
    assert_eq!(pages[0].note_at(node(&pages[0], "2. Nf3")), "No");
    let text = pgn::export(&Lesson::new("", pages.clone())).text;
    assert!(text.contains("A hint"));
    for pages in [pages, whole_pages(&text)] {
        let posed: Vec<_> = pages.into_iter().map(Page::into_posed).collect();
        assert_eq!(posed.len(), 2);
        assert_eq!(posed[0].right_lines(START), [[mv("f1c4")]]);
        assert_eq!(posed[1].right_lines(START), [[mv("h5f7")]]);
        assert_eq!(posed[1].note, "Two");
    }
}

#[test]
fn a_game_with_too_many_questions_is_refused() {
    let game = "{[%tqu \"Why?\"]} Nf3 Nf6 Ng1 Ng8 ".repeat(201);
    let mut items = format::read(game.as_bytes(), &Filter::default()).unwrap();
    assert!(items.any(
        |item| matches!(item, Item::Error(error) if error.to_string().contains("at most 200"))
    ));
}

#[test]
fn what_forums_and_old_programs_put_round_games_is_passed_over() {
    for text in [
        "See [pgn]1. e4 e5[/pgn] and [PGN]1. d4 d5[/PGN]",
        "[pgn][Event \"a\"] 1. e4 e5 *[/pgn]\nand [pgn height=500]\n1. d4 d5\n[/pgn]",
        "1. e4 e5 *\0\n\0\n\0[Event \"b\"]\n1. d4 d5 *\0\0\0",
        "[Event \"a\"]\n[Event \"b\"]\n1. e4 e5 *\n\n1. d4 d5 *",
    ] {
        let games: Vec<_> = whole_pages(text).iter().map(notation).collect();
        assert_eq!(games, ["1. e4 e5", "1. d4 d5"], "{text}");
    }
    assert_eq!(
        page_of("[White \"[pgn]\"]\n1. e4 {[/pgn]} e5").note_at(1),
        "[/pgn]"
    );
    let page = page_of("1. e4 {[%draw arrow,g1,f3,red][%draw full,e5,green]}");
    assert_eq!(page.marks_at(1).len(), 2);
}

#[test]
fn words_and_arrows_that_give_the_answer_come_after_it() {
    for words in [
        "Solution: 1.Nc7+ wins.",
        "1. Sc7+!",
        "Play d5c7",
        "Nd5-c7",
        "It ends with Nxa8.",
        "Nc7=10, Nb6=2",
        "♘c7",
    ] {
        for text in [
            format!("{FORK}{{White wins. {words} [%cal Gd5c7]}} 1. Nc7+ Kd7 2. Nxa8"),
            format!("[White \"{words}\"]\n{FORK}{{White wins.}} 1. Nc7+ Kd7 2. Nxa8"),
            format!("{FEN}|Fork<br>White wins.<br>{words}|1.Nc7+ Kd7 2.Nxa8"),
            format!("{FEN} pv Nc7+ Kd7 Nxa8; c0 \"White wins.\"; c1 \"{words}\";"),
        ] {
            let page = posed(&text);
            assert_eq!(page.note, "White wins.", "{text}");
            assert!(
                !page.title.contains(words) && page.marks.is_empty(),
                "{text}"
            );
            assert!(page.note_at(1).contains(words), "{text}");
        }
    }
    let harmless = "The rook on a8 is loose.";
    assert_eq!(
        posed(&format!("{FORK}{{{harmless}}} 1. Nc7+ Kd7 2. Nxa8")).note,
        harmless
    );
}

#[test]
fn epd_gives_best_moves_a_line_and_moves_to_avoid() {
    let page = page_of(&format!(
        "{FEN} bm Nb6 Nc7+; am Nf6+; pv Nc7+ Kd7 Nxa8; ce 500;"
    ));
    assert_eq!(notation(&page), "1. Nb6 (1. Nc7+ Kd7 2. Nxa8) (1. Nf6+✗)");
    assert_eq!(page.note, "");
}

#[test]
fn the_window_asks_only_of_a_file_that_is_mostly_set_up_positions() {
    let import = |text: &str| {
        Import::gather(
            format::read(text.as_bytes(), &Filter::default()).unwrap(),
            None,
        )
        .unwrap()
    };
    assert!(!import(include_str!("../../files/study.pgn")).may_be_exercises());
    let mut puzzles = import(&format!(
        "{FORK}1. Nc7+ *\n\n{FORK}{{Why?}} 1. Nb6 *\n\n{FORK}1. h4 *\n\n1. e4 *"
    ));
    assert!(puzzles.may_be_exercises());
    puzzles.take_set_up_games(true);
    let moves: Vec<_> = puzzles.pages.iter().map(notation).collect();
    assert_eq!(moves, ["1. Nc7+", "1. Nb6", "1. h4"]);
    assert!(
        puzzles
            .pages
            .iter()
            .all(|page| page.task == Some(Task::Play))
    );
    assert_eq!(puzzles.games.len(), 1);
}
