//! Each illusion as a figure of two targets, for the notebook, the lab's trials and its bench.

use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};

use crate::Illusion;
use crate::context::{crossings, fins, ring};

/// Every figure fits in this.
pub const BOARD: Rect = Rect::new(-200.0, -150.0, 200.0, 150.0);

/// Two targets in their contexts. The *subject* is the one that its context shrinks: the disc among large circles,
/// the shaft whose fins fold back, or the end at which the rails seem to close.
///
/// The context depends on `swapped` and never on `difference`, so nothing flips as the targets pass through equality.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub illusion: Illusion,
    /// From 0, a context that is the same for both targets, to 1. `None` leaves them bare.
    pub strength: Option<f64>,
    /// How much larger the subject really is: per cent of the other target, or degrees between the rails.
    pub difference: f64,
    /// The subject comes first (left or top), unless this is set.
    pub swapped: bool,
    pub placement: Placement,
}

/// Where a figure lies on its board. Each field runs from −1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub shift: Vec2,
    /// Moves the targets out of line with each other, or turns the rails off the horizontal.
    pub stagger: f64,
    pub size: f64,
}

impl Placement {
    /// In the middle and in line. Rails are tilted, which is when they fool the eye most.
    pub fn plain(illusion: Illusion) -> Self {
        Self { stagger: if illusion == Illusion::Zollner { -1.0 } else { 0.0 }, ..Self::default() }
    }
}

/// What to draw. The targets are in reading order, left or top first.
#[derive(Clone, Debug, PartialEq)]
pub enum Parts {
    Ebbinghaus { discs: [Circle; 2], surround: Vec<Circle> },
    MullerLyer { shafts: [Line; 2], fins: Vec<[Line; 4]> },
    Zollner { rails: [Line; 2], crossings: Vec<Line> },
}

impl Figure {
    /// Equal targets in the strongest context.
    pub fn classic(illusion: Illusion, swapped: bool) -> Self {
        Self { illusion, strength: Some(1.0), difference: 0.0, swapped, placement: Placement::plain(illusion) }
    }

    pub fn parts(&self) -> Parts {
        match self.illusion {
            Illusion::Ebbinghaus => self.ebbinghaus(),
            Illusion::MullerLyer => self.muller_lyer(),
            Illusion::Zollner => self.zollner(),
        }
    }

    fn ebbinghaus(&self) -> Parts {
        let (radius, way) = (16.0 * self.scale(), self.way());
        let centre = |x: f64, y: f64| self.middle() + Vec2::new(x * way, y * self.placement.stagger);
        let subject = Circle::new(centre(-74.0, -14.0), radius * self.ratio());
        let other = Circle::new(centre(112.0, 40.0), radius);
        // Measured in radii of the other target, so the rings hold still while the subject changes.
        let around = |target: Circle, size: f64, gap: f64| {
            let distance = 1.0 + gap + size;
            let count = (std::f64::consts::PI / (1.08 * size / distance).asin()) as usize;
            ring(target.center, distance * radius, count, size * radius, 90.0)
        };
        let surround = self.strength.into_iter().flat_map(|strength| {
            let large = around(subject, 1.9_f64.powf(strength), 0.7 + 0.6 * strength);
            large.chain(around(other, 0.24_f64.powf(strength), 0.7 - 0.46 * strength))
        });
        Parts::Ebbinghaus { discs: self.in_order(subject, other), surround: surround.collect() }
    }

    fn muller_lyer(&self) -> Parts {
        let length = 150.0 * self.scale();
        let shaft = |side: f64, length: f64| {
            let middle = self.middle() + side * Vec2::new(28.0 * self.placement.stagger, 60.0 * self.way());
            Line::new(middle - Vec2::new(length / 2.0, 0.0), middle + Vec2::new(length / 2.0, 0.0))
        };
        let (subject, other) = (shaft(-1.0, length * self.ratio()), shaft(1.0, length));
        let fins = self.strength.into_iter().flat_map(|strength| {
            [(subject, -55.0), (other, 55.0)].map(|(shaft, turn)| fins(shaft, 0.26 * length, 90.0 + turn * strength))
        });
        Parts::MullerLyer { shafts: self.in_order(subject, other), fins: fins.collect() }
    }

    fn zollner(&self) -> Parts {
        let (scale, way) = (self.scale(), self.way());
        let place =
            Affine::translate(self.middle().to_vec2()) * Affine::rotate((16.0 * self.placement.stagger).to_radians());
        let rail = |side: f64| {
            let middle = Point::new(0.0, 34.0 * scale * side);
            let half = Vec2::from_angle((-side * way * self.difference / 2.0).to_radians()) * 145.0 * scale;
            place * Line::new(middle - half, middle + half)
        };
        let crossings = self.strength.into_iter().flat_map(|strength| {
            // Square on at 0. The effect peaks between 10° and 30°, so most of the range is spent near there.
            let angle = 22.0 + 68.0 * (1.0 - strength).powi(2);
            let length = (40.0 / angle.to_radians().sin()).min(84.0) * scale;
            [-1.0, 1.0].map(|side| {
                let rail = rail(side);
                let inner = Line::new(rail.p0.lerp(rail.p1, 0.07), rail.p0.lerp(rail.p1, 0.93));
                crossings(inner, 17, length, -side * way * angle)
            })
        });
        Parts::Zollner { rails: [rail(-1.0), rail(1.0)], crossings: crossings.flatten().collect() }
    }

    fn middle(&self) -> Point {
        Point::new(14.0 * self.placement.shift.x, 22.0 * self.placement.shift.y)
    }

    fn scale(&self) -> f64 {
        1.0 + 0.06 * self.placement.size
    }

    fn ratio(&self) -> f64 {
        1.0 + self.difference / 100.0
    }

    fn way(&self) -> f64 {
        if self.swapped { -1.0 } else { 1.0 }
    }

    fn in_order<T>(&self, subject: T, other: T) -> [T; 2] {
        if self.swapped { [other, subject] } else { [subject, other] }
    }
}
