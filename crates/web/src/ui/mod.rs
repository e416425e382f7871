//! The controls and the layout that all four workspaces share.

mod button;
mod dialog;
mod export_cards;
mod fields;
pub mod icons;
mod notice_card;
mod tabs;
mod workbench;

pub use button::{Button, Icon, Menu, PlayButton, move_among_buttons};
pub use dialog::{Dialog, refocus_dialog};
pub use fields::{Checkbox, DecimalField, NumberField, SeedField, Select, Slider, TextField};
pub use notice_card::{Announcer, Notices};
pub use tabs::{Shell, Tab};
pub use workbench::{Actions, ExportMenu, Fold, Section, Studio, UndoRedo, Workbench, is_typing};
