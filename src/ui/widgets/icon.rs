//! Icons, drawn as strokes so that they are sharp at every size and need no font.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Tick,
    Cross,
    Near,
    Alert,
    Clock,
    Lock,
    Left,
    Right,
    Backspace,
    Undo,
    Redo,
    Bin,
    Pause,
    Play,
    Bulb,
    Sun,
    Gear,
    Globe,
    Up,
    Down,
    Plus,
    Skip,
    Rewind,
    Bell,
    Speaker,
    Dice,
    Pencil,
    Podium,
    Screen,
    Contrast,
    Swap,
    Star,
    FullStar,
    Flag,
    Chart,
    More,
    Phone,
    People,
    Book,
    Save,
}

/// A stroke through a square that runs from −10 to 10.
type Path = Vec<Vec2>;

fn path<const N: usize>(points: [(i8, i8); N]) -> Path {
    points.map(|(x, y)| vec2(x.into(), y.into())).to_vec()
}

/// Part of an ellipse, between angles given in turns.
fn arc(centre: (f32, f32), radii: (f32, f32), from: f32, to: f32) -> Path {
    let at = |step: u8| Vec2::angled(TAU * (from + (to - from) * f32::from(step) / 24.0)) * Vec2::from(radii);
    (0..=24).map(|step| Vec2::from(centre) + at(step)).collect()
}

fn circle(radius: f32) -> Path {
    arc((0.0, 0.0), (radius, radius), 0.0, 1.0)
}

fn cone() -> Path {
    path([(-9, 0), (-9, -3), (-5, -3), (0, -8), (0, 8), (-5, 3), (-9, 3), (-9, 0)])
}

fn star(radius: f32) -> Path {
    let corner =
        |step: u8| Vec2::angled(TAU * (f32::from(step) / 10.0 - 0.25)) * [radius, 0.48 * radius][usize::from(step % 2)];
    (0..=10).map(|step| corner(step) + vec2(0.0, 0.7)).collect()
}

