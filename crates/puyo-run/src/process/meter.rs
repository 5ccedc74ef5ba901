//! What a group uses while it runs. A launcher or a shell script does its work in a child, so the
//! leader alone would tell too little.

use std::time::Duration;

use anyhow::Result;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{ProcessGroup, Usage};

/// Finding the members means looking at every process of the machine, so it is done seldom.
const MEASURES_A_CENSUS: u32 = 8;

#[derive(Default)]
pub struct Meter {
    /// Most runs are over before they are first measured, and never pay for this.
    system: Option<System>,
    members: Vec<Pid>,
    measures: u32,
    highest: Usage,
}

impl Meter {
    pub fn highest(&self) -> Usage {
        self.highest
    }

    /// Windows Error Reporting holds a crashed program, as its child, until someone answers it.
    pub fn sees_crash_reporter(&self) -> bool {
        let mut members = self.members.iter().filter_map(|&pid| self.system.as_ref()?.process(pid));
        cfg!(windows) && members.any(|process| process.name().eq_ignore_ascii_case("WerFault.exe"))
    }

    pub fn measure(&mut self, group: &ProcessGroup) -> Result<()> {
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
        }

        let members = ProcessesToUpdate::Some(&self.members);
        system.refresh_processes_specifics(members, true, names_only.with_cpu().with_memory());
        let members = || self.members.iter().filter_map(|&pid| system.process(pid));
        let time = Duration::from_millis(members().map(|one| one.accumulated_cpu_time()).sum());
        self.highest.time = self.highest.time.max(time);
        self.highest.memory = self.highest.memory.max(members().map(|one| one.memory()).sum());
        Ok(())
    }
}
