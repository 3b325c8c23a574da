//! What other languages call the pieces in a move: German `Sf3`, French `Cf3`, Russian `Кf3`.

use crate::Role;

const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// The letters of the pieces in one language.
///
/// ```
/// use tabiya_rules::{Letters, Position};
///
/// let german = Letters::of("de");
/// let mv = Position::start().read_move_in("Sf3", german)?;
/// assert_eq!(german.write(Position::start().san(mv)), "Sf3");
/// # Ok::<(), tabiya_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters {
    language: &'static str,
    /// In the order of `ROLES`. Of several with spaces between, the first is written and all are read.
    spellings: &'static [&'static str; 5],
    may_be_english: bool,
}

/// A typed move with its letters made English.
pub(crate) struct Anglicised {
    pub text: String,
    /// Its first letter names a piece beyond doubt: not `d` in `de5`, which may be a file.
    pub names_piece: bool,
    /// Its first letter is also English, for another piece.
    pub clashes: bool,
    /// The writer may have meant that one.
    pub may_be_english: bool,
}

impl Letters {
    /// `K Q R B N`, as in PGN.
    pub const ENGLISH: Self = Self::new("en", &["K", "Q", "R", "B", "N"]);
    /// `♔ ♕ ♖ ♗ ♘`
    pub const FIGURINES: Self = Self::new("", &["♔", "♕", "♖", "♗", "♘"]);
    /// All but the English ones.
    pub const OTHERS: [Self; 5] = [
        Self::new("de", &["K", "D", "T", "L", "S"]),
        Self::new("es", &["R", "D", "T", "A", "C"]),
        Self::new("fr", &["R", "D", "T", "F", "C"]),
        // The files need a Latin keyboard, so people also type the letters that look the same.
        Self::new("ru", &["Кр Kp Kр Кp", "Ф", "Л", "С C", "К K"]),
        // Arabic letters would turn a move round, so figurines are written.
        Self::new("ar", &["♔ م", "♕ و", "♖ ر ط ق", "♗ ف", "♘ ح"]),
    ];

    const fn new(language: &'static str, spellings: &'static [&'static str; 5]) -> Self {
        Self { language, spellings, may_be_english: false }
    }

    /// The letters of the language with this code, or else the English ones.
    pub fn of(language: &str) -> Self {
        Self::OTHERS.into_iter().find(|it| it.language == language).unwrap_or(Self::ENGLISH)
    }

    /// The same, for someone who has not asked for them and may be writing English. French `R` can
    /// then be the king or the rook.
    pub fn or_english(self) -> Self {
        Self { may_be_english: true, ..self }
    }

    /// Whether [`Letters::or_english`] made them.
    pub fn may_be_english(self) -> bool {
        self.may_be_english
    }

    /// The code of their language.
    pub fn language(self) -> &'static str {
        self.language
    }

    /// Moves in standard notation, with or without their numbers, in these letters.
    pub fn write(self, moves: impl ToString) -> String {
        let mut text = String::new();
        for char in moves.to_string().chars() {
            match ROLES.iter().position(|role| role.letter() == char) {
                Some(piece) => text.extend(self.spellings[piece].split(' ').next()),
                None => text.push(char),
            }
        }
        text
    }

    /// A typed move with its letters made English, where no position can tell what they mean.
    #[doc(hidden)]
    pub fn english_of_typed(self, text: &str) -> String {
        self.anglicise(text).map_or_else(|| text.to_owned(), |own| own.text)
    }

    /// A move from a file with its letters made English. None if it has a letter that only English has.
    #[doc(hidden)]
    pub fn english_of_written(self, word: &str) -> Option<String> {
        match self.anglicise(word) {
            Some(own) if own.names_piece || own.text.starts_with(word.chars().next()?) => {
                Some(own.text)
            }
            _ => {
                let mut chars = word.chars();
                let is_english = chars.next().is_some_and(|it| "KQRBN".contains(it))
                    && chars.next().is_some_and(|it| matches!(it, 'a'..='h' | 'x' | '1'..='8'));
                (!is_english).then(|| word.to_owned())
            }
        }
    }

    /// None if `text` has none of these letters where a piece is named.
    pub(crate) fn anglicise(self, text: &str) -> Option<Anglicised> {
        let text = text.trim_start_matches(|it: char| {
            it.is_ascii_digit() || it.is_whitespace() || matches!(it, '.' | '…')
        });
        if let Some(text) = self.with_english_promotion(text) {
            return Some(Anglicised {
                text,
                names_piece: false,
                clashes: false,
                may_be_english: true,
            });
        }
        let (role, length, is_usual) = self.piece_at_start(text)?;
        let (letter, rest) = text.split_at(length);
        let first = letter.chars().next()?;
        let may_be_file = matches!(first, 'a'..='h' | 'с')
            || matches!(first, 'A'..='H') && !rest.contains(char::is_lowercase);
        // `c1e2` and `c4` start with a square.
        if may_be_file && rest.starts_with(|it: char| it.is_ascii_digit()) {
            return None;
        }
        Some(Anglicised {
            text: format!("{}{rest}", role.letter()),
            names_piece: !may_be_file,
            clashes: length == 1 && Role::from_letter(first).is_some_and(|english| english != role),
            may_be_english: self.may_be_english || !is_usual,
        })
    }

    /// No pawn becomes a king, so French `e8=R` is left to be a rook.
    fn with_english_promotion(self, text: &str) -> Option<String> {
        let (mv, rest) = text.split_at(text.rfind(['1', '8'])? + 1);
        let (sign, rest) = rest.split_at(rest.find(|it| !matches!(it, '=' | '(' | '/' | ' '))?);
        let (role, length, _) = self.piece_at_start(rest).filter(|it| it.0 != Role::King)?;
        let marks = Some(&rest[length..]).filter(|it| !it.contains(char::is_alphanumeric))?;
        Some(format!("{mv}{sign}{}{marks}", role.letter()))
    }

    /// The piece, the bytes that name it in either letter case, and whether that is its usual spelling.
    fn piece_at_start(self, text: &str) -> Option<(Role, usize, bool)> {
        ROLES.into_iter().zip(self.spellings).find_map(|(role, spellings)| {
            spellings.split(' ').enumerate().find_map(|(rank, spelling)| {
                let fits = text.get(..spelling.len())?.to_lowercase() == spelling.to_lowercase();
                fits.then_some((role, spelling.len(), rank == 0))
            })
        })
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::ENGLISH
    }
}
