//! The stage on which a grid grows, and the tools that steer it.

use std::rc::Rc;

use kurbo::Affine;
use leptos::prelude::*;
use mapgen::{Command, Position};
use scene::{Node, Scene};

use super::advice::AdviceNote;
use super::controls::{Controls, Tool};
use super::cursor::{Cursor, Gesture};
use super::inspector::Inspector;
use super::marks::{Marks, VACANT};
use super::swatches::Brushes;
use super::transport::Transport;
use crate::handler::Handler;
use crate::notices;
use crate::platform::fresh_seed;
use crate::stage::{Draw, Stage, Viewport};
use crate::ui::{Button, Slider, UndoRedo, icons};

/// What a workspace that can be sketched on does with that tool.
#[derive(Clone)]
pub struct SketchTool {
    pub is_offered: Signal<bool>,
    /// Its width in cells.
    pub brush: RwSignal<f64>,
    /// Is told of a stroke, and of its end.
    pub on_gesture: Handler<Gesture>,
    /// Over the output, while the tool is in use. It is told the way from cells to scene units.
    pub draw: Rc<dyn Fn(Affine) -> Vec<Node>>,
    pub tray: ViewFn,
}

/// `base` draws the result at rest. While a run is watched, its state is drawn instead. The children go in the bar.
#[component]
pub fn GrowthStage(
    controls: Controls,
    label: &'static str,
    #[prop(into)] base: Draw,
    /// Why any output will disappoint, and which setting to change.
    #[prop(optional, into)]
    advice: Signal<Option<String>>,
    #[prop(optional)] sketch: Option<SketchTool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Controls { tool, camera, sheet, .. } = controls;
    let (pointed, eraser) = (RwSignal::new(None), RwSignal::new(5.0));
    let cursor = Cursor::new(pointed, camera);
    Effect::watch(move || pointed.get(), move |&at, _, _| controls.send(Command::Point(at)), false);
    let sketch = StoredValue::new_local(sketch);
    let can_sketch = Memo::new(move |_| sketch.read_value().as_ref().is_some_and(|it| it.is_offered.get()));
    Effect::new(move || {
        if !can_sketch.get() && tool.get() == Tool::Sketch {
            tool.set(Tool::Inspect);
        }
    });
    let brush = move || match tool.get() {
        Tool::Inspect => None,
        Tool::Paint | Tool::Join(_) => Some(1),
        Tool::Erase => Some(eraser.get() as i32),
        Tool::Sketch => sketch.read_value().as_ref().map(|it| it.brush.get() as i32),
    };
    let on_gesture = move |gesture| match (&gesture, sketch.read_value().as_ref().map(|it| it.on_gesture)) {
        (Gesture::Stroke { .. } | Gesture::Ended | Gesture::Cancelled, Some(sketch)) if tool.get() == Tool::Sketch => {
            sketch.call(gesture);
        }
        _ => act(controls, gesture, pointed.get()),
    };
    let on_input = move |input| untrack(|| cursor.follow(input, sheet.get(), brush(), &on_gesture));
    let base = move |viewport| {
        let mut scene = controls.live.get().unwrap_or_else(|| (base.0)(viewport));
        scene.nodes.insert(0, Node::fill(sheet.get().outline(sheet.get().whole()), VACANT));
        scene
    };
    let trouble = controls.watch(|status| status.trouble);
    let overlay = move |viewport| {
        let mut scene = marks(controls, viewport, trouble.get(), pointed.get().zip(brush().or(Some(1))));
        if let Some(sketch) = sketch.read_value().as_ref().filter(|_| tool.get() == Tool::Sketch) {
            scene.nodes.splice(0..0, (sketch.draw)(sheet.get().projection()));
        }
        scene
    };
    let label = format!("{label}. Arrow keys move the cursor, Enter uses the tool, and Shift with an arrow draws.");
    let on_size = move |size| eraser.set(size);
    let tray = move || match tool.get() {
        Tool::Inspect => view! { <Inspector controls /> }.into_any(),
        Tool::Paint => view! { <Brushes controls label="Paint with" /> }.into_any(),
        Tool::Erase => {
            view! { <Slider label="Eraser size" value=eraser min=1.0 max=15.0 step=2.0 on_input=on_size /> }.into_any()
        }
        Tool::Sketch => sketch.get_value().map(|it| it.tray.run()).into_any(),
        Tool::Join(None) => view! { <p>"Choose where the walk begins, or press Inspect to leave it."</p> }.into_any(),
        Tool::Join(Some(_)) => view! { <p>"Now choose where it ends."</p> }.into_any(),
    };
    view! {
        <Stage label camera base overlay draws=move || brush().is_some() on_input />
        <div class="tray" class:passive=move || tool.get() == Tool::Inspect>
            {tray}
        </div>
        <div class="bar">
            <AdviceNote controls otherwise=advice />
            {children.map(|children| children())}
            <Transport controls />
        </div>
        <div class="strip" role="group" aria-label="Tools">
            <SteeringTools controls can_sketch />
        </div>
    }
}

