//! What a group uses while it runs. A launcher or a shell script does its work in a child, so the
//! leader alone would tell too little.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use puyo_lab::trial::Halt;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use walkdir::WalkDir;

use super::{ProcessGroup, Usage};

/// Finding the members means looking at every process of the machine, so it is done seldom.
const MEASURES_A_CENSUS: u32 = 8;
const MOST_PROCESSES: usize = 512;
/// What a file is taken to hold at the least, so that their number is bounded too.
const SMALLEST_FILE: u64 = 64 * 1024;

#[derive(Default)]
pub struct Meter {
    /// Most runs are over before they are first measured, and never pay for this.
    system: Option<System>,
    members: Vec<Pid>,
    /// The working folder, if it is one of ours.
    folder: Option<PathBuf>,
    measures: u32,
    highest: Usage,
}

impl Meter {
    pub fn new(folder: Option<&Path>) -> Self {
        Self { folder: folder.map(Path::to_owned), ..Self::default() }
    }

    pub fn highest(&self) -> Usage {
        self.highest
    }

    /// Windows Error Reporting holds a crashed program, as its child, until someone answers it.
    pub fn sees_crash_reporter(&self) -> bool {
        let mut members = self.members.iter().filter_map(|&pid| self.system.as_ref()?.process(pid));
        cfg!(windows) && members.any(|process| process.name().eq_ignore_ascii_case("WerFault.exe"))
    }

    /// Gives a halt if the group has too many processes, or more than `room` bytes in files.
    pub fn measure(&mut self, group: &ProcessGroup, room: u64) -> Result<Option<Halt>> {
        let system = match &mut self.system {
            Some(system) => system,
            None => {
                self.members.push(group.leader());
                self.system.insert(System::new()?)
            }
        };
        let names_only = ProcessRefreshKind::nothing().without_tasks();
        self.measures += 1;
        if self.measures.is_multiple_of(MEASURES_A_CENSUS) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, names_only);
            let all = system.processes().keys().copied();
            self.members = all.filter(|&pid| group.contains(pid, system)).collect();
            if self.members.len() > MOST_PROCESSES {
                return Ok(Some(Halt::Processes(MOST_PROCESSES)));
            } else if self.folder.as_ref().is_some_and(|folder| holds_more_than(folder, room)) {
                return Ok(Some(Halt::Files(room)));
            }
        }

        let members = ProcessesToUpdate::Some(&self.members);
        system.refresh_processes_specifics(members, true, names_only.with_cpu().with_memory());
        let members = || self.members.iter().filter_map(|&pid| system.process(pid));
        let time = Duration::from_millis(members().map(|one| one.accumulated_cpu_time()).sum());
        self.highest.time = self.highest.time.max(time);
        self.highest.memory = self.highest.memory.max(members().map(|one| one.memory()).sum());
        Ok(None)
    }
}

fn holds_more_than(folder: &Path, room: u64) -> bool {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let mut sizes = entries.map(|it| it.metadata().map_or(0, |it| it.len()).max(SMALLEST_FILE));
    sizes.try_fold(room, u64::checked_sub).is_none()
}
