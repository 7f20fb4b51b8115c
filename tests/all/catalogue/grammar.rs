//! The solver's sentences on real positions, where each language needs its case and gender.

use forkboard::internals::format::fen;
use forkboard::internals::modes::{Mode, Problem, solve};
use forkboard::internals::words::{Language, Letters};

use super::language;

#[track_caller]
fn first_sentence(language: Language, fen: &str, mode: Mode) -> String {
    let problem = Problem::new(fen::parse(fen).unwrap(), mode);
    let message = solve(&problem).rows(false)[0].sentence(&problem);
    language.during(|| message.text())
}

#[track_caller]
fn check(fen: &str, mode: Mode, expected: &[(&str, &str)]) {
    for (code, words) in expected {
        let sentence = first_sentence(language(code), fen, mode);
        assert!(sentence.contains(words), "{sentence}");
    }
}

#[test]
fn a_list_of_pieces_takes_the_case_of_its_verb() {
    let expected = [
        ("de", "greift den König auf e8 und den Turm auf a8 an"),
        ("es", "al rey de e8 y a la torre de a8"),
        ("fr", "le roi en e8 et la tour en a8"),
        ("ru", "короля на e8 и ладью на a8"),
    ];
    check("r3k3/8/8/3N4/8/8/8/4K3 w", Mode::Forks, &expected);
}

#[test]
fn adjectives_and_pronouns_follow_the_gender_of_the_piece() {
    let pawn = [
        ("de", "Der schwarze Bauer auf a7"),
        ("de", "kann ihn schlagen"),
        ("es", "El peón negro de a7 está colgado"),
        ("fr", "peut le prendre"),
        ("ru", "Чёрная пешка на a7"),
    ];
    check("8/p7/8/8/8/8/8/R7 w", Mode::Hanging, &pawn);
    let queen = [
        ("de", "Die schwarze Dame auf b3"),
        ("de", "kann sie schlagen"),
        ("es", "La dama negra de b3 está colgada"),
        ("fr", "peut la prendre"),
        ("ru", "Чёрный ферзь на b3"),
    ];
    check("8/8/8/8/8/1q6/8/N7 w", Mode::Hanging, &queen);
}

#[test]
fn russian_counts_have_three_forms() {
    let headline = |fen: &str| {
        let problem = Problem::new(fen::parse(fen).unwrap(), Mode::Control);
        let message = solve(&problem).rows(false)[0].sentence(&problem);
        language("ru").during(|| message.text())
    };
    assert!(headline("8/8/8/8/8/8/8/N7 w").ends_with("2 поля."));
    assert!(headline("8/8/8/8/8/8/8/R7 w").ends_with("14 полей."));
    assert!(headline("8/8/8/8/8/8/8/Q7 w").ends_with("21 поле."));
}

#[test]
fn a_line_inside_a_sentence_has_the_letters_that_were_chosen() {
    let mate_in_two = "1r4k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w";
    let expected = [("de", "1. Td8+ Txd8 2. Txd8#"), ("ru", "1. Лd8+ Лxd8")];
    check(mate_in_two, Mode::Mates, &expected);
    let figurines = Language {
        letters: Letters::FIGURINES,
        ..language("fr")
    };
    assert!(first_sentence(figurines, mate_in_two, Mode::Mates).contains("1. ♖d8+ ♖xd8"));
}

#[test]
fn a_defence_to_a_threat_that_takes_nothing_names_no_piece() {
    let position = fen::parse("8/8/4k1p1/2KpP2P/5P2/8/8/8 b").unwrap();
    let problem = Problem::new(position, Mode::Threats);
    let mut sentences = Vec::new();
    for row in solve(&problem).rows(false) {
        sentences.push(row.sentence(&problem).text());
    }
    let expected = "The pawn on d5 goes to d4 and stops the threat.".to_string();
    assert!(sentences.contains(&expected), "{sentences:?}");
}
