use tabiya_rules::Variant;

/// The rules that a `Variant` tag asks for, if they are ours.
pub(crate) fn variant_named(name: &str) -> Option<Variant> {
    let name: String = name.chars().filter(|char| char.is_alphanumeric()).collect();
    match name.to_ascii_lowercase().as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "orthodox" | "standardchess"
        | "fromposition" | "odds" | "oddschess" => Some(Variant::Standard),
        "chess960" | "960" | "frc" | "dfrc" | "fischerandom" | "fischerrandom"
        | "fischerrandomchess" | "freestyle" | "freestylechess" | "wildfr" => {
            Some(Variant::Chess960)
        }
        _ => None,
    }
}
