//! Splitting the stacks of a Tiled map into ground and what stands on it, and stacking those afresh.

use anyhow::Result;
use indexmap::IndexSet;
use mapgen::area::opposite;
use raster::Picture;

use super::gid::Gid;
use super::layers::Stack;
use super::sheet::Sheets;
use super::terrains::TerrainSets;
use crate::terrain::{GroundTile, Layers, Overlay};
use crate::tile::Tile;

/// A terrain set may add so many tiles that the sample lacks.
const MOST_UNSEEN: usize = 512;

/// The stacks of the [`Layers`] that were split off, each with the other layers empty.
pub(crate) struct Split {
    grounds: IndexSet<Stack>,
    overlays: IndexSet<Stack>,
}

impl Split {
    /// There is a stack for each of the `tiles`.
    pub fn new(
        stacks: &[Stack],
        tiles: &[Tile],
        sheets: &Sheets,
        terrain_sets: &TerrainSets,
        draw: &dyn Fn(&Stack) -> Result<Picture>,
    ) -> Result<(Self, Layers)> {
        let (depth, ground_depth) = (stacks[0].len(), ground_depth(stacks, tiles));
        let only = |stack: &Stack, is_ground: bool| {
            Stack::from_iter(
                (0..depth).map(|layer| if (layer < ground_depth) == is_ground { stack[layer] } else { Gid::EMPTY }),
            )
        };
        let filled = |stack: &Stack| Vec::from_iter(stack.iter().copied().filter(|gid| *gid != Gid::EMPTY));
        let (mut grounds, mut overlays) = (IndexSet::new(), IndexSet::new());
        let split = |stack| {
            let overlay = Some(only(stack, false)).filter(|overlay| !filled(overlay).is_empty());
            (grounds.insert_full(only(stack, true)).0, overlay.map(|overlay| overlays.insert_full(overlay).0))
        };
        let parts = Vec::from_iter(stacks.iter().map(split));

        let marks = |stack: &Stack| if let [gid] = filled(stack)[..] { terrain_sets.marks(gid) } else { None };
        for gid in
            terrain_sets.missing_from(&Vec::from_iter(grounds.iter().filter_map(marks))).into_iter().take(MOST_UNSEEN)
        {
            let stack =
                Stack::from_iter((0..depth).map(|layer| if layer + 1 == ground_depth { gid } else { Gid::EMPTY }));
            grounds.extend(draw(&stack).is_ok().then_some(stack));
        }
        let ground = |stack| Ok(GroundTile { art: draw(stack)?, count: 0, marks: marks(stack) });
        let overlay = |stack| {
            let goes_on =
                [0, 1, 2, 3].map(|side| filled(stack).into_iter().any(|gid| goes_on(gid, side, sheets) == Some(true)));
            Ok(Overlay { art: draw(stack)?, id: filled(stack)[0].id(), goes_on })
        };
        let mut layers = Layers {
            grounds: grounds.iter().map(ground).collect::<Result<_>>()?,
            overlays: overlays.iter().map(overlay).collect::<Result<_>>()?,
            tiles: parts,
        };
        layers
            .tiles
            .iter()
            .zip(tiles)
            .for_each(|(&(ground, _), tile)| layers.grounds[ground].count += tile.weight as usize);
        Ok((Self { grounds, overlays }, layers))
    }

    pub fn stack(&self, (ground, overlay): (usize, Option<usize>)) -> Stack {
        let above =
            |layer: usize| overlay.map(|overlay| self.overlays[overlay][layer]).filter(|gid| *gid != Gid::EMPTY);
        self.grounds[ground].iter().enumerate().map(|(layer, &gid)| above(layer).unwrap_or(gid)).collect()
    }
}

/// Whether most of what is painted along a side of a tile meets much the same colour in the next tile of its sheet.
fn goes_on(gid: Gid, side: usize, sheets: &Sheets) -> Option<bool> {
    let [diagonal, horizontal, vertical] = gid.flips();
    let side = if [vertical, horizontal][side % 2] { opposite(side) } else { side };
    let side = if diagonal { 3 - side } else { side };
    let (sheet, number) = sheets.find(gid.id())?;
    let (own, next) = (sheet.tile(number)?, sheet.tile(sheet.around(number)[side]?)?);
    let painted = Vec::from_iter(own.edge(side).zip(next.edge(opposite(side))).filter(|(own, _)| own.alpha() > 0));
    Some(
        3 * painted.iter().filter(|(own, next)| next.alpha() > 0 && own.distance(*next) < 100 * 100).count()
            > painted.len(),
    )
}

/// The ground is the layers from the bottom up to the last that fills most of the map, or else the first with a tile.
fn ground_depth(stacks: &[Stack], tiles: &[Tile]) -> usize {
    let cells = |test: &dyn Fn(&Stack) -> bool| -> f64 {
        stacks.iter().zip(tiles).filter(|(stack, _)| test(stack)).map(|(_, tile)| tile.weight).sum()
    };
    let share = |layer: usize| cells(&|stack| stack[layer] != Gid::EMPTY) / cells(&|_| true);
    let mut layers = 0..stacks[0].len();
    1 + layers
        .clone()
        .rfind(|&layer| share(layer) > 0.8)
        .or_else(|| layers.find(|&layer| share(layer) > 0.0))
        .unwrap_or(0)
}
