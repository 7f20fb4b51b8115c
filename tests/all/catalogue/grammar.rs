//! The solver's own messages can be worded with case and gender, by a catalogue alone.

use forkboard::internals::format::fen;
use forkboard::internals::modes::{Mode, Problem, solve};
use forkboard::internals::words::{Catalogue, Message};

use crate::boards::square;

const GERMAN: &str = r#"
role-name = { $role ->
    [queen] Dame
    [pawn] { $case ->
        [accusative] Bauern
       *[nominative] Bauer
    }
   *[rook] Turm
}
article = { $role ->
    [queen] die
   *[other] { $case ->
        [accusative] den
       *[nominative] der
    }
}
piece-on = { article } { role-name } auf { $square }
captures-capture = { CAPITAL($piece) } kann { FORM($target, case: "accusative") } schlagen.
"#;

const RUSSIAN: &str = r#"
role-name = { $role ->
    [queen] { $case ->
        [accusative] ферзя
       *[nominative] ферзь
    }
    [pawn] { $case ->
        [accusative] пешку
       *[nominative] пешка
    }
   *[rook] ладья
}
gender = { $role ->
    [queen] masculine
   *[other] feminine
}
piece-on = { role-name } на { $square }
captures-capture = { CAPITAL($piece) } { FORM($piece, as: "gender") ->
    [feminine] готова
   *[masculine] готов
} взять { FORM($target, case: "accusative") }.
"#;

/// What Captures says of the piece on a1, which has one thing to take.
fn capture_in(fen: &str) -> Message {
    let mut problem = Problem::new(fen::parse(fen).unwrap(), Mode::Captures);
    problem.focus = Some(square("a1"));
    solve(&problem).rows(false)[0].sentence(&problem)
}

fn in_language(code: &str, text: &str, message: &Message) -> String {
    let catalogue = Box::leak(Box::new(Catalogue::new(code, &[text]).unwrap()));
    catalogue.format(message)
}

#[test]
fn a_piece_takes_the_case_and_gender_that_its_sentence_needs() {
    let rook_takes_pawn = capture_in("8/p7/8/8/8/8/8/R7 w");
    assert_eq!(
        in_language("de", GERMAN, &rook_takes_pawn),
        "Der Turm auf a1 kann den Bauern auf a7 schlagen."
    );
    assert_eq!(
        in_language("ru", RUSSIAN, &rook_takes_pawn),
        "Ладья на a1 готова взять пешку на a7."
    );

    let queen_takes_queen = capture_in("8/q7/8/8/8/8/8/Q7 w");
    assert_eq!(
        in_language("de", GERMAN, &queen_takes_queen),
        "Die Dame auf a1 kann die Dame auf a7 schlagen."
    );
    assert_eq!(
        in_language("ru", RUSSIAN, &queen_takes_queen),
        "Ферзь на a1 готов взять ферзя на a7."
    );
}
