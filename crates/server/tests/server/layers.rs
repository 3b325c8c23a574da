//! Reads the server's source: imports point down only, no feature imports another, and none go round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the bottom up. Each module of `platform` and of `features` is a part of its own.
const LAYERS: [&str; 8] =
    ["protocol", "platform", "games", "features", "lichess", "operator", "wiring", "serve"];

type Imports = BTreeMap<String, BTreeSet<String>>;

fn part(path: &[&str]) -> String {
    match path {
        [layer @ ("platform" | "features"), name, ..] if name.starts_with(char::is_lowercase) => {
            format!("{layer}::{name}")
        }
        _ => path.first().copied().unwrap_or_default().to_owned(),
    }
}

/// The paths that the start of `code` spells, as in `a::{b, c::d}`, and what is left of it.
fn paths<'a>(code: &'a str, before: &[&'a str], found: &mut Vec<Vec<&'a str>>) -> &'a str {
    if let Some(mut rest) = code.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = paths(rest.trim_start(), before, found);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let rest = code.trim_start_matches(|char: char| char.is_alphanumeric() || char == '_');
    let path = match &code[..code.len() - rest.len()] {
        "crate" => Vec::new(),
        "self" => before.to_vec(),
        "super" => before[..before.len() - 1].to_vec(),
        name => [before, &[name]].concat(),
    };
    match rest.strip_prefix("::") {
        Some(rest) => paths(rest, &path, found),
        None => {
            found.push(path);
            rest
        }
    }
}

fn note(imports: &mut Imports, module: &[&str], source: &str) {
    let lines = source.lines().take_while(|&line| line != "mod tests {");
    let code = Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
    let mut found = Vec::new();
    for (at, _) in ["crate::", "self::", "super::"].iter().flat_map(|it| code.match_indices(it)) {
        if !code[..at].ends_with("::") {
            paths(&code[at..], module, &mut found);
        }
    }
    let own = part(module);
    let is_other = |to: &String| ![&own, "Result", "lock"].contains(&to.as_str());
    let others = Vec::from_iter(found.iter().map(|path| part(path)).filter(is_other));
    imports.entry(own).or_default().extend(others);
}

fn read(imports: &mut Imports, folder: &Path, module: &[&str]) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            read(imports, &path, &module);
        } else if module != ["lib"] {
            note(imports, &module, &std::fs::read_to_string(&path).unwrap());
        }
    }
}

fn faults(mut imports: Imports) -> Vec<String> {
    let layer = |part: &str| {
        let found = LAYERS.iter().position(|&it| part.split("::").next() == Some(it));
        found.unwrap_or_else(|| panic!("{part} is in no layer"))
    };
    let mut faults = Vec::new();
    for (from, to) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        if layer(to) > layer(from) || [from, to].iter().all(|it| it.starts_with("features")) {
            faults.push(format!("{from} imports {to}"));
        }
    }
    // A part that imports none of the others, or that none of them imports, is on no circle.
    for _ in 0..imports.len() {
        let left = imports.clone();
        imports.retain(|part, all| {
            all.iter().any(|to| left.contains_key(to)) && left.values().any(|it| it.contains(part))
        });
    }
    faults.extend((!imports.is_empty()).then(|| format!("a circle in {:?}", imports.keys())));
    faults
}

#[test]
fn imports_point_down_and_form_no_circle() {
    let mut imports = Imports::new();
    read(&mut imports, &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    assert!(imports["features::lobby"].contains("games"));
    assert_eq!(faults(imports), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found_however_the_path_is_spelled() {
    let mut imports = Imports::new();
    note(&mut imports, &["games", "start"], "use crate::{Result, features::{lobby::seeks}};");
    note(&mut imports, &["features", "coach", "drills"], "super::super::puzzles::find(id)");
    note(&mut imports, &["platform", "bus"], "use super::feeds::{self, Feeds as All};");
    note(&mut imports, &["platform", "feeds"], "let bus: crate::platform::bus::Bus;");
    let expected = [
        "features::coach imports features::puzzles",
        "games imports features::lobby",
        r#"a circle in ["platform::bus", "platform::feeds"]"#,
    ];
    assert_eq!(faults(imports), expected);
}
