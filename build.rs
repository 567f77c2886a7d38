//! Checks that both languages have the same messages and arguments, makes a method for each
//! message, marks Thai word breaks, and gives Windows its icon and manifest.

// The core's list of what it must not use would hold for this script too.
#![allow(clippy::disallowed_methods)]

#[path = "src/i18n/word_breaks.rs"]
mod word_breaks;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use word_breaks::with_word_breaks;

/// The messages that a game's definition or the course names. They get no method.
const FOUND_BY_ID: [&str; 6] = ["game-", "rule-", "unit-", "lesson-", "animal-", "outfit-"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets/i18n");
    println!("cargo::rerun-if-changed=assets/icon.ico");
    println!("cargo::rerun-if-changed=assets/windows.manifest");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english_text = all_texts("assets/i18n/en")?;
    let thai_text = all_texts("assets/i18n/th")?;
    let english = messages(&english_text)?;
    let thai = messages(&thai_text)?;
    let sorted = |arguments: &Vec<String>| arguments.iter().cloned().collect::<BTreeSet<_>>();
    if let Some(id) =
        english.keys().chain(thai.keys()).find(|id| english.get(*id).map(sorted) != thai.get(*id).map(sorted))
    {
        return Err(format!("the message `{id}` or its arguments differ between English and Thai").into());
    }
    fs::write(out.join("messages.rs"), methods(&english)?)?;
    fs::write(out.join("en.ftl"), &english_text)?;
    fs::write(out.join("th.ftl"), &thai_text)?;
    fs::write(out.join("th-with-breaks.ftl"), with_word_breaks(&thai_text))?;

    // Microsoft's resource compiler is on Windows only, so a type check from elsewhere goes without. MinGW has its own.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() && (cfg!(windows) || env::var("CARGO_CFG_TARGET_ENV")? == "gnu") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon.ico").set_manifest(&fs::read_to_string("assets/windows.manifest")?);
        resource.set("ProductName", "Lekreo").set("FileDescription", "Lekreo").compile()?;
    }
    Ok(())
}

/// The files of one language as one text.
fn all_texts(folder: &str) -> Result<String> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        files.insert(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.iter().map(|file| Ok(fs::read_to_string(file)? + "\n")).collect()
}

/// Each message's id, with its arguments in the order they first appear.
fn messages(source: &str) -> Result<BTreeMap<String, Vec<String>>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = Vec::new();
        message.value.iter().for_each(|pattern| gather_arguments(pattern, &mut arguments));
        if messages.insert(message.id.name.to_owned(), arguments).is_some() {
            return Err(format!("the message `{}` stands twice", message.id.name).into());
        }
    }
    Ok(messages)
}

fn gather_arguments(pattern: &Pattern<&str>, arguments: &mut Vec<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline
            && !arguments.iter().any(|known| known == id.name)
        {
            arguments.push(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| gather_arguments(&variant.value, arguments));
        }
    }
}

fn methods(messages: &BTreeMap<String, Vec<String>>) -> Result<String> {
    let mut code = "impl Words {\n".to_owned();
    for (id, arguments) in messages.iter().filter(|(id, _)| !FOUND_BY_ID.iter().any(|prefix| id.starts_with(prefix))) {
        let lifetime = if arguments.is_empty() { "" } else { "<'a>" };
        let parameters: String = arguments.iter().map(|name| format!(", {name}: impl Into<FluentValue<'a>>")).collect();
        let values: String = arguments.iter().map(|name| format!("({name:?}, {name}.into()), ")).collect();
        let name = id.replace('-', "_");
        writeln!(code, "pub fn {name}{lifetime}(self{parameters}) -> String {{ self.format({id:?}, [{values}]) }}")?;
    }
    Ok(code + "}\n")
}
