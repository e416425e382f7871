//! Keeping a walk possible.
//!
//! The *open* nodes are those that may still be walkable, and the *stops* are those that must be
//! joined. All stops are kept in one piece of the open nodes. Changes are admitted one by one, and
//! a flood runs only where one might break that.

use super::network::Network;
use crate::layout::Layout;
use crate::wave::Links;
use crate::{Map, Side};

/// How many cuts it counts for when the whole region is sealed in, and the rest of the map is lost to it.
const SEALED: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Node {
    Blocked,
    Open,
    Stop,
}

#[derive(Clone)]
pub(super) struct Pieces {
    network: Network,
    /// Whether every walkable node is a stop.
    everywhere: bool,
    links: Links,
    /// The changes admitted so far.
    nodes: Vec<Node>,
    stops: usize,
    /// How often the stops have been found parted.
    cuts: u64,
    /// For each node, `flood` as it was when a front last reached it, plus the number of that front.
    visits: Vec<u64>,
    flood: u64,
    fronts: [Front; 4],
}

/// One of the floods that spread side by side from around a node.
#[derive(Clone, Default)]
struct Front {
    reached: Vec<u32>,
    /// How many of `reached` have been spread from.
    spread: usize,
    stops: usize,
    /// Fronts that have met have the same piece.
    piece: usize,
}

impl Pieces {
    pub fn new(network: Network, walls: &[(usize, Side)], everywhere: bool) -> Self {
        let grid = network.nodes;
        let mut links = Links::new(&Layout { grid, window: 1, span: [grid.width(), grid.height()] });
        walls.iter().for_each(|&(cell, side)| links.cut(network.node(cell), side));
        let (nodes, visits) = (vec![Node::Open; grid.cells()], vec![0; grid.cells()]);
        Self { network, everywhere, links, nodes, stops: 0, cuts: 0, visits, flood: 0, fronts: Default::default() }
    }

    /// The cuts so far, against the number that is usual in a whole run.
    pub fn strain(&self) -> f64 {
        self.cuts as f64 / (400 + self.nodes.len() / 16) as f64
    }

    /// Makes a cell walkable and a stop. Walls alone may part such cells, so they too are admitted one by one.
    pub fn require_stop(&mut self, map: &mut Map, cell: usize) -> Result<(), usize> {
        let node = self.network.node(cell);
        self.network.require(map, node, true).map_err(|_| cell)?;
        if self.nodes[node] == Node::Stop { Ok(()) } else { self.add_stop(map, node).map_err(|_| cell) }
    }

    /// Takes in what has become of some cells, or returns the cell at which the stops are parted.
    pub fn admit(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        let admitted = self.admit_nodes(map, changed);
        self.cuts += u64::from(admitted.is_err());
        admitted.map_err(|node| self.network.place(node).0)
    }

    fn set(&mut self, node: usize, now: Node) {
        let before = std::mem::replace(&mut self.nodes[node], now);
        self.stops = self.stops + usize::from(now == Node::Stop) - usize::from(before == Node::Stop);
    }

    fn admit_nodes(&mut self, map: &mut Map, changed: &[usize]) -> Result<(), usize> {
        // Whatever loosens goes first, so that every state in between is looser than the map.
        for &cell in changed {
            for node in self.network.nodes_of(cell) {
                let loosened = match (self.nodes[node], self.network.is_walkable(map, node)) {
                    (Node::Blocked, walkable) => walkable != Some(false),
                    (Node::Stop, walkable) => self.everywhere && walkable != Some(true),
                    (Node::Open, _) => false,
                };
                if loosened {
                    self.set(node, Node::Open);
                }
            }
        }
        for &cell in changed.iter().rev() {
            for node in self.network.nodes_of(cell) {
                match (self.nodes[node], self.network.is_walkable(map, node)) {
                    (Node::Open, Some(false)) => self.block(map, node)?,
                    (Node::Open, Some(true)) if self.everywhere => self.add_stop(map, node)?,
                    _ => {}
                }
            }
        }
        map.spend(2 * changed.len());
        Ok(())
    }

    fn add_stop(&mut self, map: &mut Map, node: usize) -> Result<(), usize> {
        if self.stops > 0 {
            self.begin_flood(&[node]);
            while self.fronts[0].stops == 0 && self.spread(0) {}
            map.spend(self.fronts[0].reached.len());
            if self.fronts[0].stops == 0 {
                return Err(node);
            }
        }
        self.set(node, Node::Stop);
        Ok(())
    }

