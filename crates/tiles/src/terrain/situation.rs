//! How each object stands in its sample, and how well another place compares.

use document::sort::distinct;
use mapgen::area::{Area, Offset, offset};

use super::ground::commonest;
use super::objects::Object;
use super::structures::{NEAR, mean, surroundings};
use super::{Analysis, Part};

/// Objects with no more than so many cells between them keep each other company.
const GAP: isize = 2;

/// What lies so far from an object's top left cell. `None` off the map.
type View<'a> = &'a dyn Fn(Offset) -> Option<Part>;

pub(super) struct Situation {
    /// The class under most of it.
    pub ground: usize,
    /// The cells beside it that are bare, and must stay so: the way to a door.
    pub clear: Vec<Offset>,
    pub neighbours: Vec<usize>,
    /// Whether it stands against something far larger, as a letter box does, and so only comes with that.
    pub is_attached: bool,
    /// If it is mounted on a structure: the side where the ground is most varied, and the classes along it.
    pub mounting: Option<(usize, Vec<usize>)>,
    /// The class that each side has most of.
    beside: [usize; 4],
    outlook: Outlook,
}

/// On each side of an object, the shares of the cells that are of other ground than its own, that are of the class
/// which the sample has most of there, and that hold other objects.
type Outlook = [[f64; 3]; 4];

impl Analysis {
    /// One for each object.
    pub(super) fn situations(&self) -> Vec<Situation> {
        let mut owners = Vec::from_iter(self.samples.iter().map(|sample| Area::of(sample).filled(None)));
        for (index, Object { sample, at, overlays, .. }) in self.objects.found.iter().enumerate() {
            overlays.filled().for_each(|((x, y), _)| owners[*sample][(at.0 + x, at.1 + y)] = Some(index));
        }
        let (areas, natural) =
            (Vec::from_iter(self.objects.found.iter().map(Object::size)), self.ground.natural_classes());
        let situation = |(Object { sample, at, overlays, .. }, &area): (&Object, &usize)| {
            let (owners, sample, size) = (&owners[*sample], &self.samples[*sample], overlays.size());
            let cell = |by| Area::of(sample).step(*at, by);
            let (view, owner) = (|by| Some(sample[cell(by)?]), |by| owners[cell(by)?]);
            let ground = commonest(overlays.filled().filter_map(|(at, _)| Some(view(offset(at))?.class))).unwrap_or(0);
            let beside = [0, 1, 2, 3]
                .map(|side| commonest(band(size, side, NEAR).filter_map(view).map(|it| it.class)).unwrap_or(ground));
            let linings = (0..4).filter(|_| !natural[ground]).map(|side| (side, lining(size, side, &view)));
            let ring = surroundings(overlays, 1);
            Situation {
                ground,
                is_attached: ring.iter().filter_map(|&by| owner(by)).any(|other| areas[other] >= 6 * area),
                clear: ring.into_iter().filter(|&by| view(by).is_some_and(|part| part.overlay.is_none())).collect(),
                neighbours: distinct(surroundings(overlays, GAP + 1).into_iter().filter_map(owner)),
                mounting: linings.max_by_key(|(_, classes)| classes.len()),
                beside,
                outlook: outlook(size, ground, beside, &view),
            }
        };
        self.objects.found.iter().zip(&areas).map(situation).collect()
    }
}

impl Situation {
    /// Whether the object, at this size, would meet the structure under it as it does in the sample.
    pub fn lines_up(&self, size: (usize, usize), view: View) -> bool {
        self.mounting.as_ref().is_none_or(|(side, classes)| lining(size, *side, view) == *classes)
    }

    /// How unlike this another place is. `None` if a mounted object would be astray there.
    pub fn distance(&self, size: (usize, usize), view: View) -> Option<f64> {
        let here = outlook(size, self.ground, self.beside, view);
        let is_astray = here.iter().zip(self.outlook).any(|(here, there)| there[1] > 0.5 && here[1] < there[1] / 2.0);
        let differences = here.as_flattened().iter().zip(self.outlook.as_flattened());
        (self.mounting.is_none() || !is_astray).then(|| differences.map(|(here, there)| (here - there).abs()).sum())
    }
}

/// The cells on one side of a rectangle of this size.
fn band((width, height): (usize, usize), side: usize, depth: isize) -> impl Iterator<Item = Offset> {
    let (width, height) = (width as isize, height as isize);
    let (columns, rows) = match side {
        0 => (0..width, -depth..0),
        1 => (width..width + depth, 0..height),
        2 => (0..width, height..height + depth),
        _ => (-depth..0, 0..height),
    };
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

/// A run of one class counts once, so that it serves for any length.
fn lining(size: (usize, usize), side: usize, view: View) -> Vec<usize> {
    let mut classes = Vec::from_iter(band(size, side, 1).filter_map(view).map(|part| part.class));
    classes.dedup();
    classes
}

fn outlook(size: (usize, usize), ground: usize, beside: [usize; 4], view: View) -> Outlook {
    [0, 1, 2, 3].map(|side| {
        let parts = Vec::from_iter(band(size, side, NEAR).filter_map(view));
        let share = |test: &dyn Fn(&Part) -> bool| mean(parts.iter().map(test));
        [share(&|it| it.class != ground), share(&|it| it.class == beside[side]), share(&|it| it.overlay.is_some())]
    })
}
