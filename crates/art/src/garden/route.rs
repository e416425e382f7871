//! The way from entrance to exit. It is marked round the floors and in the doorways, clear of every illusion.

use super::cells::{Form, VisibleCells, facing};
use super::floor;
use super::view::{Detail, centre};
use crate::motif::Motif;
use crate::palette::{BRICK, BRONZE, HAT, WHITE};
use crate::shapes::{disc, polyline};
use garden::{Doors, Pos, Side};
use kurbo::BezPath;
use scene::Scene;

/// A golden edge to every floor on the route.
pub fn paint_glow(scene: &mut Scene, visible: &VisibleCells, route: &[Pos]) {
    let mut glow = BezPath::new();
    for (step, &pos) in route.iter().enumerate().filter(|&(_, &pos)| visible.view.shows(pos)) {
        let Some(tile) = visible.tile(pos) else { continue };
        let side = |step: usize| route.get(step).and_then(|&next| pos.side_towards(next));
        let doors = [side(step.wrapping_sub(1)).unwrap_or(Side::West), side(step + 1).unwrap_or(Side::East)];
        floor::outline(&mut glow, visible, &tile, doors.into_iter().collect(), 5.4);
        if tile.form == Form::CourtQuarter {
            let court = visible.tile(visible.garden.room_corner(pos));
            court.inspect(|court| floor::outline(&mut glow, visible, court, Doors::empty(), 5.4));
        }
    }
    Motif::default().fill(HAT, glow).paint(scene);
}

pub fn paint_arrows(scene: &mut Scene, visible: &VisibleCells, route: &[Pos]) {
    let steps = route.iter().zip(route.iter().skip(1));
    let steps =
        steps.filter(|&(&from, &to)| visible.view.shows(from) && visible.is_built(from) && visible.is_built(to));
    if visible.detail < Detail::Full {
        let lines: Vec<_> = steps.map(|(&from, &to)| polyline([centre(from), centre(to)])).collect();
        let width = 2.5 / visible.view.scale;
        Motif::default().line_all(WHITE, 1.8 * width, &lines).line_all(BRICK, width, &lines).paint(scene);
        return;
    }
    let doorway = |(&from, &to): (&Pos, &Pos)| {
        let (tile, side) = (visible.tile(from)?, from.side_towards(to)?);
        let is_on_figure = matches!(tile.form, Form::Run | Form::BrickWalk) && visible.sequel(&tile, side).is_some();
        (!is_on_figure).then(|| facing(centre(from).midpoint(centre(to)), side))
    };
    Motif::default()
        .fill(HAT, disc(0.0, 0.0, 6.0))
        .line(BRONZE, 1.7, polyline([(-1.2, -3.0), (2.0, 0.0), (-1.2, 3.0)]))
        .stamp(scene, &steps.filter_map(doorway).collect::<Vec<_>>());
}
