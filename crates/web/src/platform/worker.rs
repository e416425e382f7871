//! Long work runs in a worker. Requests, and most replies, cross as postcard bytes.

use derive_where::derive_where;
use js_sys::Uint8Array;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::host;
use crate::handler::{Handler, Task};
use crate::notices;

/// The worker's side. List each one in `Server::new`.
pub trait Service: Default + 'static {
    const NAME: &str;
    type Request: Serialize + DeserializeOwned;
    type Reply: Message + 'static;

    /// May reply any number of times; each reply reaches the page at once.
    fn handle(&mut self, request: Self::Request, reply: &mut dyn FnMut(Self::Reply));
}

/// What can cross between the page and a worker.
pub trait Message {
    fn into_js(self) -> JsValue;
    fn from_js(value: JsValue) -> Self;
}

impl<T: Serialize + DeserializeOwned> Message for T {
    fn into_js(self) -> JsValue {
        Uint8Array::from(&*encode(&self)).into()
    }

    fn from_js(value: JsValue) -> Self {
        decode(&value.unchecked_into::<Uint8Array>().to_vec())
    }
}

pub type Answerer = Box<dyn FnMut(&[u8])>;

/// Starts `S` if it goes by `name`.
pub fn offer<S: Service>(name: &str) -> Option<Answerer> {
    let mut service = (name == S::NAME).then(S::default)?;
    Some(Box::new(move |request| service.handle(decode(request), &mut |reply| host::reply(reply.into_js()))))
}

/// The page's side: a worker of its own, started by the first request.
#[derive_where(Clone, Copy)]
pub struct Client<S: Service> {
    running: StoredValue<Option<Running>, LocalStorage>,
    on_reply: Handler<S::Reply>,
    on_death: Task,
}

impl<S: Service> Client<S> {
    /// `on_death` is called when the worker has crashed, after the user has been told.
    pub fn new(on_reply: impl Fn(S::Reply) + 'static, on_death: impl Fn() + 'static) -> Self {
        Self { running: StoredValue::new_local(None), on_reply: on_reply.into(), on_death: on_death.into() }
    }

    pub fn send(self, request: &S::Request) {
        self.start();
        self.running.with_value(|running| running.iter().for_each(|it| it.post(&encode(request))));
    }

    /// Starts the worker ahead of the first request, which is then answered sooner.
    pub fn start(self) {
        if self.running.with_value(Option::is_none) {
            self.running.set_value(Some(Running::new(S::NAME, Box::new(move |reply| self.receive(reply)))));
        }
    }

    /// Stops the work at once. The service's state is lost, and no earlier request is answered.
    pub fn cancel(self) {
        self.running.set_value(None);
    }

    fn receive(self, reply: Result<JsValue, String>) {
        match reply {
            Ok(reply) => self.on_reply.call(S::Reply::from_js(reply)),
            Err(death) => {
                self.cancel();
                notices::warn(death);
                self.on_death.run();
            }
        }
    }
}

/// A worker, which ends when this is dropped.
pub struct Running {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Running {
    /// `on_reply` has each [`Message`] as it crossed or, if the worker has crashed, what to tell the user.
    pub fn new(service: &str, on_reply: Box<dyn Fn(Result<JsValue, String>)>) -> Self {
        let worker = host::spawn_worker(service);
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| on_reply(reply_in(&event)));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Self { worker, _listener: listener }
    }

    pub fn post(&self, request: &[u8]) {
        let sent = self.worker.post_message(&Uint8Array::from(request));
        debug_assert!(sent.is_ok());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn reply_in(event: &Event) -> Result<JsValue, String> {
    let cause = match event.dyn_ref::<MessageEvent>().map(MessageEvent::data) {
        Some(data) if !data.is_string() => return Ok(data),
        panic => panic.and_then(|text| text.as_string()).unwrap_or_else(|| "it may have run out of memory".into()),
    };
    event.prevent_default();
    Err(format!("The background work stopped ({cause}). Your work is safe: save it, or try again."))
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages are plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both sides run the same code")
}
