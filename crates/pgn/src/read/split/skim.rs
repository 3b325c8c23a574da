//! Passing quickly over move text that has no bearing on where the game ends.

/// So many bytes are judged together, which the compiler does with vector instructions.
const STRIDE: usize = 16;

/// The first place from `at` on that needs a closer look, or the end.
#[inline]
pub(super) fn skim(bytes: &[u8], mut at: usize) -> usize {
    while let Some(window) =
        bytes.get(at.wrapping_sub(1)..).and_then(<[u8]>::first_chunk::<{ STRIDE + 2 }>)
    {
        let mut found = [0; STRIDE];
        for (index, flag) in found.iter_mut().enumerate() {
            *flag = matters(window[index], window[index + 1], window[index + 2]).into();
        }
        match u128::from_le_bytes(found) {
            0 => at += STRIDE,
            flags => return at + flags.trailing_zeros() as usize / 8,
        }
    }
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(b' ');
    let needs_a_look = |&at: &usize| matters(byte(at.wrapping_sub(1)), byte(at), byte(at + 1));
    (at..bytes.len()).find(needs_a_look).unwrap_or(bytes.len().max(at))
}

/// A bracket, a comment, markup, or what may start a result or the first move's number.
#[inline(always)]
fn matters(before: u8, byte: u8, after: u8) -> bool {
    let is_any = |byte: u8, set: &[u8]| set.iter().fold(false, |any, &one| any | (byte == one));
    let is_within_word = before.is_ascii_digit()
        | (before | 0x20).is_ascii_lowercase()
        | is_any(before, b"$-/")
        | after.is_ascii_digit();
    is_any(byte, b"{;%<&()[*\xc2") | (is_any(byte, b"01") & !is_within_word)
}
