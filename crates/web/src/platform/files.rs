//! Files in, by picker, drop or paste, and files out, as downloads.

use js_sys::{Array, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DataTransfer, HtmlInputElement, Url};

use super::host;
use crate::handler::Handler;
use crate::notices;

/// For [`pick`]: the kinds of picture that can be read.
pub const PICTURES: &str = ".png,.gif,.bmp,.jpg,.jpeg";

/// For [`pick`]: no filter. iOS and macOS grey out the files of an extension that they do not know, such as `.tmx`.
pub const ANY: &str = "";

pub struct File {
    /// Its path, if it was dropped in a folder.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Opens the file picker. `accept` is as in HTML: `".json"`.
pub fn pick(accept: &str, several: bool, on_files: impl Into<Handler<Vec<File>>>) {
    let on_files = on_files.into();
    let input: HtmlInputElement = document().create_element("input").expect("a valid tag").unchecked_into();
    input.set_type("file");
    input.set_accept(accept);
    input.set_multiple(several);
    let picker = input.clone();
    let on_change = move || take(&picker, on_files);
    input.set_onchange(Some(Closure::once_into_js(on_change).unchecked_ref()));
    input.click();
}

/// Takes what was chosen in a file input, and empties it, so that the same files can be chosen again.
pub fn take(input: &HtmlInputElement, on_files: Handler<Vec<File>>) {
    spawn_local(read(input.files().map(|list| Array::from(&list)).unwrap_or_default(), on_files));
    input.set_value("");
}

/// Takes what was dropped or pasted.
pub fn receive(transfer: &DataTransfer, on_files: Handler<Vec<File>>) {
    let found = JsFuture::from(host::files_in(transfer));
    spawn_local(async move {
        match found.await {
            Ok(chosen) => read(chosen.unchecked_into(), on_files).await,
            Err(cause) => {
                let cause = cause.as_string().unwrap_or("the browser would not read it".into());
                notices::warn(format!("The folder cannot be opened: {cause}. Choose the files that you want."));
            }
        }
    });
}

/// Hands over all of the files or, with a message, none.
async fn read(chosen: Array, on_files: Handler<Vec<File>>) {
    let chosen: Vec<web_sys::File> = chosen.iter().map(JsCast::unchecked_into).collect();
    if let Some(file) = chosen.iter().find(|file| file.size() > document::MAX_FILE_BYTES as f64) {
        return notices::warn(format!("{} is larger than the limit of 64 MiB. Choose a smaller file.", file.name()));
    }
    if chosen.iter().map(|file| file.size()).sum::<f64>() > 4.0 * document::MAX_FILE_BYTES as f64 {
        return notices::warn("These files hold more than the limit of 256 MiB in all. Choose fewer.");
    }
    let mut files = Vec::new();
    for file in chosen {
        let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
            return notices::warn(format!("{} cannot be read. Choose it again.", file.name()));
        };
        files.push(File { name: file.name(), bytes: Uint8Array::new(&buffer).to_vec() });
    }
    if !files.is_empty() {
        on_files.call(files);
    }
}

/// Downloads `bytes`. The name may come from a user.
pub fn download(name: &str, bytes: &[u8]) {
    host::download(&plain_name(name), bytes);
}

pub fn download_blob(name: &str, file: &Blob) {
    host::download_blob(&plain_name(name), file);
}

/// What a file of this name is downloaded as.
pub fn plain_name(name: &str) -> String {
    let plain: String = name.chars().map(|c| if c.is_alphanumeric() || "._ ".contains(c) { c } else { '-' }).collect();
    plain.trim_start_matches(['.', '-', ' ']).to_owned()
}

/// An address at which an `<img>` finds a picture, for as long as this lives.
pub struct PictureUrl(String);

impl PictureUrl {
    pub fn new(file: &Blob, media_type: &str) -> Self {
        let blob = file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), media_type);
        Self(blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for PictureUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

/// Downloads what was made, or says why it could not be made.
pub fn download_or_warn(name: &str, made: Result<Vec<u8>, impl ToString>) {
    match made {
        Ok(bytes) => download(name, &bytes),
        Err(error) => notices::warn(error.to_string()),
    }
}
