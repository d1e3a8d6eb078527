use crate::kiebitz;

#[test]
fn a_stream_keeps_its_order_on_any_number_of_threads() {
    let deals = kiebitz("skat deal --seed 3 --count 12 --biddable", "").out;
    let input = format!("{deals}no deal\n{deals}");
    let [one, four] =
        [1, 4].map(|threads| kiebitz(&format!("skat solve --threads {threads}"), &input));
    assert_eq!((one.status, &one.out), (1, &four.out));
    let answers = Vec::from_iter(one.out.lines());
    assert_eq!((answers[12], &answers[..12]), ("error", &answers[13..]));
    assert!(!answers[..12].contains(&"error"), "{}", one.err);
}

#[test]
fn a_budget_that_runs_out_is_an_error() {
    let run = kiebitz(
        "skat solve --budget 10 --json",
        kiebitz("skat deal --seed 3 --game clubs", "").out,
    );
    assert_eq!(run.json()[0]["errors"][0]["code"], "out-of-budget");
}
