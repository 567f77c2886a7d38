//! The page's files. They are part of the program, and nothing else is ever served.

use std::borrow::Cow;

use serde_json::json;

use crate::classroom::RoomCode;
use crate::fonts::{Weight, faces};
use crate::i18n::{Language, Words};
use crate::view::page_texts;

const SCRIPT: &str = "text/javascript; charset=utf-8";
const PAGE: &str = include_str!("../../assets/web/index.html");

fn words(of_the_teacher: Language) -> String {
    let texts = |language| page_texts(Words::plain(language));
    let words = json!({ "English": texts(Language::English), "Thai": texts(Language::Thai) });
    format!("export const WORDS = {words};\nexport const TEACHERS_LANGUAGE = {};\n", json!(of_the_teacher))
}

/// With its media type. A path of digits is a code, which the page reads by itself.
pub fn file(name: &str, language: Language) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let [latin, thai, maths, _, ..] = faces(Weight::Medium);
    let [bold_latin, bold_thai, ..] = faces(Weight::Bold);
    let (kind, bytes): (_, &[u8]) = match name {
        "words.js" => return Some((SCRIPT, words(language).into_bytes().into())),
        "room.js" => (SCRIPT, include_bytes!("../../assets/web/room.js")),
        "board.js" => (SCRIPT, include_bytes!("../../assets/web/board.js")),
        "dom.js" => (SCRIPT, include_bytes!("../../assets/web/dom.js")),
        "link.js" => (SCRIPT, include_bytes!("../../assets/web/link.js")),
        "room-screens.js" => (SCRIPT, include_bytes!("../../assets/web/room-screens.js")),
        "keyboard.js" => (SCRIPT, include_bytes!("../../assets/web/keyboard.js")),
        "taps.js" => (SCRIPT, include_bytes!("../../assets/web/taps.js")),
        "page.css" => ("text/css; charset=utf-8", include_bytes!("../../assets/web/page.css")),
        "icon.svg" => ("image/svg+xml", include_bytes!("../../assets/icon.svg")),
        "latin.ttf" => ("font/ttf", latin),
        "thai.ttf" => ("font/ttf", thai),
        "bold-latin.ttf" => ("font/ttf", bold_latin),
        "bold-thai.ttf" => ("font/ttf", bold_thai),
        "maths.otf" => ("font/otf", maths),
        _ if RoomCode::is_meant_by(name) => ("text/html; charset=utf-8", PAGE.as_bytes()),
        _ => return None,
    };
    Some((kind, bytes.into()))
}
