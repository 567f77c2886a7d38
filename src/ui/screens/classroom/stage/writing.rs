//! Text on the stage, which is as large as its place allows and does not follow the window's zoom.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontFamily, FontId, Rect, Ui, pos2};

use crate::i18n::{WORD_BREAK, with_word_breaks};
use crate::ui::fonts;
use crate::ui::widgets::describe;

/// In characters. A shorter run of Thai stays in one piece.
const LONGEST_WORD: usize = 12;

#[derive(Clone, Copy)]
pub struct Lettering {
    /// At most.
    size: f32,
    colour: Color32,
    is_bold: bool,
    align: Align,
}

pub fn plain(size: f32, colour: Color32) -> Lettering {
    Lettering { size, colour, is_bold: false, align: Align::Center }
}

pub fn bold(size: f32, colour: Color32) -> Lettering {
    Lettering { is_bold: true, ..plain(size, colour) }
}

impl Lettering {
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Wraps and shrinks the text until it fits `rect`.
    pub fn write(self, ui: &Ui, rect: Rect, text: &str) {
        let family = if self.is_bold { fonts::bold() } else { FontFamily::Proportional };
        // Our own texts come with their breaks, but a name or a title in them does not.
        let with_breaks = |part: &str| {
            if part.trim_end().chars().nth(LONGEST_WORD).is_some() { with_word_breaks(part) } else { part.to_owned() }
        };
        let broken = text.split_inclusive([WORD_BREAK, ' ']).map(with_breaks).collect::<String>();
        let broken = crate::fonts::drawable(broken);
        let lay_out = |size: f32, width: f32| {
            let mut job = LayoutJob::simple(
                broken.clone(),
                FontId::new(size.round().max(2.0), family.clone()),
                self.colour,
                width,
            );
            job.halign = self.align;
            for section in &mut job.sections {
                section.format.line_height = Some((1.36 * size).round());
            }
            ui.painter().layout_job(job)
        };
        let sizes = std::iter::successors(Some(self.size.min(rect.height() / 1.36)), |size| Some(0.88 * size));
        let mut tries = sizes.take(16).map(|size| (size, lay_out(size, rect.width())));
        let Some((size, widest)) = tries.find(|(_, galley)| galley.size().y <= rect.height() + 1.0) else { return };
        // Lines of like length, so that no last word stands alone.
        let rows = widest.rows.len();
        let mut narrower = [0.6, 0.7, 0.8, 0.9].into_iter().map(|share| lay_out(size, share * rect.width()));
        let galley =
            if rows > 1 { narrower.find(|galley| galley.rows.len() == rows).unwrap_or(widest) } else { widest };
        let corner = pos2(rect.left() + self.align.to_factor() * rect.width(), rect.center().y - galley.size().y / 2.0);
        ui.painter().galley(corner, galley, self.colour);
        describe(ui, rect, &format!("{rect:?}{text}"), text);
    }
}

/// Part of `rect`, between fractions of its width and of its height.
pub fn part(rect: Rect, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> Rect {
    Rect::from_min_max(rect.lerp_inside([left, top]), rect.lerp_inside([right, bottom]))
}
