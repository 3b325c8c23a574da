//! Asking the coach in a local game.

use crate::sandbox::{assert_says, play};

#[test]
fn the_coach_tells_the_threat_and_what_is_wrong_with_a_move() {
    let out = play(
        &[],
        "why;review;e4;e5;Bc4;Nc6;Qh5;threat;why not Nf6?;why Ke6;Nf6;why;eval;Qxf7;eval",
    );
    let blunder = "Nf6 is a blunder. This allows checkmate with Qxf7#.\n";
    assert_says(&out, &["no move to ask about", "The threat is checkmate with Qxf7#.", "cannot"]);
    assert_says(&out, &["White's chances are 100% (#1). Best play: 4. Qxf7#"]);
    assert_eq!(out.matches(blunder).count(), 2, "{out}");
}

#[test]
fn against_the_computer_why_is_about_ones_own_move() {
    let args = ["--black", "classic", "--fen", "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"];
    assert_says(&play(&args, "Rd7;why"), &["Rd7 is a blunder. This allows a back-rank mate"]);
}

#[test]
fn a_review_leads_with_what_teaches_most() {
    let out = play(&[], "f3;e5;g4;Qh4;review");
    assert_says(&out, &["White can learn most from", "2. g4?? (blunder", "rated 1000 would find"]);
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_a_review_has_a_window_of_its_own() {
    let sandbox = crate::sandbox::Sandbox::new();
    let window = crate::window::Window::open(&sandbox, &["--clock", "none"], &[]);
    window.wait_for("help");
    window.send("f3\re5\rg4\rQh4\rreview\r");
    window.wait_for("This allows checkmate with Qh4#.");
    window.wait_for("Esc closes");
}
