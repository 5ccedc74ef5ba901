//! One hunt, which the page drives as the command does.

use std::collections::VecDeque;
use std::time::Duration;

use puyo_draw::tell;
use puyo_hunt::{
    Batch, Draft, Fresh, Hunt, Input, Manner, Plan, Purpose, Report, Request, Solution, Stage,
};
use puyo_lab::one_line;
use puyo_lab::trial::{Halt, LONGEST_OUTPUT, Run, Trial, Verdict};
use puyo_source::{Language, Standard, c};
use puyo_words::{Lang, say};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::CHOICES;
use super::card::{Card, as_text};
use super::job::{Job, Limits};
use crate::to_js;

/// A browser has only the clock, and may be on a slow and busy laptop. So a verdict waits this long,
/// and a program that ends in that time, but not within its limit, gets none.
const VERDICT_PATIENCE: Duration = Duration::from_secs(10);
/// So many failures may come of what earlier runs have left in Python, before the page gives up.
const MOST_FALSE_ALARMS: usize = 3;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Asked {
    /// The programs with the numbers from `first` on.
    Build {
        first: usize,
        jobs: Vec<Job>,
        limits: Limits,
    },
    Run {
        program: usize,
        patience: u32,
        is_watched: bool,
        needs_fresh_runtime: bool,
    },
    /// There is a card to show, though more is to come.
    Found,
    Done,
}

#[derive(Deserialize, Tsify)]
struct Built {
    ok: bool,
    said: String,
}

#[derive(Serialize, Tsify)]
struct Turn {
    board: String,
    chosen: i32,
    steps: u32,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Played {
    stdout: String,
    stderr: String,
    end: End,
    milliseconds: u32,
    read_input: bool,
    trace: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum End {
    Exit(i32),
    /// With the browser's words.
    Trap(String),
    Time,
    Memory,
    Output,
}

/// A hunt in one source.
#[wasm_bindgen]
pub struct Session {
    hunt: Hunt,
    solution: Solution,
    searches: bool,
    /// What the compiler said under each standard that it has refused, and under the one that it took.
    complaints: Vec<String>,
    warnings: Option<String>,
    /// Of each program, by its number.
    purposes: Vec<Purpose>,
    batch: Option<Batch>,
    /// The inputs that were handed out, and whose runs have yet to come back.
    out: VecDeque<Input>,
    first_trial: Option<Trial>,
    is_confirmed: bool,
    false_alarms: usize,
    is_slow: bool,
    report: Option<Box<Report>>,
}

#[wasm_bindgen]
impl Session {
    /// Tries the `first` board, if there is one, and then searches, if it is to.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: String,
        choice: &str,
        seed: u32,
        first: Option<String>,
        searches: bool,
    ) -> Self {
        let (_, language) = CHOICES.into_iter().find(|(name, _)| *name == choice).unwrap_throw();
        let solution = Solution::new(text, language);
        let usual = Plan::new(seed.into(), VERDICT_PATIENCE, Some(solution.clone()));
        let boards =
            Vec::from_iter(first.and_then(|word| one_line::parse(&word)).map(|it| it.settled()));
        let fresh = if searches { usual.fresh } else { Fresh::None };
        Self {
            hunt: Hunt::new(Plan { boards, fresh, shrinks: searches, ..usual }),
            solution,
            searches,
            complaints: Vec::new(),
            warnings: None,
            purposes: vec![Purpose::Plain],
            batch: None,
            out: VecDeque::new(),
            first_trial: None,
            is_confirmed: false,
            false_alarms: 0,
            is_slow: false,
            report: None,
        }
    }

    /// What to do next. Asking ends the request before it.
    #[wasm_bindgen(unchecked_return_type = "Asked")]
    pub fn request(&mut self) -> JsValue {
        self.batch = None;
        self.out.clear();
        to_js(&self.next_request())
    }

    /// Takes what came of each job.
    pub fn built(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Built[]")] outcomes: JsValue,
    ) -> Result<(), JsValue> {
        let mut outcomes: Vec<Built> = serde_wasm_bindgen::from_value(outcomes)?;
        if self.warnings.is_some() {
            self.hunt.built(
                outcomes.into_iter().map(|it| if it.ok { Ok(()) } else { Err(it.said) }).collect(),
            );
        } else {
            match outcomes.pop().ok_or("a build that was not made")? {
                Built { ok: true, said } => self.warnings = Some(said),
                Built { said, .. } => self.complaints.push(said),
            }
        }
        Ok(())
    }

    /// The next turns of a request to run, up to so many, starting with any that were not told.
    #[wasm_bindgen(unchecked_return_type = "Turn[]")]
    pub fn turns(&mut self, most: usize) -> JsValue {
        let more = most.saturating_sub(self.out.len());
        self.out.extend(self.batch.iter_mut().flat_map(|batch| &mut batch.inputs).take(more));
        let turn =
            |&Input { board, chosen, steps }| Turn { board: board.to_string(), chosen, steps };
        to_js(&Vec::from_iter(self.out.iter().take(most).map(turn)))
    }

    /// Takes the run of the next turn, and tells whether the rest of the request is still wanted.
    pub fn tell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Played")] played: JsValue,
        elapsed: u32,
    ) -> Result<bool, JsValue> {
        let played: Played = serde_wasm_bindgen::from_value(played)?;
        let (input, batch) =
            self.out.pop_front().zip(self.batch.as_ref()).ok_or("a run that was not asked for")?;
        let (trial, stage) =
            (Trial::new(input.board, self.run_of(played, batch.manner)), batch.stage);
        if batch.program == 0 {
            let time = trial.run.as_ref().map_or_default(|run| run.wall_time);
            self.is_slow |= trial.passed() && time > self.solution.language.facts().time_limit;
            self.first_trial.get_or_insert_with(|| trial.clone());
        }
        if stage == Stage::Confirm {
            self.is_confirmed = !trial.passed();
            self.false_alarms +=
                usize::from(trial.passed() && self.solution.language == Language::Python);
        }
        Ok(self.hunt.tell(trial, Duration::from_millis(elapsed.into())).is_continue())
    }

