//! Where a teacher chooses what a class will measure, and gets its link or page.

use illusions::lab::{Command, Lesson, Strength};
use illusions::{Figure, Illusion};
use kurbo::Rect;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use scene::Scene;
use scene::motif::Motif;
use scene::palette::{INK, WHITE};

use super::{Caution, Heading, LabState};
use crate::notices;
use crate::platform::{address, clipboard, files, fresh_seed, host};
use crate::stage::Picture;
use crate::ui::{Button, Section, Select, icons};

#[component]
pub fn LessonScreen(lab: LabState) -> impl IntoView {
    let lesson =
        Memo::new(move |_| Lesson { illusion: lab.illusion.get(), strengths: lab.read().view().planned.clone() });
    let link = move || address::with_fragment(&lesson.read().to_link());
    let measurable = || Illusion::all().filter(|illusion| illusion.adjustment().is_some());
    let choice = move |strength: Strength| {
        let toggle = move || match lesson.get_untracked().strengths.toggled(strength) {
            Some(strengths) => lab.apply(Command::Plan(strengths)),
            None => notices::tell("A lesson needs a strength. Choose another before you take this one away."),
        };
        let figure = move || Figure { strength: Some(strength.into()), ..Figure::classic(lab.illusion.get(), false) };
        view! {
            <Button
                label=strength.to_string()
                pressed=move || lesson.read().strengths.each().contains(&strength)
                on_press=toggle
            >
                <Picture scene=move || figure().draw(0.0) />
            </Button>
        }
    };
    let is_on_disk = address::is_on_disk();
    let advice = if is_on_disk {
        "This page was opened from disk, so its link works on this computer only. Use Save as page, and hand out that \
         file: it opens straight into the trials on a computer. For phones, put the file on a website."
    } else {
        "Send the link, or let the class scan it from this screen. It opens straight into the trials, on a phone too."
    };
    let [copy_class, save_class] = if is_on_disk { ["", "primary"] } else { ["primary", ""] };
    let scannable = move || {
        view! { <Picture class="lab-qr" scene=move || qr_code(&link()) label="The link as a QR code".to_owned() /> }
    };
    let save = move || save_page(&lesson.get_untracked());
    let try_it = move || lab.apply(Command::Follow { lesson: lesson.get_untracked(), seed: fresh_seed() });
    view! {
        <section class="lab-room report" aria-label="Lesson">
            <Heading lab title="Set your class a measurement".to_owned() />
            <div class="lab-notes lab-form">
                <Select
                    label="What to measure"
                    options={measurable().map(|illusion| illusion.name().to_owned()).collect::<Vec<_>>()}
                    chosen=move || measurable().position(|illusion| illusion == lab.illusion.get()).unwrap_or(0)
                    on_change=move |index| lab.apply(Command::Choose(measurable().nth(index).expect("it is an option")))
                />
                <Section title="Strength" note="Choose several to compare".to_owned()>
                    <div class="gallery lab-strengths" role="group" aria-label="Strength">
                        {Strength::QUARTERS.map(choice)}
                    </div>
                </Section>
                <p role="status">{move || lesson.read().outline()}</p>
                <Caution lab />
                <label class="field">
                    <span class="caption">"Link"</span>
                    <input type="text" readonly prop:value=link />
                </label>
                <p>{advice}</p>
                <div class="row">
                    <Button
                        label="Copy link"
                        class=copy_class
                        on_press=move || clipboard::copy(&untrack(link), "The link is copied.")
                    />
                    <Button label="Save as page" icon=icons::SAVE class=save_class on_press=save />
                    <Button label="Try it" on_press=try_it />
                </div>
                <p class="hint">
                    "Each pupil ends with a code to send you or read out, which you add under Pool a class. Nothing \
                     leaves their device by itself."
                </p>
            </div>
            {(!is_on_disk).then(scannable)}
        </section>
    }
}

fn save_page(lesson: &Lesson) {
    let title = format!("{} lesson", lesson.illusion.name());
    files::download(&format!("{title}.html"), host::gift_page(&title, &lesson.to_link()).as_bytes());
    notices::tell("Saved. That one file opens straight into this measurement, offline.");
}

/// Blank for an address that is too long for one.
fn qr_code(text: &str) -> Scene {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else {
        return Scene::new(Rect::new(0.0, 0.0, 1.0, 0.1));
    };
    let side = f64::from(code.size());
    // Scanners need a margin of four squares.
    let mut scene = Scene { background: Some(WHITE), ..Scene::new(Rect::new(0.0, 0.0, side, side).inflate(4.0, 4.0)) };
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let square = |(x, y)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0));
    Motif::default().fill_all(INK, places.filter(|&(x, y)| code.get_module(x, y)).map(square)).paint(&mut scene);
    scene
}
