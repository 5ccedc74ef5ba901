use std::fs;
use std::path::Path;
use std::process::Command;

use crate::root;

/// Runs a `puyo` or `puyo-grade` command line, and returns its exit code and what it printed.
fn run(line: &str, folder: &Path) -> (Option<i32>, String) {
    let line = line.replace("cargo run --release -p puyo-grade --", "puyo-grade");
    let (name, args) = line.split_once(' ').unwrap();
    let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_xtask")).with_file_name(name));
    let end =
        command.args(args.split(' ')).env("LANGUAGE", "en").current_dir(folder).output().unwrap();
    (end.status.code(), String::from_utf8([end.stdout, end.stderr].concat()).unwrap())
}

/// Windows has its own slash.
fn steady(output: &str) -> Vec<String> {
    output.lines().map(|line| line.replace('\\', "/")).collect()
}

#[test]
fn the_examples_print_what_the_pages_show() {
    // Built as for the workspace's tests, the commands are up to date already.
    let build = ["build", "--locked", "--quiet", "--workspace", "--tests"];
    let profile = if cfg!(debug_assertions) { "--profile=dev" } else { "--profile=release" };
    assert!(Command::new(env!("CARGO")).args(build).arg(profile).status().unwrap().success());

    let has_python = ["python3", "py"].into_iter().any(|name| which::which(name).is_ok());
    for (page, count) in [("README.md", 4), ("docs/ko.md", 1)] {
        let text = fs::read_to_string(root().join(page)).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert_eq!(examples.len(), count, "{page}");
        for example in examples.into_iter().filter(|it| has_python || !it.contains(".py")) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let (line, shown) = match line.split_once(" > ") {
                Some((line, file)) => (line, &*fs::read_to_string(root().join(file)).unwrap()),
                None => (line, shown),
            };
            let (code, printed) = run(line, &root().join(page).with_file_name(""));
            // The hunts are in a solution that is wrong.
            let expected = (Some(line.contains(" hunt ").into()), steady(shown));
            assert_eq!((code, steady(&printed)), expected, "{page}: {line}");
        }
    }
}
