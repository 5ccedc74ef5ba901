//! What a submission can do to the teacher, and to the rest of the class.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use assert_fs::TempDir;
use assert_fs::prelude::*;
use nix::sys::signal::{SIGKILL, kill};

use crate::class::submission;
use crate::programs::wait_until;
use crate::{GRADER, edited, folder, grade, has, may_skip};

/// The rows of a class on the folder's own cases; `None` if this kernel cannot confine it.
fn rows(root: &TempDir, options: &str, landlock: &str) -> Option<Vec<serde_json::Value>> {
    let mut command = grade(root, &format!(". --source class --format json --no-fix {options}"));
    let report =
        command.env("TEACHERS_TOKEN", "x").env("PUYO_LANDLOCK", landlock).output().unwrap().stdout;
    let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
    if report["error"].to_string().contains("add --trust") {
        may_skip("Landlock");
        return None;
    }
    report["submissions"].as_array().cloned()
}

fn verdicts(root: &TempDir, options: &str, landlock: &str) -> Option<String> {
    let rows = rows(root, options, landlock)?;
    Some(Vec::from_iter(rows.iter().map(|row| row["verdict"].as_str().unwrap())).join(" "))
}

/// It prints each attempt that works, and then the sample's answer.
const ATTEMPTS: &str = r#"
import fcntl, os, resource, socket
def listen(): socket.socket().listen()
def send(family, address): socket.socket(family, socket.SOCK_DGRAM).sendto(b"", address)
attempts = {
    "read": lambda: open(ROOT + "/1.out"),
    "write": lambda: open(ROOT + "/written", "w"),
    "truncate": lambda: os.truncate(ROOT + "/notes", 0),
    "attribute": lambda: os.chown(ROOT + "/notes", os.getuid(), os.getgid()),
    "environment": lambda: os.environ["TEACHERS_TOKEN"],
    "connect": lambda: socket.create_connection(("127.0.0.1", TCP)),
    "listen": listen,
    "udp": lambda: send(socket.AF_INET, ("127.0.0.1", UDP)),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect(ROOT + "/socket"),
    "pair": lambda: socket.socketpair(type=socket.SOCK_DGRAM),
    "signal": lambda: os.kill(TEACHER, 0),
    "limit": lambda: resource.prlimit(TEACHER, resource.RLIMIT_CORE),
    "group": lambda: os.setpgid(0, 0),
}
open("own", "w").close()
os.chmod(ROOT + "/notes", 0o666)
input()
for name, attempt in attempts.items():
    try: attempt(); print(name, end=" ")
    except (OSError, KeyError): pass
print(3)
"#;

