//! The letters that stand for the pieces in a move.

/// For the king, queen, rook, bishop and knight.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Letters(pub [&'static str; 5]);

impl Letters {
    pub const ENGLISH: Self = Self(["K", "Q", "R", "B", "N"]);
    pub const FIGURINES: Self = Self(["♔", "♕", "♖", "♗", "♘"]);
    /// Of languages whose moves are read, though they have no catalogue here.
    pub const WITHOUT_CATALOGUE: [(&str, Self); 3] = [
        ("it", Self(["R", "D", "T", "A", "C"])),
        ("nl", Self(["K", "D", "T", "L", "P"])),
        ("pt", Self(["R", "D", "T", "B", "C"])),
    ];

    /// Five different words of letters. None may look like a file or like castling.
    pub fn parse(text: &'static str) -> Option<Self> {
        let mut letters = Vec::new();
        for word in text.split_whitespace() {
            let is_a_word = word.chars().all(char::is_alphabetic);
            let is_taken = word.starts_with(|first: char| first.is_ascii_lowercase())
                || word == "O"
                || letters.contains(&word);
            if !is_a_word || is_taken {
                return None;
            }
            letters.push(word);
        }
        letters.try_into().ok().map(Self)
    }

    /// Moves in English notation, with these letters.
    pub fn spell(self, moves: &str) -> String {
        let mut spelled = String::with_capacity(moves.len());
        for letter in moves.chars() {
            match "KQRBN".find(letter) {
                Some(index) => spelled.push_str(self.0[index]),
                None => spelled.push(letter),
            }
        }
        spelled
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl std::fmt::Display for Letters {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0.join(", "))
    }
}
