#![no_main]

use kiebitz::text::Sheet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Sheet::from_csv(text).iter().for_each(kiebitz_fuzz::import);
});
