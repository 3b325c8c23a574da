use tabiya_rules::{FenError, Position, Variant};

/// The flags that choose a position.
#[derive(clap::Args)]
pub struct StartArgs {
    /// Start from this position instead of the usual one
    #[arg(long, allow_hyphen_values = true)]
    pub fen: Option<String>,
    /// Read and write castling the Chess960 way
    #[arg(long)]
    pub chess960: bool,
}

impl StartArgs {
    pub fn variant(&self) -> Variant {
        if self.chess960 { Variant::Chess960 } else { Variant::Standard }
    }

    pub fn position(&self) -> Result<Position, FenError> {
        let fen = self.fen.clone().unwrap_or_else(|| Position::start().fen());
        Position::from_fen(&fen, self.variant())
    }
}