impl Icon {
    fn paths(self) -> Vec<Path> {
        let mirrored =
            |icon: Self| icon.paths().iter().map(|path| path.iter().map(|p| vec2(-p.x, p.y)).collect()).collect();
        match self {
            Self::Tick => vec![path([(-7, 0), (-2, 6), (8, -6)])],
            Self::Cross => vec![path([(-6, -6), (6, 6)]), path([(-6, 6), (6, -6)])],
            Self::Near => [-3.5, 3.5]
                .map(|y| (-8..=8_i8).map(|x| vec2(x.into(), y + 2.0 * (f32::from(x) * TAU / 16.0).sin())).collect())
                .to_vec(),
            Self::Alert => vec![circle(9.0), path([(0, -5), (0, 1)]), arc((0.0, 4.6), (0.2, 0.2), 0.0, 1.0)],
            Self::Clock => vec![circle(9.0), path([(0, -5), (0, 0), (4, 3)])],
            Self::Lock => {
                vec![path([(-7, -1), (7, -1), (7, 9), (-7, 9), (-7, -1)]), arc((0.0, -2.0), (4.5, 7.0), 0.5, 1.0)]
            }
            Self::Right => vec![path([(-8, 0), (8, 0)]), path([(2, -6), (8, 0), (2, 6)])],
            Self::Left => mirrored(Self::Right),
            Self::Backspace => vec![
                path([(-11, 0), (-5, -7), (10, -7), (10, 7), (-5, 7), (-11, 0)]),
                path([(-1, -3), (5, 3)]),
                path([(-1, 3), (5, -3)]),
            ],
            Self::Undo => {
                let turn = [path([(-8, -4)]), arc((3.0, 2.0), (6.0, 6.0), -0.25, 0.25), path([(-3, 8)])].concat();
                vec![path([(-4, -8), (-8, -4), (-4, 0)]), turn]
            }
            Self::Redo => mirrored(Self::Undo),
            Self::Bin => vec![
                path([(-8, -5), (8, -5)]),
                path([(-6, -5), (-5, 9), (5, 9), (6, -5)]),
                path([(-3, -5), (-3, -9), (3, -9), (3, -5)]),
            ],
            Self::Pause => vec![path([(-4, -7), (-4, 7)]), path([(4, -7), (4, 7)])],
            Self::Play => vec![path([(-5, -8), (8, 0), (-5, 8), (-5, -8)])],
            Self::Bulb => {
                let glass =
                    [path([(-3, 5)]), arc((0.0, -3.0), (6.5, 6.5), 0.36, 1.14), path([(3, 5), (-3, 5)])].concat();
                vec![glass, path([(-2, 9), (2, 9)])]
            }
            Self::Sun => {
                let rays = (0..8_u8)
                    .map(|ray| [7.5, 9.5].map(|reach| Vec2::angled(f32::from(ray) * TAU / 8.0) * reach).to_vec());
                rays.chain([circle(4.0)]).collect()
            }
            Self::Gear => {
                let corner = |step: u8| {
                    Vec2::angled(TAU * (f32::from(step) + 0.5) / 32.0) * [9.5, 7.0, 7.0, 9.5][usize::from(step % 4)]
                };
                vec![(0..=32).map(corner).collect(), circle(3.0)]
            }
            Self::Globe => vec![circle(8.5), arc((0.0, 0.0), (3.6, 8.5), 0.0, 1.0), path([(-8, 0), (8, 0)])],
            Self::Up => vec![path([(-6, 3), (0, -3), (6, 3)])],
            Self::Down => vec![path([(-6, -3), (0, 3), (6, -3)])],
            Self::Plus => vec![path([(-7, 0), (7, 0)]), path([(0, -7), (0, 7)])],
            Self::Skip => vec![path([(-7, -7), (3, 0), (-7, 7), (-7, -7)]), path([(7, -7), (7, 7)])],
            Self::Rewind => mirrored(Self::Skip),
            Self::Bell => {
                let dome = arc((0.0, -2.5), (6.0, 6.5), 0.5, 1.0);
                let body = [path([(0, 6), (-8, 6), (-6, 2)]), dome, path([(6, 2), (8, 6), (0, 6)])].concat();
                vec![body, arc((0.0, 7.5), (2.5, 2.5), 0.05, 0.45)]
            }
            Self::Speaker => {
                vec![cone(), arc((2.0, 0.0), (3.5, 4.0), -0.15, 0.15), arc((2.0, 0.0), (7.5, 8.0), -0.15, 0.15)]
            }
            Self::Dice => {
                let pips = [-4.0, 0.0, 4.0].map(|at| arc((at, at), (0.5, 0.5), 0.0, 1.0));
                pips.into_iter().chain([path([(0, -8), (8, -8), (8, 8), (-8, 8), (-8, -8), (0, -8)])]).collect()
            }
            Self::Pencil => {
                vec![path([(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)]), path([(1, -5), (5, -1)])]
            }
            Self::Podium => {
                vec![
                    path([(-3, -1), (-9, -1), (-9, 8), (9, 8), (9, 2), (3, 2)]),
                    path([(-3, 8), (-3, -7), (3, -7), (3, 8)]),
                ]
            }
            Self::Screen => {
                vec![path([(0, 5), (-9, 5), (-9, -8), (9, -8), (9, 5), (0, 5), (0, 9)]), path([(-4, 9), (4, 9)])]
            }
            Self::Contrast => {
                let shade = [(0, 8), (2, 8), (4, 7), (6, 5)].map(|(x, y)| path([(x, -y), (x, y)]));
                shade.into_iter().chain([circle(8.5)]).collect()
            }
            Self::Star => vec![star(9.0)],
            Self::FullStar => [9.0, 7.0, 5.0, 3.0, 1.0].map(star).to_vec(),
            Self::Flag => vec![path([(-6, 9), (-6, -9)]), path([(-6, -8), (8, -8), (4, -3), (8, 2), (-6, 2)])],
            Self::Chart => vec![path([(-8, -8), (-8, 8), (9, 8)]), path([(-4, 3), (0, -2), (3, 1), (8, -6)])],
            Self::More => [-7.0, 0.0, 7.0].map(|x| arc((x, 0.0), (0.8, 0.8), 0.0, 1.0)).to_vec(),
            Self::People => vec![
                arc((-3.0, -4.0), (3.5, 3.5), 0.0, 1.0),
                path([(-10, 8), (-9, 4), (-6, 2), (0, 2), (3, 4), (4, 8)]),
                arc((6.0, -3.0), (2.5, 2.5), 0.0, 1.0),
                path([(6, 3), (9, 4), (10, 8)]),
            ],
            Self::Save => vec![
                path([(0, -8), (0, 3)]),
                path([(-4, -1), (0, 3), (4, -1)]),
                path([(-8, 3), (-8, 8), (8, 8), (8, 3)]),
            ],
            Self::Book => vec![
                path([
                    (0, -5),
                    (-4, -7),
                    (-9, -7),
                    (-9, 6),
                    (-4, 6),
                    (0, 8),
                    (4, 6),
                    (9, 6),
                    (9, -7),
                    (4, -7),
                    (0, -5),
                ]),
                path([(0, -5), (0, 8)]),
            ],
            Self::Phone => vec![path([(0, -9), (6, -9), (6, 9), (-6, 9), (-6, -9), (0, -9)]), path([(-1, 6), (1, 6)])],
            Self::Swap => vec![
                path([(-8, -4), (8, -4)]),
                path([(4, -8), (8, -4), (4, 0)]),
                path([(8, 4), (-8, 4)]),
                path([(-4, 0), (-8, 4), (-4, 8)]),
            ],
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let weight = if matches!(self, Self::Tick | Self::Cross | Self::Pause) { 0.125 } else { 0.085 };
        for path in self.paths() {
            let points = path.iter().map(|point| centre + *point * size / 22.0).collect();
            round_line(painter, points, Stroke::new(weight * size, colour));
        }
    }
}

/// A line with round ends.
pub fn round_line(painter: &Painter, points: Vec<Pos2>, stroke: Stroke) {
    for end in [points.first(), points.last()].into_iter().flatten() {
        painter.circle_filled(*end, stroke.width / 2.0 - 0.15, stroke.color);
    }
    painter.line(points, stroke);
}