    /// What the hunt is busy with.
    pub fn stage(&self, tag: &str) -> String {
        tell::stage(
            Lang::from_tag(tag),
            self.batch.as_ref().map_or(Stage::Search, |batch| batch.stage),
        )
    }

    /// What is known, once something was found or the hunt is over.
    #[wasm_bindgen(unchecked_return_type = "Card")]
    pub fn card(&self, tag: &str) -> JsValue {
        let lang = Lang::from_tag(tag);
        let mut card = match (&self.report, &self.warnings, self.line_that_lacks_a_header()) {
            (Some(report), ..) => self.card_of(report, lang),
            (_, None, _) => Card::of_rejection(&self.solution, &self.complaints[0], lang),
            (.., Some(line)) => Card::of_missing_header(&self.solution, line, lang),
            _ => Card::default().in_doubt("page-doubt.state", lang),
        };
        card.warnings = as_text(self.warnings.as_deref().unwrap_or_default());
        let unusual = self.standard().filter(|_| !self.complaints.is_empty());
        card.advice.extend(
            unusual.map(|standard| say!(lang, "page-result.standard", text = standard.name)),
        );
        to_js(&card)
    }
}

impl Session {
    /// The one that the source was built under, or is to be tried under next.
    fn standard(&self) -> Option<Standard> {
        self.solution.language.facts().standards.get(self.complaints.len()).copied()
    }

    fn line_that_lacks_a_header(&self) -> Option<usize> {
        c::line_that_lacks_cstring(&self.solution.text)
            .filter(|_| self.solution.language == Language::Cpp)
    }

