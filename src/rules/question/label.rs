//! The words and numbers that people put around a question, such as `โจทย์`, `ข้อ 3.` or `ผลลัพธ์`.

/// A number after a word with one of these endings counts the questions, even without a full stop.
const COUNTING_WORDS: [&str; 4] = ["ข้อ", "ที่", "no", "no."];
const MAX_COUNT_DIGITS: usize = 3;
/// Words that stand before a target, the surest first.
const TARGET_WORDS: [&str; 14] = [
    "ผลลัพ",
    "เป้า",
    "target",
    "goal",
    "result",
    "ให้ได้",
    "เท่ากับ",
    "คำตอบ",
    "answer",
    "make",
    "equal",
    "get",
    "ได้",
    "เป็น",
];
/// After a digit, they say how long a number is, or how many there are: `ผลลัพธ์ 2 หลัก`.
const SIZE_WORDS: [&str; 3] = ["หลัก", "ตัว", "digit"];

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || ('\u{e01}'..='\u{e4e}').contains(&character)
}

/// The text after its label, or all of it where it has none.
pub fn without_label(text: &str) -> &str {
    let rest = without_first_label(text);
    // `ข้อ 3 โจทย์` is two.
    if rest.starts_with(is_letter) { without_first_label(rest) } else { rest }
}

fn without_first_label(text: &str) -> &str {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|character| is_letter(character) || " .:#".contains(character));
    let words = text[..text.len() - rest.len()].to_lowercase();
    let after_number = rest.trim_start_matches(char::is_numeric);
    let has_number = after_number.len() < rest.len();
    let after_mark = if has_number { after_number.strip_prefix(['.', ')', ':']) } else { None };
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

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// A plain text without phrases such as `2 หลัก`, whose digit is none of the question's, and without `และ`.
fn without_asides(text: &str) -> String {
    let mut text = text.replace("และ", " ").replace(" and ", " ");
    for word in SIZE_WORDS {
        for size in 2..=5 {
            for phrase in [format!("{size} {word}"), format!("{size}{word}")] {
                let Some((before, after)) = text.split_once(&phrase) else { continue };
                let before_word = before.trim_end_matches([' ', '(']);
                let follows_a_word =
                    before_word.ends_with(is_letter) && !COUNTING_WORDS.iter().any(|word| before_word.ends_with(word));
                if follows_a_word && !after.starts_with("เลข") {
                    text = format!("{before_word} {word}{}", after.trim_start_matches(['s', ')']));
                }
            }
        }
    }
    text
}

/// A plain text whose target follows a word, as `numbers = target`. The target may come first.
pub fn with_named_target(text: &str) -> Option<String> {
    if !text.contains(is_letter) {
        return None;
    }
    let text = without_asides(text);
    let is_wording = |character: char| is_letter(character) || " :=,;|".contains(character);
    let around = |word: &&str| {
        let (before, after) = text.rsplit_once(word)?;
        let after = after.trim_start_matches(is_wording);
        let rest = after.trim_start_matches(|character| is_digit(character) || ",.".contains(character));
        let target = after[..after.len() - rest.len()].trim_end_matches([',', '.']);
        let numbers = if rest.contains(is_digit) {
            // Only another word can end a target that comes first, and only a label can stand before it.
            let is_ended = rest.trim_start_matches([' ', ',', ';', ':', '|']).starts_with(is_letter);
            let is_label = before.chars().filter(|character| is_digit(*character)).count() <= MAX_COUNT_DIGITS;
            (is_ended && is_label).then(|| rest.trim_start_matches(is_wording))?
        } else {
            before
        };
        let numbers = numbers.trim_end_matches(|character| is_wording(character) || character == '.');
        (!target.is_empty() && numbers.contains(is_digit)).then(|| format!("{numbers} = {target}"))
    };
    TARGET_WORDS.iter().find_map(around)
}
