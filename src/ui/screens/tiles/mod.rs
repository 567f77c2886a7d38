//! Digit splitting: the campaign, free play, the proof and the rules, and the board that they lead to.

mod board;
mod campaign;
mod debrief;
mod free_play;
mod play;
mod proof;
mod rules;

use egui::Ui;

pub use debrief::TileDebrief;
pub use play::{TileCourse, TilePlay};

use super::Go;
use crate::ui::Look;
use crate::ui::records::Records;
use crate::ui::theme::{KEY_HEIGHT, Type};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{cell, choices, columns, take_top};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Campaign,
    FreePlay,
    Proof,
    Rules,
}

#[derive(Default)]
pub struct TilesHome {
    section: Section,
    free_play: free_play::FreePlay,
    proof: Option<proof::Proof>,
}

impl TilesHome {
    pub fn show(&mut self, ui: &mut Ui, look: Look, records: &Records) -> Option<Go> {
        let (words, mut page) = (look.words, ui.available_rect_before_wrap());
        let [title, sections] = columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(620.0)]);
        cell(ui, title, words.game_split(), Type::Title, look.colours.text);
        let names = [
            (Section::Campaign, words.section_campaign()),
            (Section::FreePlay, words.section_free_play()),
            (Section::Proof, words.section_proof()),
            (Section::Rules, words.section_how_to_play()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        let review = records.fresh_snapshot().map(|snapshot| &snapshot.review);
        match self.section {
            Section::Campaign => return campaign::show(ui, look, page, review?),
            Section::FreePlay => return self.free_play.show(ui, look, page, review),
            Section::Proof => self.proof.get_or_insert_with(proof::Proof::new).show(ui, look, page),
            Section::Rules => rules::show(ui, look, page),
        }
        None
    }
}
