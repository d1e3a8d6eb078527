#![no_main]

use kiebitz::text::Sheet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Sheet::from_workbook(bytes).iter().flatten().for_each(kiebitz_fuzz::import);
});
