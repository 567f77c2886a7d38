//! The table of modules in `docs/architecture.md` is true: each uses only those under it.

use std::fs;
use std::path::Path;

fn sources(path: &Path) -> Vec<String> {
    let is_test = ["tests", "past_limits"].iter().any(|name| path.file_stem().is_some_and(|stem| stem == *name));
    match fs::read_dir(path) {
        _ if is_test => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).into_iter().collect(),
    }
}

/// The first name of each path from `crate`, also where the paths are grouped in braces.
fn used_modules(code: &str) -> Vec<&str> {
    fn first_name(path: &str) -> &str {
        path.trim_start().split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap()
    }
    let mut modules = Vec::new();
    for path in code.split("crate::").skip(1) {
        if !path.starts_with('{') {
            modules.push(first_name(path));
            continue;
        }
        let mut depth = 0;
        for (at, sign) in path.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) => break,
                (1, '{' | ',') => modules.push(first_name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    modules
}

#[test]
fn every_form_of_import_is_seen() {
    let code = "use crate::ui; use crate::{store::{Folder, cli}, exchange}; crate::i18n::Words::plain()";
    assert_eq!(used_modules(code), ["ui", "store", "exchange", "i18n"]);
}

#[test]
fn each_module_uses_only_those_under_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let manual = include_str!("../../docs/architecture.md");
    let rows = manual.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with('|'));
    let layers: Vec<&str> = rows.filter_map(|row| row.split('`').nth(1)).collect();
    for entry in fs::read_dir(source).unwrap().map(|entry| entry.unwrap().path()) {
        let module = entry.file_stem().unwrap().to_str().unwrap();
        let Some(place) = layers.iter().position(|layer| *layer == module) else {
            assert!(["lib", "tests"].contains(&module), "{module} is not in the table");
            continue;
        };
        for text in sources(&entry) {
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let above = used_modules(code).into_iter().find(|used| layers[..place].contains(used));
            assert_eq!(above, None, "used by {module}");
        }
    }
}
