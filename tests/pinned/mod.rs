//! Compares JSON with what a release gave. tests/data/json-v1/README.md describes the pins.

use serde_json::Value;

/// Each place at which `found` does not keep what `pin` promises.
pub fn differences(pin: &Value, found: &Value) -> Vec<String> {
    compare(pin, found, "")
}

fn compare(pin: &Value, found: &Value, path: &str) -> Vec<String> {
    match (pin, found) {
        (Value::Object(pins), Value::Object(fields)) => {
            let field = |(name, pin): (&String, &Value)| match fields.get(name) {
                Some(found) => compare(pin, found, &format!("{path}.{name}")),
                None => vec![format!("{path}.{name} is missing")],
            };
            pins.iter().flat_map(field).collect()
        }
        (Value::Array(pins), Value::Array(items)) => compare_items(pins, items, path),
        _ if fits(pin, found) => Vec::new(),
        _ => vec![format!("{path} is {found}, not {pin}")],
    }
}

fn compare_items(pins: &[Value], items: &[Value], path: &str) -> Vec<String> {
    let pins = match pins {
        [each, pin] if each == "<each>" => vec![pin; items.len().max(1)],
        _ => pins.iter().collect(),
    };
    if pins.len() != items.len() {
        return vec![format!("{path} has {} items, not {}", items.len(), pins.len())];
    }
    let item = |(index, found)| compare(pins[index], found, &format!("{path}[{index}]"));
    items.iter().enumerate().flat_map(item).collect()
}

fn fits(pin: &Value, found: &Value) -> bool {
    match pin.as_str() {
        Some("<string>") => found.as_str().is_some_and(|text| !text.is_empty()),
        Some("<number>") => found.is_number(),
        Some("<integer>") => found.is_i64(),
        Some("<boolean>") => found.is_boolean(),
        _ if pin.is_f64() => {
            pin.as_f64().zip(found.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-6)
        }
        _ => pin == found,
    }
}

#[test]
fn a_pin_allows_new_fields_and_nothing_else() {
    use serde_json::json;

    let pin = json!({ "a": [1, 0.5], "b": null, "c": ["<each>", "<string>"] });
    let kept = json!({ "a": [1, 0.5], "b": null, "c": ["x", "y"], "new": 1 });
    assert_eq!(differences(&pin, &kept), [""; 0]);
    assert_eq!(
        differences(&pin, &json!({ "a": [1.0, 0.6], "c": ["x", 2] })),
        [
            ".a[0] is 1.0, not 1",
            ".a[1] is 0.6, not 0.5",
            ".b is missing",
            ".c[1] is 2, not \"<string>\""
        ]
    );
    assert_eq!(
        differences(&pin, &json!({ "a": [1], "b": 0, "c": [] })),
        [".a has 1 items, not 2", ".b is 0, not null", ".c has 0 items, not 1"]
    );
}
