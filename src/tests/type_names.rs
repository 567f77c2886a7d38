//! A name means one thing: no two types that other modules can see share one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.ends_with("tests") || path.ends_with("tests.rs") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn public_type(line: &str) -> Option<&str> {
    let mut words = line.strip_prefix("pub")?.split(' ').skip(1);
    let kind = words.next()?;
    let name = words.next()?.split(['<', '(', ':', ';']).next()?;
    ["struct", "enum", "trait", "type"].contains(&kind).then_some(name)
}

#[test]
fn no_two_public_types_share_a_name() {
    let mut homes = BTreeMap::<String, Vec<PathBuf>>::new();
    for file in files(Path::new("src")) {
        for name in fs::read_to_string(&file).unwrap().lines().filter_map(public_type) {
            homes.entry(name.to_owned()).or_default().push(file.clone());
        }
    }
    assert!(homes.contains_key("Question"));
    homes.retain(|_, files| files.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
