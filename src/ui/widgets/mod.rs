//! The parts that screens are built from. Each sizes itself, paints itself and names itself to screen readers.

mod answer_field;
mod attempts;
mod button;
mod clock;
mod formula;
mod icon;
mod keypad;
mod notice;
mod panels;
mod question;
mod working;

pub use answer_field::{answer_field, place_above_or_below};
pub use attempts::{attempt_list, figures, seconds};
pub use button::{Button, Style, choices, pressable};
pub use clock::clock;
pub use formula::{Formula, equation};
pub use icon::Icon;
pub use keypad::{Press, keypad};
pub use notice::{Tone, banner, dismissible_notice, notice, verdict_heading};
pub use panels::{card, centred, describe, message_card, paint_card, paragraph, scrolling, text, text_field, within};
pub use question::question_row;
pub use working::Working;
