//! The nodes that a walk passes through.

use crate::{Grid, Map, Selection, Side, bits};

/// Usually a node is a cell. Along paths there are twice as many each way: a cell, its east side, its
/// south side, and a corner that is never walkable.
#[derive(Clone)]
pub(super) struct Network {
    pub nodes: Grid,
    cells: Grid,
    /// What makes each of a cell's nodes walkable.
    walkable: Vec<Selection>,
}

impl Network {
    pub fn new(map: &Map, values: &[u32], along_paths: bool) -> Self {
        let (cells, tiles) = (map.grid(), map.select(values));
        let Some([_, east, south, _]) = along_paths.then(|| openings(map, &tiles)).flatten() else {
            return Self { nodes: cells, cells, walkable: vec![tiles] };
        };
        let nodes = Grid::new(2 * cells.width(), 2 * cells.height()).wrapping(cells.wrap[0], cells.wrap[1]);
        let [east, south] = [east, south].map(|states| Selection { states: vec![states] });
        Self { nodes, cells, walkable: vec![tiles, east, south, map.select(&[])] }
    }

    /// The cell's own node first.
    pub fn nodes_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.nodes.width();
        let own = if self.walkable.len() == 1 { cell } else { 2 * (cell + cell / (width / 2) * (width / 2)) };
        [own, own + 1, own + width, own + width + 1].into_iter().take(self.walkable.len())
    }

    pub fn node(&self, cell: usize) -> usize {
        self.nodes_of(cell).next().expect("every cell has a node")
    }

    /// A node's cell, and the states in which that node is walkable.
    pub fn place(&self, node: usize) -> (usize, &Selection) {
        if let [walkable] = &self.walkable[..] {
            return (node, walkable);
        }
        let (x, y) = self.nodes.position(node);
        (self.cells.cell(x / 2, y / 2), &self.walkable[y % 2 * 2 + x % 2])
    }

    pub fn is_walkable(&self, map: &Map, node: usize) -> Option<bool> {
        let (cell, walkable) = self.place(node);
        map.shows(cell, walkable)
    }

    /// If it cannot be, the node is the error.
    pub fn require(&self, map: &mut Map, node: usize, is_walkable: bool) -> Result<(), usize> {
        let (cell, walkable) = self.place(node);
        map.require(cell, walkable, is_walkable).map_err(|_| node)
    }
}

/// For each side, the tiles whose path runs out there: whatever may stand on that side carries it on.
/// `None` if one of the tiles has no such side, and so they are not paths.
fn openings(map: &Map, tiles: &Selection) -> Option<[Vec<u64>; 4]> {
    let [tiles] = &tiles.states[..] else { return None };
    let (adjacency, weights) = (&map.rules.adjacency, map.rules.weights());
    let in_use = |state: &usize| weights[*state] > 0.0;
    let mut open = Side::ALL.map(|_| tiles.clone());
    loop {
        let narrowed = Side::ALL.map(|side| {
            let facing = &open[side.opposite() as usize];
            bits::collect(weights.len(), |state| {
                let mut beyond = adjacency.allowed_states(adjacency.groups(state)[side as usize]).filter(in_use);
                bits::contains(&open[side as usize], state) && beyond.all(|next| bits::contains(facing, next))
            })
        });
        if std::mem::replace(&mut open, narrowed) == open {
            let is_path = |state| open.iter().any(|open| bits::contains(open, state));
            return bits::members(tiles).filter(in_use).all(is_path).then_some(open);
        }
    }
}
