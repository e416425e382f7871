//! The flags as TypeScript, so that the package's types cannot fall behind the command line.

use std::any::TypeId;

use clap::{Arg, ArgAction, Command, CommandFactory};
use document::words::capitalised;
use wasm_bindgen::prelude::*;

use crate::Grow;

/// The text of `flags.d.ts`, which `cargo xtask npm` asks for as it packs.
#[wasm_bindgen]
pub fn declarations() -> String {
    Grow::command().get_subcommands().map(interface).collect()
}

fn interface(command: &Command) -> String {
    let fields: String = command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(field).collect();
    format!("export interface {}Flags {{\n{fields}}}\n", capitalised(command.get_name()))
}

fn field(flag: &Arg) -> Option<String> {
    let mut words = flag.get_long()?.split('-');
    let name = words.next()?.to_owned() + &words.map(capitalised).collect::<String>();
    let form = flag.get_value_names().map_or(String::new(), |names| names.join(" "));
    let (form, kind) = match (flag.get_action(), value_type(flag, &form)) {
        (ArgAction::SetTrue, _) => (String::new(), "boolean".to_owned()),
        (ArgAction::Append, one) => (format!("`{form}` "), format!("{one} | readonly ({one})[]")),
        (_, one) => (format!("`{form}` "), one),
    };
    let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    Some(format!("  /** {} */\n  {name}?: {kind} | undefined;\n", (form + &help).replace("*/", "*\\/")))
}

/// `form` is how the help spells the value, such as `WxH` or `auto|N|never`.
fn value_type(flag: &Arg, form: &str) -> String {
    let numbers = [TypeId::of::<u8>, TypeId::of::<u16>, TypeId::of::<u32>, TypeId::of::<usize>, TypeId::of::<f64>];
    let choice = |word: &str| match word {
        "N" => "number".to_owned(),
        _ if word.chars().any(char::is_uppercase) => "string".to_owned(),
        _ => format!("\"{word}\""),
    };
    let listed = flag.get_possible_values();
    if numbers.iter().any(|number| flag.get_value_parser().type_id() == number()) {
        "number".to_owned()
    } else if !listed.is_empty() {
        Vec::from_iter(listed.iter().map(|value| choice(value.get_name()))).join(" | ")
    } else if form.contains('|') {
        Vec::from_iter(form.split('|').map(choice)).join(" | ")
    } else {
        "string".to_owned()
    }
}
