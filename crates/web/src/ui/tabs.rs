//! Which workspace is in view.

use illusions::Illusion;
use leptos::prelude::*;
use strum::{EnumIter, IntoStaticStr};

use crate::notices;
use crate::platform::files::File;

#[derive(Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
pub enum Tab {
    Garden,
    #[strum(to_string = "Sample worlds")]
    Worlds,
    Tiles,
    Lab,
}

/// What the workspaces know of each other.
#[derive(Clone, Copy)]
pub struct Shell {
    pub tab: RwSignal<Tab>,
    /// The illusion that the notebook last sent someone to the Lab to measure.
    pub lab_request: RwSignal<Option<Illusion>>,
    /// Files that were dropped or pasted. They wait here while their workspace reads its stored work.
    pub dropped: RwSignal<Vec<(Tab, Vec<File>)>>,
}

impl Shell {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn show(self, tab: Tab) {
        if tab != self.tab.get_untracked() {
            notices::dismiss();
            self.tab.set(tab);
        }
    }
}
