//! How a call gets across, and how TypeScript learns its types.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, Error};
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen::{JsCast, JsValue};

/// Hears what share of a slow call is done.
pub type Progress<'a> = &'a dyn Fn(f64);

/// Defines a function for each part of the table, and `typescript` for all of them.
macro_rules! calls {
    ($(
        $part:ident {
            $($module:ident::$name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*
        }
    )*) => {
        $(
            /// Runs the call `name` of this part, and gives its result as JSON.
            ///
            /// # Errors
            /// The name or the arguments do not fit the generated types.
            pub fn $part(
                name: &str,
                arguments: Vec<wasm_bindgen::JsValue>,
                _progress: boundary::Progress,
            ) -> serde_json::Result<String> {
                let mut arguments = arguments.into_iter();
                match name {
                    $(stringify!($name) => {
                        $(let $argument: $type = boundary::Argument::read(arguments.next())?;)*
                        let result = boundary::invoke!($part, _progress, $module::$name, $($argument),*);
                        serde_json::to_string::<$result>(&result)
                    })*
                    _ => Err(serde::de::Error::custom("no such call")),
                }
            }
        )*

        /// The declarations of all calls, and of the types that they take and give.
        pub fn typescript() -> String {
            let mut types = boundary::Declarations::default();
            let parts = [$({
                let calls = [$({
                    let arguments = [$((stringify!($argument), types.add::<$type>())),*];
                    boundary::signature(stringify!($name), &arguments, types.add::<$result>())
                }),*];
                format!("{}: {{\n{}}};\n", stringify!($part), calls.concat())
            }),*];
            format!("{}\nexport interface Parts {{\n{}}}\n", types.finish(), parts.concat())
        }
    };
}

/// A function of the part `slow` takes a [`Progress`] first.
macro_rules! invoke {
    (slow, $progress:ident, $function:path, $($argument:ident),*) => {
        $function($progress, $($argument),*)
    };
    ($part:ident, $progress:ident, $function:path, $($argument:ident),*) => {
        $function($($argument),*)
    };
}

pub(crate) use {calls, invoke};

/// Makes one part of the table the function `call` of a WebAssembly module.
#[macro_export]
macro_rules! export {
    ($part:ident) => {
        use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

        /// Runs the call `name`, and gives its result as JSON.
        #[wasm_bindgen]
        pub fn call(
            name: &str,
            values: Vec<JsValue>,
            progress: &js_sys::Function,
        ) -> Result<String, String> {
            let progress = |done: f64| drop(progress.call1(progress, &done.into()));
            $crate::$part(name, values, &progress).map_err(|error| format!("{name}: {error}"))
        }
    };
}

/// An argument crosses as JSON, unless it is [`Bytes`].
pub trait Argument: Sized {
    fn read(value: Option<JsValue>) -> serde_json::Result<Self>;
}

impl<T: DeserializeOwned> Argument for T {
    fn read(value: Option<JsValue>) -> serde_json::Result<Self> {
        let json = value.and_then(|value| value.as_string());
        serde_json::from_str(json.as_deref().unwrap_or("null"))
    }
}

/// What a file holds.
#[derive(TS)]
pub struct Bytes(#[ts(type = "Uint8Array")] pub Vec<u8>);

impl Argument for Bytes {
    fn read(value: Option<JsValue>) -> serde_json::Result<Self> {
        let array = value.and_then(|value| value.dyn_into::<js_sys::Uint8Array>().ok());
        array.map(|array| Self(array.to_vec())).ok_or_else(|| Error::custom("bytes are expected"))
    }
}

pub fn signature(name: &str, arguments: &[(&str, String)], result: String) -> String {
    let arguments = Vec::from_iter(arguments.iter().map(|(name, kind)| format!("{name}: {kind}")));
    format!("  {name}({}): {result};\n", arguments.join(", "))
}

#[derive(Default)]
pub struct Declarations(BTreeMap<String, String>);

/// No number in a result comes near 2^53.
fn config() -> Config {
    Config::new().with_large_int("number")
}

impl Declarations {
    pub fn add<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&config())
    }

    pub fn finish(self) -> String {
        self.0.values().map(|declaration| format!("export {declaration}\n")).collect()
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let name = T::ident(&config());
            let declaration = T::decl(&config());
            if let Some(known) = self.0.insert(name, declaration.clone()) {
                return assert_eq!(known, declaration, "two types have one name");
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
