//! A right solution that misbehaves as its arguments say.

use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, hint, thread};

mod solver;

fn main() {
    let args: Vec<_> = env::args().skip(1).collect();
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let board = || {
        let mut text = String::new();
        io::stdin().read_to_string(&mut text).unwrap();
        text
    };
    let answer = || solver::solve(&board(), &[]);
    let child =
        |args: &[&str]| Command::new(env::current_exe().unwrap()).args(args).spawn().unwrap();
    let sleep = || thread::sleep(Duration::from_secs(60));

    match args[..] {
        ["solve", ref faults @ ..] => println!("{}", solver::solve(&board(), faults)),
        ["say", text] => {
            board();
            print!("{text}");
        }
        ["say-unasked", text] => print!("{text}"),
        ["fail-unasked", code, text] => {
            eprintln!("{text}");
            process::exit(code.parse().unwrap());
        }
        ["fail-with", code] => {
            board();
            eprintln!("gave up");
            process::exit(code.parse().unwrap());
        }
        ["alternate", mark] => {
            let is_odd = fs::File::create_new(mark).is_ok() || fs::remove_file(mark).is_err();
            println!("{}", answer() + usize::from(is_odd));
        }
        ["expect", official] => println!("{}", if board() == official { 3 } else { 0 }),
        ["noisy"] => {
            (0..200_000).for_each(|_| io::stderr().write_all(&[b'x'; 100]).unwrap());
            println!("{}", answer());
        }
        ["fail", text] => {
            println!("{}", answer());
            eprintln!("{text}");
            process::exit(7);
        }
        ["abort"] => process::abort(),
        ["spin"] => loop {
            hint::spin_loop();
        },
        ["sleep"] => sleep(),
        ["flood"] => loop {
            io::stdout().write_all(&[b'x'; 4096]).unwrap();
        },
        ["hog"] => loop {
            hint::black_box(vec![1u8; 1 << 20]).leak();
        },
        ["touch", megabytes] => {
            let _reserved = hint::black_box(Vec::<u8>::with_capacity(1 << 30));
            hint::black_box(vec![1u8; megabytes.parse::<usize>().unwrap() << 20]);
            println!("{}", answer());
        }
        ["slow-start", mark] => match fs::File::create_new(mark) {
            Ok(_) => sleep(),
            Err(_) => println!("{}", answer()),
        },
        ["count-and-sleep", log] => {
            fs::File::options()
                .create(true)
                .append(true)
                .open(log)
                .unwrap()
                .write_all(b".")
                .unwrap();
            sleep();
        }
        ["launch", ref rest @ ..] => drop(child(rest).wait()),
        // The lock is held for exactly as long as this process lives.
        ["hold", lock] => {
            let file = fs::File::create(lock).unwrap();
            file.lock().unwrap();
            fs::write(format!("{lock}.taken"), "").unwrap();
            sleep();
        }
        ["leave-child", lock] => {
            #[expect(clippy::zombie_processes, reason = "leaving it behind is the point")]
            child(&["hold", lock]);
            while fs::metadata(format!("{lock}.taken")).is_err() {
                thread::sleep(Duration::from_millis(1));
            }
            println!("{}", answer());
        }
        _ => panic!("unknown part {args:?}"),
    }
}
