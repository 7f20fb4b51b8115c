//! Moves that are written with a language's own piece letters.

use forkboard::internals::chess::{Board, Position};
use forkboard::internals::format::languages::Languages;
use forkboard::internals::format::readings::{Alphabets, Lettering, pages_in};
use forkboard::internals::format::{lesson_file, pgn};
use forkboard::internals::lesson::Lesson;
use forkboard::internals::words::Letters;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::language;

/// The rook and the king can both go to d1.
const ROOK_OR_KING: &str = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *";

fn letters(code: &str) -> Letters {
    Languages::default().find_letters(code).unwrap()
}

/// The letters that a window in this language reads a text with, or else what it asks.
fn decide(window: &str, text: &str) -> Result<Letters, Vec<String>> {
    let alphabets = language(window).during(|| Alphabets::of(&Languages::default()));
    match alphabets.lettering_of(text, |letters| pages_in(text, letters)) {
        Lettering::Certain(letters) => Ok(letters),
        Lettering::Doubtful(meanings) => Err(meanings.iter().map(|(_, it)| it.text()).collect()),
    }
}

fn random_game(seed: u64) -> String {
    let mut random = Pcg64::seed_from_u64(seed);
    let start = Board::for_play(&Position::start());
    let mut board = start.clone();
    let mut line = Vec::new();
    for _ in 0..200 {
        let moves = board.moves();
        if moves.is_empty() {
            break;
        }
        let mv = moves[random.random_range(0..moves.len())];
        board.play(mv);
        line.push(mv);
    }
    start.san_line(&line)
}

#[test]
fn a_random_game_reads_the_same_in_every_languages_letters_and_is_told_apart() {
    let mut promotions = 0;
    for seed in 0..20 {
        let game = random_game(seed);
        promotions += game.matches('=').count();
        let expected = pages_in(&game, Letters::ENGLISH);
        assert_eq!(expected.len(), 1);
        for (code, letters) in Languages::default().letters() {
            let local = letters.spell(&game);
            assert_eq!(pages_in(&local, letters), expected, "{code}: {local}");
            assert_eq!(decide("en", &local), Ok(letters), "{code}: {local}");
        }
    }
    assert!(promotions > 5);
}

#[test]
fn local_moves_are_read_as_people_type_them() {
    let game = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Kd7 5. bxa8=Q Ba6";
    let expected = pages_in(game, Letters::ENGLISH);
    for (code, text) in [
        (
            "de",
            "1.e4 d5 2.exd5 c6 3.dxc6 Sg8-f6 4.cxb7 Kd7 5.bxa8D La6",
        ),
        (
            "de",
            "1 e4 d5 2 exd5 c6 3 dxc6 sf6 4 cxb7 kd7 5 bxa8(D) la6",
        ),
        ("fr", "e4 d5 exd5 c6 dxc6 Cf6 cxb7 Rd7 bxa8=D ♗a6"),
        (
            "ru",
            "1. е4 d5 2. е:d5 с6 3. d:с6 Кf6 4. с:b7 Крd7 5. b:а8Ф Са6",
        ),
        (
            "ru",
            "1. e4 d5 2. exd5 c6 3. dxc6 Kf6 4. cxb7 Kpd7 5. bxa8=Ф Ca6",
        ),
    ] {
        assert_eq!(pages_in(text, letters(code)), expected, "{text}");
    }
}

#[test]
fn an_english_letter_is_no_move_in_a_language_that_lacks_it() {
    assert_eq!(pages_in("1. Nf3", letters("de")), []);
    assert_eq!(pages_in("1. Sf3", letters("fr")), []);
}

#[test]
fn a_letter_that_could_be_two_pieces_is_asked_about() {
    let meanings = ["The rook goes to d1.", "The king goes to d1."];
    assert_eq!(decide("fr", ROOK_OR_KING).unwrap_err(), meanings);
    assert_eq!(decide("es", ROOK_OR_KING).unwrap_err(), meanings);
    assert_eq!(decide("en", ROOK_OR_KING), Ok(Letters::ENGLISH));
    assert_eq!(decide("de", ROOK_OR_KING), Ok(Letters::ENGLISH));

    let meanings = ["The king goes to e2.", "The knight on g1 goes to e2."];
    assert_eq!(decide("ru", "1. e4 e5 2. Ke2").unwrap_err(), meanings);
    // A French knight, or a Russian bishop typed with a Latin letter.
    assert_eq!(decide("en", "1. e4 e5 2. Ce2").unwrap_err().len(), 2);
}

#[test]
fn the_rules_or_the_other_moves_settle_it_where_they_can() {
    assert_eq!(decide("fr", "1. e4 e5 2. Re2"), Ok(letters("fr")));
    let with_a_rook = ROOK_OR_KING.replace('*', "Rg7 2. Ta2");
    assert_eq!(decide("fr", &with_a_rook), Ok(letters("fr")));
    // An English slip is not taken for French, nor a German one for bad letters.
    assert_eq!(decide("en", "1. e4 e5 2. Re2"), Ok(Letters::ENGLISH));
    assert_eq!(decide("en", "1. Sf3 Sf6 2. Sf6"), Ok(letters("de")));
    let commented = "1. Nf3 {Besser Sc3, Sh3 oder Sa3}";
    assert_eq!(decide("de", commented), Ok(Letters::ENGLISH));
}

#[test]
fn an_exercise_in_epd_has_local_letters_too() {
    let line = "r3k3/8/8/3N4/8/8/8/4K3 w - - bm Nc7+;";
    let expected = pages_in(line, Letters::ENGLISH);
    assert_eq!(expected.len(), 1);
    assert_eq!(
        pages_in(&line.replace("Nc7", "Sc7"), letters("de")),
        expected
    );
}

#[test]
fn saved_files_have_english_letters_in_any_language() {
    let lesson = Lesson::new("", pages_in("1. Кf3 Кf6", letters("ru")));
    language("ru").during(|| {
        assert_eq!(lesson.pages[0].move_name(1), "1. Кf3");
        assert!(lesson_file::write(&lesson).unwrap().contains("1. Nf3 Nf6"));
        assert!(pgn::export(&lesson).text.contains("1. Nf3 Nf6"));
    });
}
