//! The garden on the stage, and what pointer and keys do to it.

use art::garden::{CELL, Pointers, View};
use garden::{Command, Plan, Pos, Side, Tool, Workspace};
use kurbo::Point;
use leptos::prelude::*;
use scene::Scene;

use super::desk::Desk;
use super::playback::Playback;
use super::walk::Walker;
use crate::platform::media_matches;
use crate::stage::{Camera, Input, Stage, Viewport};
use crate::ui::notices;

pub fn camera(desk: Desk, closest: f64) -> Camera {
    let camera = Camera::new(move || art::garden::bounds(desk.garden.read().size), closest);
    // A whole garden on a phone would be too small to show its illusions.
    if media_matches("(width < 800px), (height < 500px)") { camera.legible_at(58.0 / CELL) } else { camera }
}

/// The garden as it is being shown: at night on a walk, in a frame of the replay, or whole.
pub fn scenery(desk: Desk, playback: Playback, plan: &Plan, viewport: Viewport) -> Scene {
    let (view, look) = (view_of(viewport), desk.look.get());
    if desk.is_walking.get() {
        art::garden::night(&plan.garden, &plan.walk_view(), look, view)
    } else if let Some(frame) = playback.frame.read().as_ref().filter(|frame| frame.size == plan.garden.size) {
        art::garden::replay(frame, &plan.garden, look, view)
    } else {
        art::garden::draw(&plan.garden, look, view)
    }
}

fn view_of(viewport: Viewport) -> View {
    View { visible: viewport.area, scale: viewport.scale }
}

#[component]
pub fn Plot(desk: Desk, camera: Camera, playback: Playback, walker: Walker) -> impl IntoView {
    let hand = Hand {
        desk,
        camera,
        hover: RwSignal::new(None),
        stroke: RwSignal::default(),
        shows_cursor: RwSignal::new(false),
    };
    let is_editing = Memo::new(move |_| !desk.is_walking.get() && !playback.is_open());
    let shown = desk.watch(|workspace| (workspace.plan().garden.clone(), workspace.plan().walk.clone()));
    let requests = desk.watch(|workspace| workspace.plan().requests.clone());
    let dimmed = Memo::new(move |_| {
        let cells = desk.garden.read().size.positions().zip(desk.plan().dimmed(desk.tool.get()));
        // Frost already says that a frozen cell is out of bounds.
        let requests = requests.read();
        cells.filter_map(|(pos, dim)| (dim && !requests.frozen.contains(&pos)).then_some(pos)).collect::<Vec<_>>()
    });
    let draws = Memo::new(move |_| is_editing.get() && desk.tool.get() != Tool::Inspect);

    let base = move |viewport: Viewport| {
        shown.with(|_| ());
        let mut scene = scenery(desk, playback, &desk.plan(), viewport);
        if draws.get() {
            // Before the memo made from it: Leptos would otherwise miss a change that leaves that one as it was.
            let requests = requests.get();
            scene.extend(art::garden::dimmed(&dimmed.read(), view_of(viewport)).nodes);
            scene.extend(art::garden::requests(&requests, view_of(viewport)).nodes);
        }
        scene
    };
    let overlay = move |viewport: Viewport| match (desk.is_walking.get(), is_editing.get()) {
        (true, _) => walker.scene(),
        (_, true) => hand.scene(view_of(viewport)),
        _ => Scene::default(),
    };
    let on_input = move |input| match (desk.is_walking.get_untracked(), is_editing.get_untracked()) {
        (true, _) => walker.receive(input),
        (_, true) => untrack(|| hand.receive(input)),
        _ => playback.receive(input),
    };
    let label = move || {
        let size = desk.garden.read().size;
        let keys = if desk.is_walking.get() {
            "Arrow keys walk."
        } else {
            "Arrow keys move the cursor, and Enter applies the tool."
        };
        format!("Garden of {} by {} cells. {keys}", size.width(), size.height())
    };
    view! { <Stage label camera base overlay draws on_input node_ref=walker.stage /> }
}

/// What the pointer or the keyboard is in the middle of.
#[derive(Clone, Copy)]
struct Hand {
    desk: Desk,
    camera: Camera,
    hover: RwSignal<Option<Pos>>,
    /// The drag so far, in cells.
    stroke: RwSignal<Vec<(f64, f64)>>,
    shows_cursor: RwSignal<bool>,
}

impl Hand {
    fn receive(self, input: Input) {
        let Self { desk, hover, stroke, shows_cursor, .. } = self;
        let in_cells = |point: Point| (point.x / CELL, point.y / CELL);
        match input {
            Input::Hover(point) => {
                let cell = point.and_then(|point| art::garden::cell_at(desk.garden.read().size, point));
                if cell != hover.get() {
                    hover.set(cell);
                }
            }
            Input::Tap(point) => {
                shows_cursor.set(false);
                desk.apply(Command::Dismiss);
                desk.apply(Command::Stroke(vec![in_cells(point)]));
            }
            Input::Press(point) | Input::Drag(point) => {
                shows_cursor.set(false);
                hover.set(None);
                stroke.write().push(in_cells(point));
            }
            Input::Release => {
                let points = std::mem::take(&mut *stroke.write());
                desk.apply(Command::Stroke(points));
            }
            Input::Cancel => {
                stroke.write().clear();
                desk.apply(Command::Dismiss);
            }
            Input::Arrow { dx, dy, shift } => {
                let side = side_of(dx, dy);
                desk.apply(if shift { Command::DrawFromCursor(side) } else { Command::MoveCursor(side) });
                self.show_cursor();
            }
            Input::ShiftUp if desk.read(|workspace| workspace.pending_path().is_empty()) => {}
            Input::ShiftUp => desk.apply(Command::ApplyAtCursor),
            Input::Confirm => {
                desk.apply(Command::ApplyAtCursor);
                self.show_cursor();
            }
        }
    }

    fn show_cursor(self) {
        let cursor = self.desk.read(Workspace::cursor);
        self.shows_cursor.set(true);
        self.camera.reveal(art::garden::cell_rect(cursor).inflate(CELL / 2.0, CELL / 2.0));
        notices::announce(self.desk.plan().inspect(cursor).sentence);
    }

    fn scene(self, view: View) -> Scene {
        self.desk.read(|workspace| {
            let garden = &workspace.plan().garden;
            let pointers = Pointers {
                conflicts: workspace.refusal().map_or(&[], |refusal| &refusal.cells),
                inspected: &workspace.inspected().map(|at| garden.room(at)).unwrap_or_default(),
                hover: self.hover.get(),
                cursor: self.shows_cursor.get().then(|| workspace.cursor()),
                drag: &[&garden::trace(&self.stroke.read(), garden.size), workspace.pending_path()].concat(),
            };
            art::garden::pointers(&pointers, view)
        })
    }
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
