//! It is an example because `cargo install --git` fails on a repository with two binaries.

fn main() -> anyhow::Result<()> {
    kiebitz_trainer::run()
}
