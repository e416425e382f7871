//! How varied a garden is, and how much of its sample it has kept.

use document::sort::distinct;

use crate::field::Layout;
use crate::{Material, Materials, Pos, Sample, words};

const WINDOW: u16 = 4;
const STANDARD_WINDOWS: usize = (32 - 3) * (24 - 3);

/// A material with less than this much of its share of the sample is as good as lost.
const LOST: f64 = 0.25;

/// One material floods a garden if it leaves the others less than this much of their share, and gains so much itself.
const CROWDED_OUT: f64 = 0.6;
const LEAST_FLOOD: f64 = 0.22;

/// A smaller garden has no room for the sample's proportions.
const ROOM_FOR_EVERYTHING: usize = 48;

/// Each material's share, by its number.
pub(crate) fn shares(cells: impl Iterator<Item = Material>) -> [f64; Material::COUNT] {
    let mut counts = [0u32; Material::COUNT];
    cells.for_each(|material| counts[material as usize] += 1);
    let total = counts.iter().sum::<u32>().max(1);
    counts.map(|count| f64::from(count) / f64::from(total))
}

impl Layout {
    pub fn shares(&self) -> [f64; Material::COUNT] {
        shares(self.values().iter().copied())
    }

    /// The share of its 4 × 4 windows of materials that are distinct. At 32 × 24, wallpaper has less than 0.1.
    pub fn variety(&self) -> f64 {
        let (distinct, all) = self.windows();
        distinct as f64 / all as f64
    }

    /// As `variety`, but a garden larger than 32 × 24 needs no more distinct windows than one of that size.
    pub fn standard_variety(&self) -> f64 {
        let (distinct, all) = self.windows();
        (distinct as f64 / all.min(STANDARD_WINDOWS) as f64).min(1.0)
    }

    /// How many 4 × 4 windows are distinct, and how many there are.
    fn windows(&self) -> (usize, usize) {
        let size = self.size();
        let corners = size.positions().filter(|pos| pos.x + WINDOW <= size.width() && pos.y + WINDOW <= size.height());
        let cells = |Pos { x, y }| (0..WINDOW * WINDOW).map(move |n| Pos::new(x + n % WINDOW, y + n / WINDOW));
        let number = |corner| cells(corner).fold(0, |number, pos| number << 4 | self[pos] as u64);
        let windows: Vec<u64> = corners.map(number).collect();
        (distinct(&windows).len(), windows.len())
    }

    /// The materials of which it has far less than the sample.
    pub fn lost(&self, sample: &Sample) -> Materials {
        let shares = self.shares();
        let is_lost = |&material: &Material| shares[material as usize] < LOST * sample.share(material);
        sample.materials().iter().filter(is_lost).collect()
    }

    /// The painted materials of which it has none.
    pub fn absent(&self, sample: &Sample) -> Materials {
        sample.materials().iter().filter(|&material| !self.has(material)).collect()
    }

    /// An absent walkable material from which no patch, turned or not, leads to any other.
    pub fn island(&self, sample: &Sample) -> Option<Material> {
        let is_shut_in = |&material: &Material| sample.beside(material).all(|at| !sample.get(at).is_walkable());
        (self.absent(sample) & Material::walkable()).iter().find(is_shut_in)
    }

    /// The material that has taken over, if most of what was painted has given way to it.
    pub fn dominant(&self, sample: &Sample) -> Option<Material> {
        let (painted, lost, shares) = (sample.materials(), self.lost(sample), self.shares());
        let commonest = painted.iter().max_by(|&a, &b| shares[a as usize].total_cmp(&shares[b as usize]))?;
        let (rest, painted_rest) = (1.0 - shares[commonest as usize], 1.0 - sample.share(commonest));
        let is_crowded_out = rest < CROWDED_OUT * painted_rest && painted_rest - rest > LEAST_FLOOD;
        let squares: f64 = lost.iter().map(|material| sample.share(material)).sum();
        let is_most = is_crowded_out || squares > 0.33 || lost.len() >= 2 && 2 * lost.len() >= painted.len();
        (is_most && self.size().area() >= ROOM_FOR_EVERYTHING).then_some(commonest)
    }

    /// Says so, if most of what was painted has not grown, or some material not at all.
    pub fn loss(&self, sample: &Sample) -> Option<String> {
        let absent = self.absent(sample);
        let Some(flood) = self.dominant(sample) else {
            return (!absent.is_empty()).then(|| format!("This garden has {}.", words::none_of(absent)));
        };
        let parts = [("all", absent), ("most", self.lost(sample) - absent)].into_iter().filter(|it| !it.1.is_empty());
        let parts = parts.map(|(amount, materials)| format!("{amount} of the {}", words::materials(materials)));
        let lost = match parts.reduce(|all, most| format!("{all}, and {most},")) {
            Some(parts) => format!("and has lost {parts} that was painted"),
            None => {
                format!("against {:.0} % of the sample, and has lost much of the rest", 100.0 * sample.share(flood))
            }
        };
        let cells = self.values().iter().filter(|&&material| material == flood).count();
        Some(format!("This garden is {} % {}, {lost}.", 100 * cells / self.size().area(), flood.name()))
    }
}
