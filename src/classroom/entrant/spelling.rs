//! One spelling for texts that look the same.

use icu_normalizer::ComposingNormalizerBorrowed;

/// With single spaces, nothing invisible, and the ordinary spelling of Thai that only looks right.
pub fn tidy_name(text: &str) -> String {
    let mut visible = String::new();
    for character in text.chars() {
        let follows_emoji =
            visible.ends_with(|last: char| last >= '←' && !last.is_alphabetic() && !last.is_whitespace());
        if !is_invisible(character) || follows_emoji && matches!(character, '\u{200d}' | '\u{fe0f}') {
            visible.push(ordinary_thai(character));
        }
    }
    let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() {
        return spaced;
    }
    in_typing_order(&ComposingNormalizerBorrowed::new_nfc().normalize(&spaced))
}

/// Unicode's default ignorable characters, its other format characters, and the blanks that count as no space.
fn is_invisible(character: char) -> bool {
    matches!(u32::from(character),
        0xad | 0x34f | 0x600..=0x605 | 0x61c | 0x6dd | 0x70f | 0x890..=0x891 | 0x8e2 | 0x115f..=0x1160
        | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
        | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffc | 0x110bd | 0x110cd | 0x13430..=0x1343f
        | 0x1bca0..=0x1bca3 | 0x1d159 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// A vowel or a tone that stands above or below a letter.
pub fn is_thai_mark(character: char) -> bool {
    matches!(character, '\u{e31}' | '\u{e34}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}')
}

/// The marks on a letter look the same in any order, and twice as once. So do เเ and แ.
fn in_typing_order(text: &str) -> String {
    let is_tone = |character: char| ('\u{e48}'..='\u{e4c}').contains(&character);
    let mut letters: Vec<char> = text.replace('ำ', "\u{e4d}า").replace("เเ", "แ").chars().collect();
    for at in 1..letters.len() {
        if letters[at] == 'ๅ' && !matches!(letters[at - 1], 'ฤ' | 'ฦ') {
            letters[at] = 'า';
        }
        if is_tone(letters[at]) && letters[..at].ends_with(&['\u{e4d}', 'า']) {
            letters.swap(at - 1, at);
        }
    }
    for marks in letters.chunk_by_mut(|a, b| is_thai_mark(*a) && is_thai_mark(*b)) {
        marks.sort_by_key(|mark| is_tone(*mark));
    }
    letters.dedup_by(|a, b| a == b && is_thai_mark(*a));
    join_sara_am(&String::from_iter(letters))
}

/// Old PDFs hold the shifted forms of Thai marks, and of ฐ and ญ, as private characters from U+F700 on.
fn ordinary_thai(character: char) -> char {
    const ORDINARY: &str = "\u{e10}\u{e34}\u{e35}\u{e36}\u{e37}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e48}\u{e49}\u{e4a}\u{e4b}\
\u{e4c}\u{e0d}\u{e31}\u{e4d}\u{e47}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e38}\u{e39}\u{e3a}";
    u32::from(character).checked_sub(0xf700).and_then(|place| ORDINARY.chars().nth(place as usize)).unwrap_or(character)
}

/// Each way to write ำ with a tone mark or none: as one character, and as its ring and its stroke.
fn sara_am_spellings() -> [[String; 2]; 5] {
    ["\u{e48}", "\u{e49}", "\u{e4a}", "\u{e4b}", ""].map(|tone| [format!("{tone}ำ"), format!("\u{e4d}{tone}\u{e32}")])
}

pub fn join_sara_am(text: &str) -> String {
    sara_am_spellings().iter().fold(text.to_owned(), |text, [joined, split]| text.replace(split, joined))
}

pub fn split_sara_am(text: &str) -> String {
    sara_am_spellings().iter().fold(text.to_owned(), |text, [joined, split]| text.replace(joined, split))
}
