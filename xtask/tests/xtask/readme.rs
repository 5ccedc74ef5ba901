use std::fs;
use std::path::Path;
use std::process::Command;

use crate::root;

/// Runs a `puyo` or `puyo-grade` command line in the repository, and returns what it printed.
fn run(line: &str) -> String {
    let (name, args) = line.split_once(' ').unwrap();
    let program = Path::new(env!("CARGO_BIN_EXE_xtask")).with_file_name(name);
    let output = Command::new(program).args(args.split(' ')).current_dir(root()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Times and sizes differ from run to run, and Windows has its own slash.
fn steady(output: &str) -> Vec<String> {
    output.lines().map(|line| line.split("; slowest").next().unwrap().replace('\\', "/")).collect()
}

#[test]
fn the_examples_print_what_the_pages_show() {
    let build = ["build", "--quiet", "--package", "puyo-cli", "--package", "puyo-grade"];
    let profile = if cfg!(debug_assertions) { "--profile=dev" } else { "--profile=release" };
    assert!(Command::new(env!("CARGO")).args(build).arg(profile).status().unwrap().success());

    for page in ["README.md", "docs/ko.md"] {
        let text = fs::read_to_string(root().join(page)).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(examples.len() >= 3, "{page} has lost its examples");
        for example in examples {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let (line, shown) = match line.split_once(" > ") {
                Some((line, file)) => (line, &*fs::read_to_string(root().join(file)).unwrap()),
                None => (line, shown),
            };
            assert_eq!(steady(&run(line)), steady(shown), "{page}: {line}");
        }
    }
}