    fn next_request(&mut self) -> Asked {
        let (Some(standard), language) = (self.standard(), self.solution.language) else {
            return Asked::Done;
        };
        let build = |first, drafts: Vec<Draft>| Asked::Build {
            first,
            jobs: drafts.into_iter().map(|draft| Job::new(draft, language, standard)).collect(),
            limits: Limits::of(language),
        };
        if self.warnings.is_none() {
            let text = self.solution.text.clone();
            return build(0, vec![Draft { text, purpose: Purpose::Plain, is_checked: false }]);
        } else if self.report.is_none()
            && (self.false_alarms >= MOST_FALSE_ALARMS || self.line_that_lacks_a_header().is_some())
        {
            return Asked::Done;
        }
        match self.hunt.request() {
            Request::Build(drafts) => {
                let first = self.purposes.len();
                self.purposes.extend(drafts.iter().map(|draft| draft.purpose));
                build(first, drafts)
            }
            Request::Run(batch) => {
                let batch = self.batch.insert(batch);
                Asked::Run {
                    program: batch.program,
                    patience: patience(batch.manner).as_millis() as u32,
                    is_watched: self.purposes[batch.program] == Purpose::Watched,
                    needs_fresh_runtime: batch.stage == Stage::Confirm
                        && !self.is_confirmed
                        && language == Language::Python,
                }
            }
            Request::Found(report) => {
                self.report = Some(report);
                Asked::Found
            }
            Request::Done(report) => {
                self.report = Some(report);
                Asked::Done
            }
        }
    }

    fn card_of(&self, report: &Report, lang: Lang) -> Card {
        let (count, seed) = (report.tried, report.seed.to_string());
        let mut card = match (&report.failure, self.first_trial.as_ref().filter(|_| !self.searches))
        {
            (Some(failure), own) => Card::of_failure(failure, &self.solution, own.is_some(), lang),
            (None, Some(trial)) => Card::of_one_pass(trial, lang),
            (None, None) => Card::new(Verdict::Accepted, lang),
        };
        if self.searches && (report.failure.is_none() || !card.summary.is_empty()) {
            let id =
                if report.failure.is_some() { "found-after" } else { "page-result.no-failure" };
            card.summary =
                format!("{} {}", card.summary, say!(lang, id, count = count, seed = seed))
                    .trim()
                    .to_owned();
        }
        match &report.caution {
            Some(fault) => card.with_caution(fault, &self.solution, lang),
            None if self.is_slow && report.failure.is_none() => {
                card.in_doubt("page-doubt.slow", lang)
            }
            None => card,
        }
    }

    fn run_of(&self, played: Played, manner: Manner) -> Run {
        let memory = Halt::Memory(self.solution.language.facts().megabytes << 20);
        let halt = match played.end {
            End::Exit(0) => None,
            End::Exit(_) if played.stderr.contains("MemoryError") => Some(memory),
            End::Exit(code) => Some(Halt::Exit(code)),
            End::Trap(words) => Some(Halt::Exception(exception_in(&words))),
            End::Time => Some(Halt::WallTime(patience(manner))),
            End::Memory => Some(memory),
            End::Output => Some(Halt::Output(LONGEST_OUTPUT as u64)),
        };
        let mut run = Run {
            stdout: played.stdout,
            stderr: played.stderr,
            trace: played.trace,
            wall_time: Duration::from_millis(played.milliseconds.into()),
            // Opening it by name leaves no trace that the page can see.
            ignored_input: !played.read_input && !self.solution.text.contains("dev/stdin"),
            warm: self.solution.language == Language::Python && manner != Manner::Verdict,
            halt,
            ..Run::default()
        };
        run.excuse_early_crash(
            run.ignored_input && self.solution.line_that_opens_a_file().is_some(),
        );
        run
    }
}

fn patience(manner: Manner) -> Duration {
    match manner {
        Manner::Verdict => VERDICT_PATIENCE,
        Manner::Cold(patience) | Manner::Warm(patience) => patience,
    }
}

/// Each browser has its own words for a trap.
fn exception_in(words: &str) -> &'static str {
    let signs =
        [("stack", "stack"), ("recursion", "stack"), ("bounds", "access"), ("zero", "division")];
    signs.into_iter().find(|(sign, _)| words.contains(sign)).map_or("other", |(_, id)| id)
}
