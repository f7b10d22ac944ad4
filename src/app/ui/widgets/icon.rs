//! Icons, drawn as a few strokes each so that they need no font and stay sharp at any size.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::theme;

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Menu,
    Home,
    Close,
    Undo,
    Redo,
    Hint,
    List,
    Camera,
    Globe,
    Previous,
    Next,
    Play,
    Pause,
    StepBack,
    StepMove,
    StepLap,
    Pair,
    Minus,
    Plus,
    Balance,
    Eye,
    Access,
    Ticked,
    Unticked,
    Done,
    First,
    Last,
    Again,
    Bin,
    Save,
    Warning,
    Link,
    Sowing,
    Computer,
    Friends,
    Puzzle,
    House,
}

/// Draws in a square from -1 to 1, with Y down.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: Vec2,
    ink: Color32,
}

impl Pen<'_> {
    fn place(&self, points: impl IntoIterator<Item = (f32, f32)>) -> Vec<Pos2> {
        let place = |(x, y)| self.centre + vec2(x, y) * self.scale;
        points.into_iter().map(place).collect()
    }

    fn line(&self, points: impl IntoIterator<Item = (f32, f32)>) -> &Self {
        let stroke = Stroke::new((0.2 * self.scale.y).min(2.8), self.ink);
        self.painter.add(Shape::line(self.place(points), stroke));
        self
    }

    fn fill(&self, points: impl IntoIterator<Item = (f32, f32)>) -> &Self {
        self.painter.add(Shape::convex_polygon(
            self.place(points),
            self.ink,
            Stroke::NONE,
        ));
        self
    }
}

fn arc(
    (x, y): (f32, f32),
    (wide, high): (f32, f32),
    from: f32,
    to: f32,
) -> impl Iterator<Item = (f32, f32)> {
    (0..=20).map(move |step| {
        let angle = from + (to - from) * step as f32 / 20.0;
        (x + wide * angle.cos(), y + high * angle.sin())
    })
}