    fn block(&mut self, map: &mut Map, node: usize) -> Result<(), usize> {
        self.set(node, Node::Blocked);
        let (ways, count) = self.ways_from(node);
        if count < 2 || self.stops == 0 {
            return Ok(());
        }
        self.begin_flood(&ways[..count]);
        let result = self.look_for_cut(map, count);
        map.spend(self.fronts[..count].iter().map(|front| front.reached.len()).sum());
        if result.is_err() {
            self.set(node, Node::Open);
        }
        result.map_err(|_| node)
    }

    /// A node's open neighbours, less those that are joined to another round a corner.
    fn ways_from(&self, node: usize) -> ([usize; 4], usize) {
        let open = |node, side| self.links.neighbour(node, side).filter(|&next| self.nodes[next] != Node::Blocked);
        let (mut ways, mut count) = ([0; 4], 0);
        for side in 0..4 {
            let clockwise = (side + 1) % 4;
            if let Some(next) = open(node, side)
                && open(node, clockwise).and_then(|other| open(other, side)).and(open(next, clockwise)).is_none()
            {
                ways[count] = next;
                count += 1;
            }
        }
        (ways, count)
    }

    /// Spreads the fronts in turn until only one piece is still growing, so the cost is that of the
    /// smaller pieces.
    fn look_for_cut(&mut self, map: &mut Map, count: usize) -> Result<(), usize> {
        // One bit for each piece.
        let pieces = |fronts: &[Front], wanted: fn(&Front) -> bool| {
            fronts.iter().filter(|front| wanted(front)).fold(0u8, |pieces, front| pieces | 1 << front.piece)
        };
        let growing = loop {
            let growing = pieces(&self.fronts[..count], |front| front.spread < front.reached.len());
            if growing.count_ones() < 2 {
                break growing;
            }
            (0..count).for_each(|front| _ = self.spread(front));
        };
        let fronts = &self.fronts[..count];
        for front in fronts.iter().filter(|front| growing & 1 << front.piece == 0) {
            let stops: usize = fronts.iter().filter(|other| other.piece == front.piece).map(|other| other.stops).sum();
            if (1..self.stops).contains(&stops) {
                return Err(front.reached[0] as usize);
            }
            if self.everywhere && stops == 0 {
                front.reached.iter().try_for_each(|&node| self.network.require(map, node as usize, false))?;
            } else if self.everywhere {
                // The region is sealed in, so nothing outside it may be walkable.
                map.spend(self.nodes.len());
                self.cuts += SEALED;
                let inside = |node| self.front_at(node).is_some_and(|other| fronts[other].piece == front.piece);
                let mut outside = (0..self.nodes.len()).filter(|&node| !inside(node));
                return outside.try_for_each(|node| self.network.require(map, node, false));
            }
        }
        Ok(())
    }

    fn begin_flood(&mut self, starts: &[usize]) {
        self.flood += 4;
        for (index, &node) in starts.iter().enumerate() {
            let front = &mut self.fronts[index];
            front.reached.clear();
            (front.spread, front.stops, front.piece) = (0, 0, index);
            self.reach(index, node);
        }
    }

    fn front_at(&self, node: usize) -> Option<usize> {
        self.visits[node].checked_sub(self.flood).map(|front| front as usize)
    }

    /// False when the front has nowhere left to go.
    fn spread(&mut self, index: usize) -> bool {
        let front = &mut self.fronts[index];
        let Some(&node) = front.reached.get(front.spread) else { return false };
        front.spread += 1;
        for side in 0..4 {
            match self.links.neighbour(node as usize, side) {
                Some(next) if self.nodes[next] != Node::Blocked => self.reach(index, next),
                _ => {}
            }
        }
        true
    }

    fn reach(&mut self, index: usize, node: usize) {
        match self.front_at(node) {
            Some(other) if other == index => {}
            Some(other) => {
                let (kept, merged) = (self.fronts[index].piece, self.fronts[other].piece);
                self.fronts.iter_mut().filter(|front| front.piece == merged).for_each(|front| front.piece = kept);
            }
            None => {
                self.visits[node] = self.flood + index as u64;
                self.fronts[index].reached.push(node as u32);
                self.fronts[index].stops += usize::from(self.nodes[node] == Node::Stop);
            }
        }
    }
}
