//! Plots in which every mark has a name, takes the focus and can be pressed.

use std::ops::RangeInclusive;

use egui::{Align2, Color32, CursorIcon, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use egui_plot::{AxisHints, Bar, BarChart, GridMark, Line, LineStyle, Plot, PlotBounds, PlotPoint, PlotUi};
use egui_plot::{Points, Text, VLine};

use crate::i18n::WORD_BREAK;
use crate::ui::Look;
use crate::ui::theme::Type;

/// Marks stand one unit apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChartKind {
    Line,
    Columns,
    /// `x` is the length of a row.
    Rows,
    Cells,
}

pub struct Scale {
    pub range: RangeInclusive<f64>,
    pub ticks: Vec<(f64, String)>,
}

pub struct DataPoint<T> {
    pub x: f64,
    pub y: f64,
    pub colour: Color32,
    /// Written at its end.
    pub figure: String,
    /// All that it stands for, in words.
    pub name: String,
    pub leads_to: Option<T>,
}

pub struct Chart<T> {
    pub shape: ChartKind,
    pub x: Scale,
    pub y: Scale,
    pub marks: Vec<DataPoint<T>>,
    /// An upright line with its name.
    pub rule: Option<(f64, String)>,
}

impl Scale {
    /// From 0 to a round number that leaves room for `most`.
    pub fn up_to(most: f64, name: impl Fn(f64) -> String) -> Self {
        let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
        let step = steps.into_iter().find(|step| 4.0 * step >= most).unwrap_or(1.0);
        let count = (most / step).ceil().clamp(1.0, 4.0) as u8;
        let ticks = (0..=count).map(|tick| f64::from(tick) * step).map(|value| (value, name(value))).collect();
        let top = f64::from(count) * step;
        Self { range: -0.07 * top..=1.14 * top, ticks }
    }

    fn grid(&self) -> Vec<GridMark> {
        let step_size = self.range.end() - self.range.start();
        self.ticks.iter().map(|(value, _)| GridMark { value: *value, step_size }).collect()
    }

    fn hints<'a>(&'a self, hints: AxisHints<'a>, look: Look) -> Vec<AxisHints<'a>> {
        let name = |mark: GridMark, _: &RangeInclusive<f64>| {
            self.ticks.iter().find(|(value, _)| *value == mark.value).map(|(_, name)| name.clone()).unwrap_or_default()
        };
        let hints = hints.formatter(name).label_spacing(0.0..=1.0);
        vec![hints.tick_label_color(look.colours.muted).tick_label_font(Type::Small.font())]
    }
}

impl<T> Chart<T> {
    /// Returns where the mark that was pressed leads.
    pub fn show(self, ui: &mut Ui, look: Look, salt: &str, height: f32) -> Option<T> {
        let has_grid = matches!(self.shape, ChartKind::Line | ChartKind::Columns);
        let names = self.y.ticks.iter().map(|(_, name)| name.clone());
        let widths = names.map(|name| ui.painter().layout_no_wrap(name, Type::Small.font(), Color32::WHITE).size().x);
        let names_width = widths.fold(0.0, f32::max) + 8.0;
        let plot = Plot::new(salt)
            .height(height)
            .sense(Sense::hover())
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_crosshair(false)
            .show_background(false)
            .show_axes([!self.x.ticks.is_empty(), true])
            .show_grid([false, has_grid])
            .grid_color(look.colours.line)
            .grid_spacing(0.0..=1.0)
            .x_grid_spacer(|_| self.x.grid())
            .y_grid_spacer(|_| self.y.grid())
            .custom_x_axes(self.x.hints(AxisHints::new_x().min_thickness(22.0), look))
            .custom_y_axes(self.y.hints(AxisHints::new_y().min_thickness(names_width), look));
        let transform = plot.show(ui, |plot| self.draw(plot, look)).transform;
        let mut chosen = None;
        for (index, mark) in self.marks.into_iter().enumerate().filter(|(_, mark)| mark.leads_to.is_some()) {
            let near = PlotPoint::new(mark.x - 0.5, mark.y - 0.5);
            let far = PlotPoint::new(mark.x + 0.5, mark.y + 0.5);
            let cell = transform.rect_from_values(&near, &far);
            let frame = *transform.frame();
            let area = match self.shape {
                ChartKind::Line | ChartKind::Columns => Rect::from_x_y_ranges(cell.x_range(), frame.y_range()),
                ChartKind::Rows => Rect::from_x_y_ranges(frame.left() - names_width..=frame.right(), cell.y_range()),
                ChartKind::Cells => cell,
            };
            if press(ui, look, area, (salt, index), &mark.name) {
                chosen = mark.leads_to;
            }
        }
        chosen
    }

    fn draw(&self, plot: &mut PlotUi, look: Look) {
        let x = &self.x.range;
        let y = &self.y.range;
        plot.set_plot_bounds(PlotBounds::from_min_max([*x.start(), *y.start()], [*x.end(), *y.end()]));
        let bar = |mark: &DataPoint<T>| {
            let bar = match self.shape {
                ChartKind::Rows => Bar::new(mark.y, mark.x).horizontal().width(0.62),
                ChartKind::Cells => Bar::new(mark.x, 0.82).base_offset(mark.y - 0.41).width(0.82),
                ChartKind::Line | ChartKind::Columns => Bar::new(mark.x, mark.y).width(0.8),
            };
            bar.fill(mark.colour).stroke(Stroke::NONE)
        };
        match self.marks.first() {
            Some(DataPoint { colour, .. }) if self.shape == ChartKind::Line => {
                let points: Vec<[f64; 2]> = self.marks.iter().map(|mark| [mark.x, mark.y]).collect();
                plot.line(Line::new("line", points.clone()).color(*colour).width(2.5).allow_hover(false));
                plot.points(Points::new("points", points).color(*colour).radius(4.0).allow_hover(false));
            }
            _ => plot.bar_chart(BarChart::new("bars", self.marks.iter().map(bar).collect()).allow_hover(false)),
        }
        let write = |plot: &mut PlotUi, at: [f64; 2], text: &str, anchor, colour| {
            let text = RichText::new(format!("  {text}  ")).font(Type::Small.font());
            plot.text(Text::new("", at.into(), text).anchor(anchor).color(colour).allow_hover(false));
        };
        for mark in self.marks.iter().filter(|mark| !mark.figure.is_empty()) {
            let anchor = if self.shape == ChartKind::Rows { Align2::LEFT_CENTER } else { Align2::CENTER_BOTTOM };
            write(plot, [mark.x, mark.y], &mark.figure, anchor, look.colours.text);
        }
        if let Some((x, name)) = &self.rule {
            let colour = look.colours.bad.ink;
            plot.vline(
                VLine::new("rule", *x).color(colour).width(1.5).style(LineStyle::dashed_dense()).allow_hover(false),
            );
            write(plot, [*x, *y.end()], name, Align2::LEFT_TOP, colour);
        }
    }
}

fn press(ui: &Ui, look: Look, area: Rect, salt: (&str, usize), name: &str) -> bool {
    let response = ui.interact(area, ui.scope_id().with(salt), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name.replace(WORD_BREAK, "")));
    if response.hovered() {
        ui.painter().rect_filled(area, 4.0, look.colours.accent.ink.gamma_multiply(0.14));
    }
    if response.has_focus() {
        ui.painter().rect_stroke(area, 4.0, Stroke::new(2.5, look.colours.text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked()
}
