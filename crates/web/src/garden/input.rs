//! What pointer and keys do to a garden that is being edited.

use art::garden::{CELL, Pointers, Target, View};
use garden::{Command, Pos, Preview, Side, Workspace};
use kurbo::Point;
use leptos::prelude::*;
use scene::Scene;

use super::state::GardenState;
use super::trick::Trick;
use crate::platform::time;
use crate::stage::{Camera, Input, Viewport};
use crate::{notices, presses};

/// How long the cells that an edit has changed stay marked.
const FLASH_MILLISECONDS: f64 = 1800.0;

/// What the pointer or the keyboard is in the middle of.
#[derive(Clone, Copy)]
pub struct EditInput {
    state: GardenState,
    camera: Camera,
    hover: RwSignal<Option<Pos>>,
    /// The drag so far, in cells.
    stroke: RwSignal<Vec<(f64, f64)>>,
    shows_cursor: RwSignal<bool>,
    trick: Trick,
    /// How strongly the changed cells are marked, from 1 down to 0.
    flash: RwSignal<f64>,
}

impl EditInput {
    pub fn new(state: GardenState, camera: Camera, trick: Trick) -> Self {
        let flash = RwSignal::new(0.0);
        let has_changes = move || untrack(|| state.read(|workspace| !workspace.changed().is_empty()));
        Effect::watch(move || state.garden.get(), move |_, _, _| flash.set(has_changes().into()), false);
        time::each_frame(
            move || flash.get() > 0.0,
            move |elapsed| flash.update(|left: &mut f64| *left = (*left - elapsed / FLASH_MILLISECONDS).max(0.0)),
        );
        Self {
            state,
            camera,
            hover: RwSignal::new(None),
            stroke: RwSignal::default(),
            shows_cursor: RwSignal::new(false),
            trick,
            flash,
        }
    }

    pub fn receive(self, input: Input) {
        let Self { state, hover, stroke, shows_cursor, trick, .. } = self;
        let in_cells = |point: Point| (point.x / CELL, point.y / CELL);
        match input {
            Input::Hover(point) => {
                let cell = point.and_then(|point| art::garden::cell_at(state.garden.read().size, point));
                if cell != hover.get() {
                    hover.set(cell);
                }
            }
            Input::Tap(point) => {
                shows_cursor.set(false);
                state.apply(Command::Dismiss);
                state.apply(Command::Stroke(vec![in_cells(point)]));
                let target = Target::near(&state.garden.read(), point, view_of(self.camera.viewport()));
                trick.choose(target);
            }
            Input::Press(point) | Input::Drag(point) => {
                shows_cursor.set(false);
                hover.set(None);
                stroke.write().push(in_cells(point));
            }
            Input::Release => {
                let points = std::mem::take(&mut *stroke.write());
                // The second half of a double click would thaw what the first has frozen.
                let is_one_cell = matches!(state.read(|it| it.preview(&points)), Preview::Area(from, to) if from == to);
                if !(is_one_cell && presses::is_second()) {
                    state.apply(Command::Stroke(points));
                }
            }
            Input::Cancel if stroke.read().is_empty() => {
                state.apply(Command::Escape);
                trick.end();
            }
            Input::Cancel => stroke.write().clear(),
            Input::Focus => shows_cursor.set(true),
            Input::Arrow { dx, dy, shift } => {
                let side = side_of(dx, dy);
                state.apply(if shift { Command::DrawFromCursor(side) } else { Command::MoveCursor(side) });
                self.show_cursor();
            }
            Input::ShiftUp if state.read(|workspace| workspace.keyboard_stroke().is_empty()) => {}
            Input::ShiftUp => state.apply(Command::ApplyAtCursor),
            Input::Confirm => {
                state.apply(Command::ApplyAtCursor);
                self.show_cursor();
                let target = Target::in_cell(&state.garden.read(), state.read(Workspace::cursor));
                trick.choose(target);
            }
        }
    }

    fn show_cursor(self) {
        let cursor = self.state.read(Workspace::cursor);
        self.shows_cursor.set(true);
        self.camera.reveal(art::garden::cell_rect(cursor).inflate(CELL / 2.0, CELL / 2.0));
        notices::announce(self.state.plan().inspect(cursor).sentence);
    }

    pub fn scene(self, view: View) -> Scene {
        self.state.read(|workspace| {
            let garden = &workspace.plan().garden;
            let (drag, area) = match workspace.preview(&self.stroke.read()) {
                Preview::Line(cells) => (cells, None),
                Preview::Area(from, to) => (Vec::new(), Some((from, to))),
            };
            let pointers = Pointers {
                conflicts: workspace.refusal().map_or(&[], |refusal| &refusal.cells),
                inspected: &Vec::from_iter(workspace.inspected().into_iter().flat_map(|at| garden.room(at))),
                hover: self.hover.get(),
                cursor: self.shows_cursor.get().then(|| workspace.cursor()),
                drag: &drag,
                area,
            };
            let mut scene = art::garden::changes(workspace.changed(), (2.0 * self.flash.get()).min(1.0), view);
            scene.extend(art::garden::pointers(&pointers, view).nodes);
            scene.extend(self.trick.scene(view).nodes);
            scene
        })
    }
}

pub fn view_of(viewport: Viewport) -> View {
    View { visible: viewport.area, scale: viewport.scale }
}

/// The side that a step mostly leads to.
pub fn side_of(dx: impl Into<f64>, dy: impl Into<f64>) -> Side {
    let (dx, dy) = (dx.into(), dy.into());
    match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => Side::East,
        (true, false, _) => Side::West,
        (false, _, true) => Side::South,
        (false, _, false) => Side::North,
    }
}
