//! Reading a class list: names one under another, or a spreadsheet's table. A bad row costs only itself.

mod columns;
mod name;
mod rows;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;

use serde::Serialize;
use tabiya_i18n::Message;
use tabiya_store::name_key;
use ts_rs::TS;

use self::columns::Columns;
pub use self::name::real_name;
use self::rows::Row;
use crate::Result;
use crate::platform::limits;
use crate::protocol::Text;

/// Room for a title and notes above the table.
const MOST_ROWS_ABOVE: usize = 20;

#[derive(Default, Serialize, TS)]
pub struct ClassList {
    pub pupils: Vec<ListedPupil>,
    pub remarks: Vec<ListRemark>,
    /// Some words by which a person can tell a wrong encoding, unless the file leaves no doubt.
    pub sample: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedPupil {
    pub name: String,
    /// The class has them already.
    pub is_known: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListRemark {
    pub line: usize,
    pub text: Text,
    /// The row may be a pupil's, and could not be read.
    pub is_fault: bool,
}

/// `known` has the real names of those who are in the class.
pub fn read(text: &str, known: &[String]) -> Result<ClassList> {
    let mut rows = rows::of(text)?;
    let mut list = ClassList::default();
    let titled = |row: &Row| Columns::titled(row).is_some();
    let header = rows.iter().take(MOST_ROWS_ABOVE).position(titled);
    let above = header.unwrap_or_else(|| rows.iter().take_while(|it| it.is_title()).count());
    for row in rows.drain(..above) {
        list.remark(&row, false, msg!("class-list-title", text = row.shortened()));
    }
    if header.is_none() {
        rows = rows::without_header(rows);
    }
    let mut columns = if header.is_some() { Columns::default() } else { Columns::guess(&rows)? };

    let (known, mut seen) = (Vec::from_iter(known.iter().map(|it| name_key(it))), HashMap::new());
    for row in &rows {
        // Lists that were joined have a header each, not always the same.
        if let Some(titled) = Columns::titled(row) {
            columns = titled;
            continue;
        }
        if row.is_heading() {
            list.remark(row, false, msg!("class-list-title", text = row.shortened()));
            continue;
        }
        let name = match columns.name_in(row) {
            Ok(name) => name,
            Err(problem) => {
                list.remark(row, true, problem.message.0);
                continue;
            }
        };
        let key = name_key(&name);
        let enrolled = known.iter().filter(|&known| *known == key).count();
        let times = *seen.entry(key).and_modify(|times| *times += 1).or_insert(1);
        if times <= enrolled {
            list.remark(row, false, msg!("class-list-known", name = &name));
        } else if times > 1 {
            list.remark(row, false, msg!("class-list-twice", name = &name));
        }
        list.pupils.push(ListedPupil { name, is_known: times <= enrolled });
    }
    let limit = limits::PUPILS_A_CLASS;
    require!(list.pupils.len() <= limit, TooMany, "class-full", limit);
    let has_any = !list.pupils.is_empty() || list.remarks.iter().any(|remark| remark.is_fault);
    require!(has_any, Invalid, "class-list-empty");
    Ok(list)
}

impl ClassList {
    fn remark(&mut self, row: &Row, is_fault: bool, text: Message) {
        self.remarks.push(ListRemark { line: row.line, text: text.into(), is_fault });
    }
}
