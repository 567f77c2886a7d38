//! The coach's outlook for one level, kept up to date for a page.

use std::sync::Arc;

use egui::Ui;

use super::Look;
use super::digest::Digest;
use super::records::Snapshot;
use crate::coach::Day;
use crate::games::Game;
use crate::practice::Outlook;
use crate::work::task;

#[derive(Default)]
pub struct OutlookDigest(Digest<(Game, Day), Outlook>);

impl OutlookDigest {
    pub fn get(&mut self, ui: &Ui, look: Look, snapshot: &Arc<Snapshot>, game: Game) -> Option<&Outlook> {
        let today = look.today;
        self.0.get(ui.ctx(), &snapshot.review, (game, today), |review| task::MakeOutlook { review, game, today })
    }
}
