//! The word or number that people put before a question, such as `โจทย์` or `ข้อ 3.`

/// A number after a word with one of these endings counts the questions, even without a full stop.
const COUNTING_WORDS: [&str; 4] = ["ข้อ", "ที่", "no", "no."];
const MAX_COUNT_DIGITS: usize = 3;

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || ('\u{e01}'..='\u{e4e}').contains(&character)
}

/// The text after its label, or all of it where it has none.
pub fn without_label(text: &str) -> &str {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|character| is_letter(character) || " .:#".contains(character));
    let words = text[..text.len() - rest.len()].to_lowercase();
    let after_number = rest.trim_start_matches(char::is_numeric);
    let after_mark = after_number.strip_prefix(['.', ')', ':']).filter(|_| after_number.len() < rest.len());
    // One letter is likelier a slip, such as O for 0, than a word.
    let is_word = words.chars().filter(|character| is_letter(*character)).count() > 1;
    let is_counting = words == "q" || COUNTING_WORDS.iter().any(|word| words.trim_end().ends_with(word));
    let question = match after_mark {
        Some(question) if is_word || is_counting => question,
        Some(question) if words.is_empty() && (after_number.starts_with(')') || question.starts_with(' ')) => question,
        _ if is_counting && rest[..rest.len() - after_number.len()].chars().count() <= MAX_COUNT_DIGITS => after_number,
        _ if is_word => rest,
        _ => text,
    };
    question.trim_start()
}
