//! Line icons: SVG path data on a 24 × 24 grid, to be stroked.

pub const UP: &str = "M6 15l6-6 6 6";
pub const DOWN: &str = "M6 9l6 6 6-6";
pub const LEFT: &str = "M15 6l-6 6 6 6";
pub const RIGHT: &str = "M9 6l6 6-6 6";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const MINUS: &str = "M5 12h14";
pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const MENU: &str = "M4 6.5h16M4 12h16M4 17.5h16";
pub const MORE: &str = "M5.5 11a1 1 0 1 0 .1 0zM12 11a1 1 0 1 0 .1 0zM18.5 11a1 1 0 1 0 .1 0z";
pub const HELP: &str = "M8.6 9a3.4 3.4 0 1 1 5.2 2.9c-1.2.8-1.8 1.3-1.8 2.6M12 18.2v.2";
pub const UNDO: &str = "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10";
pub const REDO: &str = "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14";
pub const REGROW: &str = "M19.5 13a7.5 7.5 0 1 1-2.6-6.7L19 8.2M19.3 3.8v4.6h-4.6";
pub const DIE: &str = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.4 8.5h.3M11.8 12h.3M15.3 15.5h.3M15.3 8.5h.3M8.4 15.5h.3";
pub const SPROUT: &str =
    "M12 21v-9M12 14C7 14 4.5 11.5 4 7.5c5 0 7.5 2.5 8 6.5zM12 11.5c.4-4.5 3-7 8-7-.4 4.5-3 7-8 7z";
pub const PLAY: &str = "M8 5.5v13l10.5-6.5z";
pub const PAUSE: &str = "M8.5 5.5v13M15.5 5.5v13";
pub const STEP_BACK: &str = "M6.5 6v12M18 6v12l-8.5-6z";
pub const STEP: &str = "M17.5 6v12M6 6v12l8.5-6z";
pub const FINISH: &str = "M4 6.5v11l7-5.5zM12 6.5v11l7-5.5zM20.5 6v12";
pub const STOP: &str = "M6.5 6.5h11v11h-11z";
pub const SAVE: &str = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14";
pub const OPEN: &str = "M3.5 18.5v-13h6l2 2.5h7v3M3.5 18.5l3-7.5h15l-3 7.5z";
pub const SHARE: &str = "M12 14.5V4M8 7.5L12 3.5l4 4M7.5 11H5v9h14v-9h-2.5";
pub const KEEP: &str = "M7 4h10v16l-5-4-5 4z";
pub const GRID: &str = "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z";
pub const INSPECT: &str = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3L20 20";
pub const PENCIL: &str = "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5";
pub const ERASE: &str = "M9 19l-5-5 9.5-9.5 6.5 6.5-8 8zM8.5 9.5l6.5 6.5M9 19h11";
pub const FILL: &str = "M10 3.5l7.5 7.5-7 7L4 11.5l6.5-6.5M4.5 11h13M19.5 15c-2.4 3.2-1.6 4.8 0 4.8s2.4-1.6 0-4.8z";
pub const SWAP: &str = "M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5";
pub const PIN: &str =
    "M12 21c-4-4.2-6.5-7.4-6.5-11a6.5 6.5 0 0 1 13 0c0 3.6-2.5 6.8-6.5 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z";
pub const CLEAR_PINS: &str = "M12 21c-4-4.2-6.5-7.4-6.5-11a6.5 6.5 0 0 1 13 0c0 3.6-2.5 6.8-6.5 11zM10 8l4 4M14 8l-4 4";
pub const COURTYARD: &str = "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM6.3 3.5a2.8 2.8 0 1 0 .1 0zM17.7 3.5a2.8 2.8 0 1 0 .1 0zM6.3 14.9a2.8 2.8 0 1 0 .1 0zM17.7 14.9a2.8 2.8 0 1 0 .1 0z";
pub const PATH: &str = "M5.5 16.5a2 2 0 1 0 .1 0zM18.5 3.5a2 2 0 1 0 .1 0zM7.5 18.5c8 0 1-13 9-13";
pub const FREEZE: &str = "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5L12 7l2.5-2.5M9.5 19.5L12 17l2.5 2.5";
pub const WALK: &str =
    "M13 2.8a1.7 1.7 0 1 0 .1 0zM12 8.5l-1.5 6L7.5 21M10.5 14.5l3.5 2.5.8 4M7 12.5l1.5-3 3.5-1 2 3.3 3.3 1";
pub const ROUTE: &str = "M4 19h2M9 19h2M13 18v-2M13 13v-2M13 8V6M15 5h5M17.5 2.5L20 5l-2.5 2.5";
pub const REPLAY: &str = "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4.8 8.4M4.5 4v4.6h4.6M10.5 9.3v5.4l4.5-2.7z";
pub const FLAG: &str = "M6 21V4M6 5h12l-3 4 3 4H6";
pub const CALENDAR: &str = "M4.5 6h15v13.5h-15zM4.5 10h15M8.5 3.5V7M15.5 3.5V7M11.8 14.8h.4";
pub const BOOK: &str = "M12 7c-2-1.6-4.6-2-8-2v13c3.4 0 6 .4 8 2 2-1.6 4.6-2 8-2V5c-3.4 0-6 .4-8 2zM12 7v13";
