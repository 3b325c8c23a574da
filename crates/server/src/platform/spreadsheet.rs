//! Tables to download as CSV.

use axum::response::Response;

use crate::platform::http::attachment;

/// `rows` have one length. The mark at the start tells a spreadsheet that this is UTF-8.
pub fn file(name: &str, rows: &[Vec<String>]) -> Response {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    // Writing rows of one length to memory cannot fail.
    rows.iter().for_each(|row| drop(writer.write_record(row)));
    let bytes = writer.into_inner().unwrap_or_default();
    attachment(&format!("{name}.csv"), "text/csv; charset=utf-8", bytes)
}

/// Keeps a spreadsheet from taking people's text for a formula, also one that parts cells at semicolons.
pub fn inert(text: String) -> String {
    let text = text.replace(';', ",");
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
