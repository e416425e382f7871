//! The functions of www/js/host.js, and of www/js/worker.js in a worker.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = spawnWorker)]
    pub fn spawn_worker(service: &str) -> web_sys::Worker;

    #[wasm_bindgen(catch)]
    pub async fn load(key: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch)]
    pub async fn store(key: &str, tab: &str, bytes: Uint8Array) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = changeRecords)]
    pub async fn change_records(prefix: &str, change: &Closure<dyn FnMut(Array) -> Array>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = filesIn)]
    pub fn files_in(transfer: &web_sys::DataTransfer) -> js_sys::Promise;

    pub async fn decode(bytes: &[u8]) -> JsValue;

    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = giftPage)]
    pub fn gift_page(title: &str, link: &str) -> String;

    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = downloadBlob)]
    pub fn download_blob(name: &str, file: &web_sys::Blob);

    #[wasm_bindgen(js_name = showSvg)]
    pub fn show_svg(holder: &web_sys::Element, svg: &str);

    #[wasm_bindgen(js_name = holdForRescue)]
    pub fn hold_for_rescue(name: &str, bytes: &[u8]);

    pub fn panicked(cause: &str);

    pub fn reply(message: JsValue);

    pub fn file(bytes: &[u8]) -> web_sys::Blob;
}