fn oval(centre: (f32, f32), radii: (f32, f32)) -> impl Iterator<Item = (f32, f32)> {
    arc(centre, radii, 0.0, TAU)
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, ink: Color32) {
        let is_mirrored = matches!(
            self,
            Self::Redo | Self::Previous | Self::StepBack | Self::First
        );
        let pen = Pen {
            painter,
            centre,
            scale: vec2(if is_mirrored { -size } else { size }, size) / 2.0,
            ink,
        };
        let bar = |from: f32, y: f32| [(from, y), (0.9, y)];
        match self {
            Self::Menu => pen
                .line(bar(-0.9, -0.6))
                .line(bar(-0.9, 0.0))
                .line(bar(-0.9, 0.6)),
            Self::Home => pen.line([(-1.0, 0.1), (0.0, -0.9), (1.0, 0.1)]).line([
                (-0.65, -0.2),
                (-0.65, 0.85),
                (0.65, 0.85),
                (0.65, -0.2),
            ]),
            Self::Link => pen
                .line(
                    [(-0.15, -0.45)]
                        .into_iter()
                        .chain(arc((-0.55, 0.0), (0.45, 0.45), -PI / 2.0, -1.5 * PI))
                        .chain([(-0.15, 0.45)]),
                )
                .line(
                    [(0.15, -0.45)]
                        .into_iter()
                        .chain(arc((0.55, 0.0), (0.45, 0.45), -PI / 2.0, PI / 2.0))
                        .chain([(0.15, 0.45)]),
                )
                .line([(-0.45, 0.0), (0.45, 0.0)]),
            Self::Close => pen
                .line([(-0.7, -0.7), (0.7, 0.7)])
                .line([(0.7, -0.7), (-0.7, 0.7)]),
            Self::Undo | Self::Redo => pen
                .line(
                    [(-0.5, -0.4)]
                        .into_iter()
                        .chain(arc((0.3, 0.2), (0.6, 0.6), -PI / 2.0, PI / 2.0))
                        .chain([(-0.3, 0.8)]),
                )
                .fill([(-1.0, -0.4), (-0.35, -0.9), (-0.35, 0.1)]),
            Self::Hint => pen
                .line(
                    [(-0.3, 0.55)]
                        .into_iter()
                        .chain(arc((0.0, -0.3), (0.65, 0.65), 0.68 * PI, 2.32 * PI))
                        .chain([(0.3, 0.55), (-0.3, 0.55)]),
                )
                .line([(-0.25, 0.92), (0.25, 0.92)]),
            Self::List => [-0.6, 0.0, 0.6].into_iter().fold(&pen, |pen, y| {
                pen.line(bar(-0.35, y)).line([(-0.9, y), (-0.65, y)])
            }),
            Self::Camera => pen
                .line([
                    (-0.9, -0.65),
                    (-0.9, 0.55),
                    (0.3, 0.55),
                    (0.3, -0.55),
                    (-0.9, -0.55),
                ])
                .fill([(0.3, 0.0), (1.05, -0.55), (1.05, 0.55)]),
            Self::Globe => pen
                .line(oval((0.0, 0.0), (0.95, 0.95)))
                .line(oval((0.0, 0.0), (0.4, 0.95)))
                .line(bar(-0.9, 0.0)),
            Self::Previous | Self::Next => pen.line([(-0.35, -0.75), (0.4, 0.0), (-0.35, 0.75)]),
            Self::Play => pen.fill([(-0.55, -0.8), (0.85, 0.0), (-0.55, 0.8)]),
            Self::Pause => [-0.65, 0.2].into_iter().fold(&pen, |pen, x| {
                pen.fill([(x, -0.75), (x + 0.45, -0.75), (x + 0.45, 0.75), (x, 0.75)])
            }),
            Self::StepBack | Self::StepMove => pen
                .fill([(-0.7, -0.7), (0.45, 0.0), (-0.7, 0.7)])
                .line([(0.65, -0.7), (0.65, 0.7)]),
            Self::StepLap => pen
                .line(arc((-0.15, 0.3), (0.75, 0.9), PI, 1.95 * PI))
                .fill([(0.1, 0.05), (1.05, 0.05), (0.6, 0.8)]),
            Self::Pair => pen
                .fill(oval((-0.48, 0.0), (0.42, 0.62)))
                .fill(oval((0.48, 0.0), (0.42, 0.62))),
            Self::Access => pen
                .fill(oval((0.0, -0.8), (0.26, 0.26)))
                .line([(-0.95, -0.35), (0.0, -0.25), (0.95, -0.35)])
                .line([(0.0, -0.25), (0.0, 0.25), (-0.45, 1.05)])
                .line([(0.0, 0.25), (0.45, 1.05)]),
            Self::Ticked => pen.line(oval((0.0, 0.0), (0.95, 0.95))).line([
                (-0.5, 0.0),
                (-0.15, 0.4),
                (0.5, -0.35),
            ]),
            Self::Eye => pen
                .line(arc((0.0, 0.55), (1.25, 1.2), 1.16 * PI, 1.84 * PI))
                .line(arc((0.0, -0.55), (1.25, 1.2), 0.16 * PI, 0.84 * PI))
                .fill(oval((0.0, 0.0), (0.32, 0.32))),
            Self::Done => {
                pen.fill(oval((0.0, 0.0), (1.1, 1.1)));
                let tick = pen.place([(-0.5, 0.0), (-0.15, 0.4), (0.5, -0.35)]);
                painter.add(Shape::line(tick, Stroke::new(2.4, theme::BASALT)));
                &pen
            }
            Self::Unticked => pen.line(oval((0.0, 0.0), (0.95, 0.95))),
            Self::Minus => pen.line([(-0.7, 0.0), (0.7, 0.0)]),
            Self::Plus => pen
                .line([(-0.7, 0.0), (0.7, 0.0)])
                .line([(0.0, -0.7), (0.0, 0.7)]),
            Self::First | Self::Last => pen
                .line([(-0.65, -0.75), (0.1, 0.0), (-0.65, 0.75)])
                .line([(0.6, -0.75), (0.6, 0.75)]),
            Self::Again => pen
                .line(arc((0.0, 0.1), (0.75, 0.75), -0.5 * PI, 1.1 * PI))
                .fill([(-0.65, -0.65), (0.05, -1.1), (0.05, -0.2)]),
            Self::Bin => pen
                .line([(-0.85, -0.55), (0.85, -0.55)])
                .line([(-0.3, -0.9), (0.3, -0.9)])
                .line([(-0.6, -0.55), (-0.5, 0.9), (0.5, 0.9), (0.6, -0.55)]),
            Self::Save => pen
                .line([(-0.85, 0.3), (-0.85, 0.85), (0.85, 0.85), (0.85, 0.3)])
                .line([(0.0, -0.9), (0.0, 0.0)])
                .fill([(-0.5, -0.2), (0.5, -0.2), (0.0, 0.45)]),
            Self::Warning => pen
                .line([
                    (0.0, 0.9),
                    (-1.1, 0.9),
                    (0.0, -1.05),
                    (1.1, 0.9),
                    (0.0, 0.9),
                ])
                .line([(0.0, -0.35), (0.0, 0.25)])
                .fill(oval((0.0, 0.54), (0.13, 0.13))),
            Self::Sowing => pen
                .line(
                    [(-1.1, 0.25)]
                        .into_iter()
                        .chain(arc((0.0, 0.25), (0.75, 0.7), PI, 0.0))
                        .chain([(1.1, 0.25)]),
                )
                .fill(oval((-0.6, -0.8), (0.2, 0.15)))
                .fill(oval((-0.15, -0.5), (0.18, 0.18)))
                .fill(oval((0.05, 0.0), (0.15, 0.2)))
                .fill(oval((0.0, 0.62), (0.22, 0.15))),
            Self::Computer => pen
                .line([
                    (0.0, 0.85),
                    (0.0, 0.45),
                    (-0.95, 0.45),
                    (-0.95, -0.85),
                    (0.95, -0.85),
                    (0.95, 0.45),
                    (0.0, 0.45),
                ])
                .line([(-0.5, 0.88), (0.5, 0.88)])
                .fill(oval((-0.35, -0.4), (0.13, 0.13)))
                .fill(oval((0.35, -0.4), (0.13, 0.13)))
                .line(arc((0.0, -0.2), (0.4, 0.32), 0.15 * PI, 0.85 * PI)),
            Self::Friends => [-0.55, 0.55].into_iter().fold(&pen, |pen, x| {
                pen.fill(oval((x, -0.45), (0.3, 0.3)))
                    .fill(arc((x, 0.8), (0.5, 0.85), PI, TAU))
            }),
            Self::Puzzle => pen.line(
                [(-0.9, 0.9), (-0.9, -0.45)]
                    .into_iter()
                    .chain(arc((-0.2, -0.68), (0.3, 0.3), 0.72 * PI, 2.28 * PI))
                    .chain([(0.5, -0.45)])
                    .chain(arc((0.73, 0.22), (0.3, 0.3), 1.22 * PI, 2.78 * PI))
                    .chain([(0.5, 0.9), (-0.96, 0.9)]),
            ),
            Self::House => pen
                .fill([(-1.05, 0.2), (0.0, -0.8), (1.05, 0.2)])
                .fill(oval((0.0, -0.85), (0.14, 0.17)))
                .line([(-0.65, 0.2), (-0.65, 0.9), (0.65, 0.9), (0.65, 0.2)])
                .fill([(-0.18, 0.9), (-0.18, 0.4), (0.18, 0.4), (0.18, 0.9)]),
            Self::Balance => {
                pen.line([(-1.0, 0.1), (1.0, -0.45)])
                    .fill([(0.0, -0.1), (0.5, 0.8), (-0.5, 0.8)])
            }
        };
    }
}
