use std::str::FromStr;

/// A day, a month or a year, as its first and last day: PGN dates are often known only in part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub first: (u16, u8, u8),
    pub last: (u16, u8, u8),
}

impl FromStr for Period {
    type Err = &'static str;

    /// Reads `2024`, `2024-05`, `2024-05-17`, or PGN's `2024.05.??`.
    fn from_str(text: &str) -> Result<Period, Self::Err> {
        const HINT: &str = "write the year first, as in 2024, 2024-05 or 2024-05-17";
        let mut parts = text.trim().splitn(3, ['.', '-', '/']);
        let year = parts.next().filter(|year| year.len() == 4).and_then(|year| year.parse().ok());
        let year = year.ok_or(HINT)?;
        let mut range = |most: u8| match parts.next() {
            None | Some("?" | "??" | "00") => Ok((1, most)),
            Some(part) => {
                let number = part.parse().ok().filter(|number| (1..=most).contains(number));
                number.map(|number| (number, number)).ok_or(HINT)
            }
        };
        let (month, day) = (range(12)?, range(31)?);
        Ok(Period { first: (year, month.0, day.0), last: (year, month.1, day.1) })
    }
}
