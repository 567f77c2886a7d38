//! Digit splitting: the campaign, free play, the proof and the rules.

mod campaign;
mod free_play;
mod proof;
mod rules;

use egui::{Rect, Ui};

use crate::ui::Look;
use crate::ui::records::Snapshot;
use crate::ui::screen::Go;
use crate::ui::widgets::choices;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Campaign,
    FreePlay,
    Proof,
    Rules,
}

#[derive(Default)]
pub struct SplitPages {
    section: Section,
    campaign: campaign::CampaignPage,
    free_play: free_play::FreePlay,
    proof: Option<proof::Proof>,
}

impl SplitPages {
    /// `sections` is the room beside the game's name.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [sections, page]: [Rect; 2],
        snapshot: Option<&Snapshot>,
    ) -> Option<Go> {
        let words = look.words;
        let names = [
            (Section::Campaign, words.section_campaign()),
            (Section::FreePlay, words.section_free_play()),
            (Section::Proof, words.section_proof()),
            (Section::Rules, words.section_how_to_play()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        match self.section {
            Section::Campaign => return self.campaign.show(ui, look, page, snapshot?),
            Section::FreePlay => return self.free_play.show(ui, look, page, snapshot.map(|own| &*own.review)),
            Section::Proof => self.proof.get_or_insert_with(proof::Proof::new).show(ui, look, page),
            Section::Rules => rules::show(ui, look, page),
        }
        None
    }
}
