//! Finds text that a frame paints over other text, or cuts short.

use egui::epaint::{ClippedShape, TextShape};
use egui::{Align2, Color32, FontId, Label, Rect, Shape, pos2, vec2};
use egui_kittest::Harness;

use crate::i18n::WORD_BREAK;

/// Smoothing makes ink spread by about this much.
const FRINGE: f32 = 1.0;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("“{0}” is cut")]
    Cut(String),
    #[error("“{1}” lies on “{0}”")]
    Overlap(String, String),
}

#[derive(Default)]
struct Page {
    /// Each text, with the boxes of those of its letters that can still be seen.
    texts: Vec<(String, Vec<Rect>)>,
    flaws: Vec<Flaw>,
}

pub fn flaws(shapes: &[ClippedShape]) -> Vec<Flaw> {
    let mut page = Page::default();
    for ClippedShape { clip_rect, shape, .. } in shapes {
        page.paint(shape, *clip_rect);
    }
    page.flaws
}

impl Page {
    fn paint(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.paint(shape, clip)),
            // A menu or a dialog hides what lies under it.
            Shape::Rect(card) if card.fill.is_opaque() => {
                for (_, ink) in &mut self.texts {
                    ink.retain(|ink| !ink.intersects(card.rect.intersect(clip)));
                }
            }
            Shape::Text(text) => self.write(text, clip),
            _ => {}
        }
    }

    fn write(&mut self, TextShape { pos, galley, .. }: &TextShape, clip: Rect) {
        let text = galley.text().replace(WORD_BREAK, "");
        let ink = galley.rows.iter().flat_map(|row| {
            let letters = row.visuals.mesh.vertices[row.visuals.glyph_vertex_range.clone()].chunks(4);
            letters.map(|corners| {
                Rect::from_two_pos(corners[0].pos, corners[3].pos).translate(pos.to_vec2() + row.pos.to_vec2())
            })
        });
        // What is cut at the top or the bottom can be scrolled to.
        let ink: Vec<Rect> =
            ink.map(|ink| ink.shrink(FRINGE)).filter(|ink| clip.y_range().intersects(ink.y_range())).collect();
        if ink.iter().any(|ink| galley.elided || ink.left() < clip.left() || ink.right() > clip.right()) {
            self.flaws.push(Flaw::Cut(text.clone()));
        }
        let ink: Vec<Rect> = ink.into_iter().map(|ink| ink.intersect(clip)).filter(Rect::is_positive).collect();
        for (other, other_ink) in &self.texts {
            // A formula is painted sign by sign, and its signs may reach over each other, as a root does.
            let is_formula = text.chars().count() == 1 && other.chars().count() == 1;
            if !is_formula && ink.iter().any(|ink| other_ink.iter().any(|other| ink.intersects(*other))) {
                self.flaws.push(Flaw::Overlap(other.clone(), text.clone()));
            }
        }
        self.texts.push((text, ink));
    }
}

#[test]
fn text_that_is_cut_or_lies_on_other_text_is_found() {
    let mut harness = Harness::new_ui(|ui| {
        crate::ui::fonts::install(ui.ctx());
        if ui.ctx().cumulative_pass_nr() == 0 {
            return;
        }
        let narrow = |top| Rect::from_min_size(pos2(20.0, top), vec2(40.0, 30.0));
        ui.put(narrow(20.0), Label::new("Ends in dots").truncate());
        let write = |painter: &egui::Painter, [x, y]: [f32; 2], text| {
            painter.text(pos2(x, y), Align2::LEFT_TOP, text, FontId::proportional(20.0), Color32::WHITE);
        };
        write(&ui.painter_at(narrow(60.0)), [20.0, 60.0], "Runs out");
        for (place, text) in [([20.0, 100.0], "Under"), ([50.0, 105.0], "Over"), ([20.0, 140.0], "Clear")] {
            write(ui.painter(), place, text);
        }
    });
    harness.step();
    let cut = |text: &str| Flaw::Cut(text.into());
    let overlap = Flaw::Overlap("Under".into(), "Over".into());
    assert_eq!(flaws(&harness.output().shapes), [cut("Ends in dots"), cut("Runs out"), overlap]);
}
