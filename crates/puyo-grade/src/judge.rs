//! From a program's runs to verdicts that load cannot have caused.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use puyo_core::Board;
use puyo_lab::trial::{Halt, Trial, Verdict};

use crate::program::Program;

pub struct Judge<'a> {
    program: &'a Program,
    /// Runs share it; a run that is to be alone takes it whole.
    machine: RwLock<()>,
    has_timed_out_alone: AtomicBool,
}

impl<'a> Judge<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, machine: RwLock::default(), has_timed_out_alone: AtomicBool::default() }
    }

    /// Runs the program on a settled board. A timeout that load or a cold start could have caused
    /// gets a second run, alone.
    pub fn trial(&self, board: Board) -> Result<Trial> {
        let time = self.program.limits().time;
        let run = || self.program.run(&board, time).map(|run| Trial::new(board, run));
        let trial = {
            let _shared = self.machine.read();
            run()?
        };
        if !self.doubts(&trial) {
            return Ok(trial);
        }
        let _alone = self.machine.write();
        // Another case may have settled the matter while this one waited.
        if !self.doubts(&trial) {
            return Ok(trial);
        }
        let second = run()?;
        self.has_timed_out_alone.fetch_or(second.verdict() == Verdict::TimeLimit, Relaxed);
        Ok(second)
    }

    /// Once a timeout is proven, CPU time is believed. Time on the clock swells far more under
    /// load, so it is believed only of a program that has never finished.
    fn doubts(&self, trial: &Trial) -> bool {
        let proven = self.has_timed_out_alone.load(Relaxed);
        match trial.halt() {
            Some(Halt::CpuTime(_)) => !proven,
            Some(Halt::WallTime(_)) => !proven || self.program.has_finished(),
            _ => false,
        }
    }
}
