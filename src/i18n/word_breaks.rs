//! Where a line of Thai may end. `build.rs` includes this file too, and marks our own texts with it.

use icu_segmenter::LineSegmenter;

/// Stands between Thai words in the window's texts, and is drawn with no width. It must not leave the window.
pub const WORD_BREAK: char = '\u{2009}';

/// Words that both segmenters would cut.
const WHOLE_WORDS: [&str; 4] = ["มือถือ", "แฟกทอเรียล", "ซิกมา", "เคานต์ดาวน์"];

/// With a [`WORD_BREAK`] between its Thai words. Thai has no spaces between words, and egui breaks lines only at spaces.
pub fn with_word_breaks(text: &str) -> String {
    let is_thai = |character: Option<char>| character.is_some_and(|own| ('\u{e01}'..='\u{e4e}').contains(&own));
    let is_between_thai = |at: usize| is_thai(text[..at].chars().next_back()) && is_thai(text[at..].chars().next());
    // The dictionary loses its place after a word that it lacks, so a break needs the model's vote too.
    let likely: Vec<usize> = LineSegmenter::new_lstm(Default::default()).segment_str(text).collect();
    let whole_words = WHOLE_WORDS.iter().flat_map(|word| text.match_indices(word));
    let unbroken: Vec<_> = whole_words.map(|(at, word)| at + 1..at + word.len()).collect();
    let mut marked = String::new();
    let mut start = 0;
    for end in LineSegmenter::new_dictionary(Default::default()).segment_str(text) {
        if is_between_thai(end)
            && likely.binary_search(&end).is_ok()
            && !unbroken.iter().any(|word| word.contains(&end))
        {
            marked += &text[start..end];
            marked.push(WORD_BREAK);
            start = end;
        }
    }
    marked + &text[start..]
}