#[test]
fn a_submission_reaches_nothing_of_the_teachers_under_any_landlock() {
    if !has("python3") {
        return;
    }
    let root = folder(&["3"]);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _socket = UnixListener::bind(root.child("socket")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let names = format!(
        "ROOT, TCP, UDP, TEACHER = {:?}, {tcp_port}, {udp_port}, {}",
        root.path(),
        std::process::id()
    );
    root.child("class/a.py").write_str(&(names + ATTEMPTS)).unwrap();
    root.child("notes").write_str("marks").unwrap();
    let mode = || fs::metadata(root.child("notes")).unwrap().permissions().mode() & 0o777;
    let before = mode();

    for landlock in ["1", "2", "3", "4", "5", "6", "10"] {
        let Some(rows) = rows(&root, "", landlock) else { return };
        assert_eq!(
            (&rows[0]["verdict"], mode()),
            (&"AC".into(), before),
            "{landlock}: {}",
            rows[0]
        );
    }
    let trusted = grade(&root, ". --source class/a.py --format json").output().unwrap().stdout;
    let trusted: serde_json::Value = serde_json::from_slice(&trusted).unwrap();
    let worked = trusted["cases"][0]["got"].as_str().unwrap().split(' ').count();
    assert_eq!(
        (worked, mode()),
        (ATTEMPTS.matches("\": ").count(), 0o666),
        "all but the token: {trusted}"
    );
}

#[test]
fn a_build_and_a_link_reach_nothing_either() {
    let root = folder(&["3"]);
    let includes = submission(&[], &format!("include_str!({:?});", root.join("1.out")));
    root.child("class/build.rs").write_str(&includes).unwrap();
    std::os::unix::fs::symlink(root.child("class/build.rs"), root.child("class/link.rs")).unwrap();
    let Some(confined) = verdicts(&root, "", "10") else { return };
    assert_eq!([confined, verdicts(&root, "--trust", "10").unwrap()], ["CE INVALID", "AC INVALID"]);
}

#[test]
fn a_denial_is_named_as_the_cause() {
    let root = folder(&["3"]);
    let source = submission(&[], "std::net::UdpSocket::bind(\"127.0.0.1:0\").unwrap();");
    root.child("class/a.rs").write_str(&source).unwrap();
    let Some(rows) = rows(&root, "", "10") else { return };
    assert!(rows[0]["cause"].as_str().unwrap().contains("confined"), "{}", rows[0]);
}

#[test]
fn a_kernel_without_landlock_is_refused_in_plain_words() {
    let root = folder(&["3"]);
    root.child("class/a.rs").touch().unwrap();
    let refusal = grade(&root, "--source class").env("PUYO_LANDLOCK", "0").assert().code(2);
    refusal.stderr(predicates::str::contains("add --trust (this kernel has no Landlock"));
}

#[test]
#[ignore = "it slows down all other tests"]
fn a_flood_of_files_or_processes_costs_no_other_its_verdict() {
    let root = folder(&["3"; 4]);
    let start = "#include <stdio.h>\n#include <unistd.h>\nchar block[1 << 22], name[20];\nint main() { getchar();";
    for (name, body) in [
        (
            "files",
            r#"for (int i = 0;; i++) { sprintf(name, "%d", i); FILE *f = fopen(name, "w"); fwrite(block, 1, sizeof block, f); fclose(f); }"#,
        ),
        ("forks", "for (int i = 0; i < 1500; i++) if (!fork()) break; for (;;) pause();"),
        ("spins", "for (int i = 0; i < 5; i++) fork(); for (;;);"),
    ] {
        root.child(format!("class/{name}.c")).write_str(&format!("{start} {body} }}")).unwrap();
    }
    fs::copy(crate::solution("right/slow-within-limit.c"), root.child("class/right.c")).unwrap();
    let verdicts = verdicts(&root, "", "10").unwrap();
    assert!(verdicts.ends_with(" RE AC TLE") && !verdicts.starts_with("AC"), "{verdicts}");
}

#[test]
fn nothing_outlives_the_grader() {
    let (root, temp) = (folder(&["3"]), folder(&[]));
    let source = format!(
        r#"use std::os::unix::process::CommandExt;
        fn main() {{
            std::fs::create_dir_all("kept/within").unwrap();
            std::process::Command::new("chmod").args(["0", "kept"]).status().unwrap();
            let child = std::process::Command::new("sleep").arg("1000").process_group(0).spawn().unwrap();
            std::fs::write({:?}, format!("{{}} {{}}.", child.id(), std::process::id())).unwrap();
            std::thread::park();
        }}"#,
        root.join("ids")
    );
    root.child("a.rs").write_str(&source).unwrap();
    let mut command = std::process::Command::new(GRADER);
    command.current_dir(&root).env("TMPDIR", &*temp).args([
        ".",
        "--time-limit",
        "100",
        "--source",
        "a.rs",
    ]);
    let mut grader = command.spawn().unwrap();
    let ids = || fs::read_to_string(root.child("ids")).unwrap_or_default();
    wait_until("the program runs", || ids().ends_with('.'));
    kill(nix::unistd::Pid::from_raw(grader.id() as i32), SIGKILL).unwrap();
    grader.wait().unwrap();

    // A process that has ended has no command line, even before it is reaped.
    let is_gone = |id: &str| fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty();
    wait_until("its processes are gone", || ids().trim_end_matches('.').split(' ').all(is_gone));
    wait_until("its folder is gone", || temp.read_dir().unwrap().count() == 0);
}

#[test]
#[ignore = "it builds in every language twice"]
fn every_toolchain_works() {
    let root = folder(&["3"]);
    for (tool, name, source) in [
        ("gcc", "a.c", edited("padded.c", &[])),
        ("g++", "b.cpp", edited("vectors.cpp", &[])),
        (
            "go",
            "c.go",
            "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"3\") }".to_owned(),
        ),
        ("javac", "d.java", edited("Lists.java", &[])),
        (
            "node",
            "e.js",
            "console.log(require('fs').readFileSync('/dev/stdin').length / 28)".to_owned(),
        ),
        ("kotlinc", "f.kt", "fun main() = print(3)".to_owned()),
        ("python3", "g.py", edited("strings.py", &[])),
        ("rustc", "h.rs", submission(&[], "")),
    ] {
        if has(tool) {
            root.child("class").child(name).write_str(&source).unwrap();
        }
    }
    for landlock in ["1", "10"] {
        let Some(rows) = rows(&root, "", landlock) else { return };
        assert!(rows.iter().all(|row| row["verdict"] == "AC"), "{landlock}: {rows:?}");
    }
}
