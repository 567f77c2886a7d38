//! The many characters that people type for the same few signs.

/// The plain form of a character. One character in gives one out, so spans stay true.
pub fn plain(character: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(character as u32 - from as u32 + to as u32);
    let narrow = match character {
        '๐'..='๙' => shifted('๐', '0'),
        '！'..='～' => shifted('！', '!'),
        '𝑎'..='𝑧' => shifted('𝑎', 'a'),
        _ => None,
    };
    match narrow.unwrap_or(character) {
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '➖' => '-',
        '➕' => '+',
        '∑' => 'Σ',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{2061}' | '\u{fe0f}' | '\u{feff}' => ' ',
        '\r' | '\n' => '\n',
        space if space.is_whitespace() => ' ',
        other => other.to_ascii_lowercase(),
    }
}

/// The plain character that a raised one stands for.
pub fn lowered(character: char) -> Option<char> {
    let position = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿ".chars().position(|raised| raised == character)?;
    "0123456789+-()in".chars().nth(position)
}

pub fn plain_text(text: &str) -> String {
    text.chars().map(plain).collect()
}
