//! Writes the client in `web/src/generated/`: a function for each route, and a file of types for each module.

use std::collections::{BTreeMap, BTreeSet};

use std::path::Path;
use std::{env, fs};

use tabiya_server::Call;

const HEADER: &str = "// Written by crates/server/tests/server/typescript.rs. Do not edit.\n";
const TRANSPORT: &str = r#"import { type Options, path, type Query, request, withQuery } from "../lib/http";
import { Socket } from "../lib/socket";
"#;

/// `TABIYA_WRITE_TYPES=1 cargo test --workspace --test server typescript` rewrites it.
#[tokio::test]
async fn the_generated_client_is_current() {
    let files = files(crate::site::calls().await);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/generated");
    let is_current = |(name, text): (&String, &String)| {
        fs::read_to_string(folder.join(name)).is_ok_and(|found| found == *text)
    };
    // Writing the same again would have Cargo bundle the web app anew.
    if files.iter().all(is_current) && folder.read_dir().unwrap().count() == files.len() {
        return;
    }
    let may_write = env::var_os("TABIYA_WRITE_TYPES").is_some();
    assert!(may_write, "web/src/generated is stale: run this test with TABIYA_WRITE_TYPES=1");
    fs::remove_dir_all(&folder).and_then(|()| fs::create_dir(&folder)).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
}

#[test]
#[should_panic = "notes.list takes no extractor that says who may call it"]
fn no_client_is_written_for_a_route_without_a_rule() {
    files(&[Call { name: "notes.list", ..Call::default() }]);
}

/// The text of each file, by its name.
fn files(calls: &[Call]) -> BTreeMap<String, String> {
    let types = BTreeMap::from_iter(calls.iter().flat_map(|call| &call.types));
    let (mut homes, mut modules) = (BTreeMap::new(), BTreeMap::<&str, String>::new());
    for (path, (name, text)) in types {
        assert!(homes.insert(name.as_str(), home(path)).is_none(), "two types are called {name}");
        *modules.entry(home(path)).or_default() += &format!("\n{text}\n");
    }
    let exports = modules.keys().map(|module| format!("export type * from \"./{module}\";\n"));
    let index = format!("{HEADER}export {{ api }} from \"./api\";\n{}", String::from_iter(exports));
    modules.insert("api", format!("{TRANSPORT}\nexport const api = {{\n{}}};\n", groups(calls)));

    let file = |(module, text): (&str, String)| {
        let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        let words = code.flat_map(|line| line.split(|char: char| !char.is_alphanumeric()));
        let needs = words.filter(|word| homes.get(word).is_some_and(|&home| home != module));
        let needs = Vec::from_iter(BTreeSet::from_iter(needs)).join(",\n  ");
        let import =
            (!needs.is_empty()).then(|| format!("import type {{\n  {needs},\n}} from \".\";\n"));
        // JSON has no big integers, and ours all fit a double.
        let text = text.replace("bigint", "number").replace(" \n", "\n");
        (format!("{module}.ts"), format!("{HEADER}{}{text}", import.unwrap_or_default()))
    };
    modules.into_iter().map(file).chain([("index.ts".to_owned(), index)]).collect()
}

/// The feature, the module of `protocol` or the other crate that declares a type.
fn home(path: &str) -> &str {
    let mut names = path.trim_start_matches("tabiya_").split("::");
    names.find(|name| !["server", "protocol", "features"].contains(name)).unwrap()
}

fn groups(calls: &[Call]) -> String {
    let mut groups = BTreeMap::<&str, String>::new();
    for call in calls {
        let (group, name) = call.name.split_once('.').expect("a route is named GROUP.FUNCTION");
        *groups.entry(group).or_default() += &format!("    {name}: {},\n", function(call));
    }
    groups.iter().map(|(group, functions)| format!("  {group}: {{\n{functions}  }},\n")).collect()
}

fn function(call: &Call) -> String {
    assert!(call.rule.is_some(), "{} takes no extractor that says who may call it", call.name);
    // JavaScript reserves the word.
    let path = call.path.replace("{class}", "{classId}");
    let names = Vec::from_iter(path.split(['{', '}']).skip(1).step_by(2));
    let parts =
        Vec::from_iter(call.parts.iter().flat_map(|it| it.trim_matches(['[', ']']).split(", ")));
    assert_eq!(
        names.len(),
        parts.len(),
        "the handler of {} takes other parts than it has",
        call.path
    );
    let mut takes =
        Vec::from_iter(names.iter().zip(parts).map(|(name, part)| format!("{name}: {part}")));
    let mut url = format!("path`/app{}`", path.replace('{', "${"));
    if let Some(query) = &call.query {
        takes.push(format!("query: Query<{query}>"));
        url = format!("withQuery({url}, query)");
    }
    takes.extend(call.body.iter().map(|body| format!("body: {body}")));
    let result = if let Some([message, request]) = &call.socket {
        takes.push(format!("onMessage: (message: {message}) => void"));
        format!("new Socket<{message}, {request}>({url}, onMessage)")
    } else if let Some(answer) = &call.answer {
        takes.push("options?: Options".to_owned());
        let body = if call.body.is_some() { ", body" } else { "" };
        format!("request<{answer}>({:?}, {url}, options{body})", call.method)
    } else {
        url
    };
    format!("({}) => {result}", takes.join(", "))
}