#[component]
fn SteeringTools(controls: Controls, can_sketch: Memo<bool>) -> impl IntoView {
    let tool = move |label: &'static str, icon: &'static str, tool| {
        let on_press = move || controls.tool.set(tool);
        view! { <Button label icon pressed=move || controls.tool.get() == tool on_press /> }
    };
    view! {
        {tool("Inspect", icons::INSPECT, Tool::Inspect)}
        {move || can_sketch.get().then(|| tool("Sketch", icons::FILL, Tool::Sketch))}
        {tool("Paint", icons::PENCIL, Tool::Paint)}
        {tool("Erase", icons::ERASE, Tool::Erase)}
        <hr />
        <UndoButtons controls />
        <Button
            label="Clear pins"
            icon=icons::CLEAR_PINS
            disabled=move || controls.pins.read().is_blank()
            on_press=controls.sender(Command::ClearPins)
        />
        <Button
            label="Regrow erased"
            icon=icons::REGROW
            disabled=move || controls.shown.read().is_full()
            on_press=move || controls.send(Command::RegrowErased(fresh_seed()))
        />
    }
}

#[component]
pub fn UndoButtons(controls: Controls) -> impl IntoView {
    view! {
        <UndoRedo
            can_undo=controls.watch(|status| status.can_undo)
            can_redo=controls.watch(|status| status.can_redo)
            on_undo=controls.sender(Command::Undo)
            on_redo=controls.sender(Command::Redo)
        />
    }
}

fn act(controls: Controls, gesture: Gesture, pointed: Option<Position>) {
    match (gesture, controls.tool.get()) {
        (Gesture::Pointed(at), _) => {
            controls.send(Command::Point(Some(at)));
            notices::announce(controls.status.read().pointed.clone().unwrap_or_default());
        }
        (Gesture::Stroke { cells, continues }, Tool::Paint) => controls.send(Command::Paint { cells, continues }),
        (Gesture::Stroke { cells, continues }, Tool::Erase) => controls.send(Command::Erase { cells, continues }),
        (Gesture::Ended, Tool::Paint) => controls.send(Command::CatchUp),
        (Gesture::Ended, Tool::Erase) => notices::announce("Erased. Regrow erased fills the holes."),
        (Gesture::Cancelled, Tool::Paint | Tool::Erase) => controls.send(Command::Retract),
        (Gesture::Escaped, _) => controls.tool.set(Tool::Inspect),
        (Gesture::Ended, Tool::Join(first)) => match first.zip(pointed) {
            // A double click chooses one point.
            Some((from, to)) if from == to => {}
            Some(points) => {
                controls.tool.set(Tool::Inspect);
                controls.configure(|settings| settings.rules.set_join(points.into()));
            }
            None => controls.tool.set(Tool::Join(first.or(pointed))),
        },
        _ => {}
    }
}

/// `cursor` is its cell and its width.
fn marks(controls: Controls, viewport: Viewport, trouble: Option<Position>, cursor: Option<(Position, i32)>) -> Scene {
    let sheet = controls.sheet.get();
    let mut marks = Marks::new(sheet, viewport);
    marks.pins(&controls.pins.read());
    let first = if let Tool::Join(first) = controls.tool.get() { first } else { None };
    controls.settings.read().rules.connect().join.into_iter().flatten().chain(first).for_each(|at| marks.point(at));
    controls.marks.get().into_iter().for_each(|(mark, strength)| marks.event(mark, strength));
    trouble.into_iter().for_each(|at| marks.trouble(at, 16.0, 1.0));
    if let Some((at, width)) = cursor.filter(|&((x, y), _)| x < sheet.cells.0 && y < sheet.cells.1) {
        marks.cursor(at, width);
    }
    marks.scene
}
