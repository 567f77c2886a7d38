//! The parts that screens are built from. Each sizes itself, paints itself and names itself to screen readers.

mod animal;
mod answer_field;
mod attempts;
mod button;
mod chart;
mod clock;
mod coach;
mod confetti;
mod diagram;
mod drawing;
mod fields;
mod formula;
mod icon;
mod keypad;
mod list;
mod medal;
mod notice;
mod number_line;
mod panels;
mod places;
mod playback;
mod pointer;
mod qr_code;
mod question;
mod question_field;
mod stars;
mod steps_field;
mod suit;
mod tile;
mod tile_table;
mod trail;
mod working;

pub use animal::{animal_choices, outfit_choices, paint_animal, paint_owl};
pub use answer_field::{answer_field, place_above_or_below};
pub use attempts::{attempt_list, figures, tone_badge};
pub use button::{Button, Style, choices, pressable};
pub use chart::{Chart, ChartKind, DataPoint, Scale};
pub use clock::clock;
pub use coach::{MEASURE_HEIGHT, cause_list, measure, race_table};
pub use confetti::confetti;
pub use diagram::diagram;
pub use drawing::{paint_drawing, paint_figure, paint_landscape};
pub use fields::{CAPTION_HEIGHT, FIELD_HEIGHT, MAX_FIELD_LENGTH, captioned, captioned_choices, choices_and_menu};
pub use fields::{
    captioned_name, drop_down, hinted_field, is_entered, level_choices, line_field, menu, name_field, number_field,
    pin_field, words_field,
};
pub use formula::Formula;
pub use icon::{Icon, round_line};
pub use keypad::{AnswerPress, key_face, keypad, keypad_rows};
pub use list::{
    Width, cell, columns, figure, line_pair, link, list, list_with_rows, strip, take_bottom, take_top, two_lines,
};
pub use medal::{medal_cell, paint_disc, paint_medal, shine};
pub use notice::{banner, dismissible_notice, notice, notice_with};
pub use number_line::number_line;
pub use panels::{
    announce, card, centred, describe, describe_maths, hide_from_screen_readers, message_card, paint_card, paragraph,
    scrolling, text, text_field, thinking, tinted, titled, within,
};
pub use places::{rail_place, tabs};
pub use playback::{Playback, path_label};
pub use pointer::point_at;
pub use qr_code::paint_qr_code;
pub use question::{describe_question, paint_question, question_row, question_text};
pub use question_field::QuestionField;
pub use stars::{paint_star, paint_stars, pips};
pub use steps_field::{formula_so_far, steps_field};
pub use tile::paint_tile;
pub use tile_table::{TileTable, Touch};
pub use trail::{TrailChoice, trail};
pub use working::{WorkingSteps, show_working};

pub use crate::view::{Tone, seconds, verdict_heading};
