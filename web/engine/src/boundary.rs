//! How a call gets across, and how TypeScript learns its types.

use std::collections::BTreeMap;

use kiebitz::dm::{Game, Skill};
use kiebitz::molkky::coach::Preset;
use kiebitz::skat::{GameType, Margin, Seat};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use ts_rs::{Config, TS, TypeVisitor};

/// Hears what share of a slow call is done.
pub type Progress<'a> = &'a dyn Fn(f64);

/// Defines `call` and `typescript` from one table. A slow function takes a [`Progress`] first.
macro_rules! calls {
    (
        quick { $($module:ident::$name:ident($($argument:ident: $type:ty),*) -> $result:ty;)* }
        slow { $($s_module:ident::$s_name:ident($($s_argument:ident: $s_type:ty),*) -> $s_result:ty;)* }
    ) => {
        /// Runs the function `name` on a JSON array of arguments.
        ///
        /// # Errors
        /// The name or the arguments do not fit the generated types.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn call(name: &str, arguments: &str, progress: &js_sys::Function) -> Result<String, String> {
            let progress = |done: f64| drop(progress.call1(progress, &done.into()));
            let run = || {
                let mut rest = serde_json::from_str::<Vec<&serde_json::value::RawValue>>(arguments)?.into_iter();
                let mut next = || rest.next().map_or("null", |argument| argument.get());
                match name {
                    $(stringify!($name) => serde_json::to_string::<$result>(
                        &$module::$name($(serde_json::from_str::<$type>(next())?),*),
                    ),)*
                    $(stringify!($s_name) => serde_json::to_string::<$s_result>(
                        &$s_module::$s_name(&progress, $(serde_json::from_str::<$s_type>(next())?),*),
                    ),)*
                    _ => Err(serde::de::Error::custom("no such call")),
                }
            };
            run().map_err(|error| format!("{name}: {error}"))
        }

        /// The declarations of all calls, and of the types that they take and give.
        pub fn typescript() -> String {
            let mut types = boundary::Declarations::default();
            let quick = [$({
                let arguments = [$((stringify!($argument), types.add::<$type>())),*];
                boundary::signature(stringify!($name), &arguments, types.add::<$result>())
            }),*];
            let slow = [$({
                let arguments = [$((stringify!($s_argument), types.add::<$s_type>())),*];
                boundary::signature(stringify!($s_name), &arguments, types.add::<$s_result>())
            }),*];
            let (types, quick, slow) = (types.finish(), quick.concat(), slow.concat());
            format!("{types}\nexport interface Quick {{\n{quick}}}\nexport interface Slow {{\n{slow}}}\n")
        }
    };
}

pub(crate) use calls;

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
            let (name, declaration) = (T::ident(&config()), T::decl(&config()));
            if let Some(known) = self.0.insert(name, declaration.clone()) {
                return assert_eq!(known, declaration, "two types have one name");
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

/// An enum of the library as an argument, under the name that it has in results.
#[derive(Clone, Copy, Serialize, TS)]
pub struct Named<T>(pub T);

macro_rules! named {
    ($($type:ty => $all:expr),*) => {$(
        impl<'de> Deserialize<'de> for Named<$type> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = format!("\"{}\"", String::deserialize(deserializer)?);
                let is_named = |value: &$type| serde_json::to_string(value).is_ok_and(|it| it == name);
                $all.into_iter().find(is_named).map(Self).ok_or_else(|| D::Error::custom(name))
            }
        }
    )*};
}

named! {
    Game => Game::all(),
    GameType => GameType::ALL,
    Margin => [Margin::Plain, Margin::Schneider, Margin::Schwarz],
    Preset => Preset::ALL,
    Seat => Seat::ALL,
    Skill => Skill::ALL
}
