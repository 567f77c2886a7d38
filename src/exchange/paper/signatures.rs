//! The lines that a document is signed on.

use super::pdf::{INK, MUTED, Page, Pen, slot};
use super::picture::PagePicture;
use crate::classroom::Letterhead;
use crate::fonts::Weight;

pub struct Signer {
    /// Where it is empty, there is room to write one.
    pub name: String,
    pub position: String,
}

impl Signer {
    pub fn of_the_school(letterhead: &Letterhead) -> Vec<Self> {
        let named = letterhead.signatories.iter().filter(|one| !one.name.is_empty() || !one.position.is_empty());
        named.map(|one| Self { name: one.name.clone(), position: one.position.clone() }).collect()
    }
}

/// A line for each, over their name in brackets and their position. The picture stands on the first.
pub fn signatures(
    page: &mut Page,
    signers: &[Signer],
    picture: Option<&PagePicture>,
    [left, right]: [f32; 2],
    line: f32,
) {
    let width = (right - left) / signers.len() as f32;
    for (index, Signer { name, position }) in signers.iter().enumerate() {
        let middle = left + (index as f32 + 0.5) * width;
        let half = (width / 2.0 - 14.0).min(100.0);
        let below = |by: f32| slot(middle - width / 2.0 + 4.0, middle + width / 2.0 - 4.0, line + by).centred();
        if let Some(picture) = picture.filter(|_| index == 0) {
            page.picture_within(picture, [middle, line - 25.0], [2.0 * half, 46.0]);
        }
        page.rule(middle - half, middle + half, line);
        let name = if name.is_empty() { ".".repeat(44) } else { name.clone() };
        page.text(below(18.0), Pen(12.5, Weight::Medium, INK), &format!("({name})"));
        page.text(below(36.0), Pen(11.5, Weight::Medium, MUTED), position);
    }
}
