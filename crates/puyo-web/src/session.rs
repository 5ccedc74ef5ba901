//! One hunt, which the page drives as the command does.

use std::collections::VecDeque;
use std::time::Duration;

use puyo_core::Board;
use puyo_draw::{Story, tell};
use puyo_hunt::watch::Recording;
use puyo_hunt::{Batch, Hunt, Plan, Report, Request, Stage};
use puyo_lab::one_line;
use puyo_lab::trial::{Halt, LONGEST_OUTPUT, Run, Trial, Verdict};
use puyo_source::Language;
use puyo_words::{Lang, plain, say};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::board::{Picture, board};
use crate::compile::{is_the_browsers, language};
use crate::to_js;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Asked {
    Run { patience: u32 },
    Watch { input: String, steps: usize, crashes: bool },
    Done,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WorkerRun {
    stdout: String,
    stderr: String,
    end: End,
    milliseconds: u32,
    read_input: bool,
    trace: String,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum End {
    Exit(i32),
    Stopped(String),
}

/// A story, as the page shows it.
#[derive(Default, Serialize)]
pub(crate) struct Card {
    code: &'static str,
    verdict: String,
    failure: String,
    board: Option<String>,
    printed: String,
    finding: Option<String>,
    pub(crate) line: Option<(usize, String)>,
    pictures: Vec<Picture>,
    pub(crate) advice: Vec<String>,
}

impl Card {
    pub(crate) fn bare(verdict: Verdict, lang: Lang, printed: &str) -> Self {
        let printed =
            printed.lines().take(60).map(|line| plain(&line.replace('\t', " ")) + "\n").collect();
        let (code, verdict) =
            (verdict.code(), say!(lang, &format!("page-verdict.{}", verdict.code())));
        Self { code, verdict, printed, ..Self::default() }
    }

    /// The browser is at fault, not the learner.
    pub(crate) fn unsupported(lang: Lang, printed: &str) -> Self {
        let advice = vec![say!(lang, "page-result.unsupported")];
        Self { advice, ..Self::bare(Verdict::Invalid, lang, printed) }
    }
}

/// A hunt in one source.
#[wasm_bindgen]
pub struct Session {
    hunt: Hunt,
    source: String,
    language: Language,
    searches: bool,
    stage: Stage,
    batch: Option<Batch>,
    /// The boards that were handed out, and whose runs have yet to come back.
    out: VecDeque<Board>,
    report: Option<Box<Report>>,
}

#[wasm_bindgen]
impl Session {
    /// Tries the `first` board, if there is one, and then searches, if it is to.
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: String,
        name: &str,
        seed: u32,
        first: Option<String>,
        searches: bool,
    ) -> Self {
        let language = language(name);
        let usual = Plan::new(seed.into(), language.facts().time_limit);
        let boards = Vec::from_iter(first.map(|word| board(&word).settled()));
        let hunt = Hunt::new(Plan {
            boards,
            search: usual.search.filter(|_| searches),
            watch: true,
            ..usual
        });
        let (stage, out) = (Stage::Search, VecDeque::new());
        Self { hunt, source, language, searches, stage, batch: None, out, report: None }
    }

    /// What to do next. Asking ends the request before it.
    #[wasm_bindgen(unchecked_return_type = "Request")]
    pub fn request(&mut self) -> JsValue {
        self.batch = None;
        self.out.clear();
        to_js(&match self.hunt.request() {
            Request::Run(batch) => {
                self.stage = batch.stage;
                Asked::Run { patience: self.batch.insert(batch).patience.as_millis() as u32 }
            }
            Request::Watch(take) => {
                self.stage = Stage::Watch;
                self.out.push_back(take.board);
                Asked::Watch {
                    input: take.board.to_string(),
                    steps: take.steps,
                    crashes: take.crashes,
                }
            }
            Request::Done(report) => {
                self.report = Some(report);
                Asked::Done
            }
        })
    }

    /// The next inputs of a request to run, up to so many, starting with any that were not told.
    pub fn inputs(&mut self, most: usize) -> Vec<String> {
        let more = most.saturating_sub(self.out.len());
        self.out.extend(self.batch.iter_mut().flat_map(|batch| &mut batch.boards).take(more));
        self.out.iter().take(most).map(Board::to_string).collect()
    }

    /// Takes the run of the next input, and tells whether the rest of the request is still wanted.
    pub fn tell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Run")] run: JsValue,
        elapsed: u32,
    ) -> Result<bool, JsValue> {
        let run: WorkerRun = serde_wasm_bindgen::from_value(run)?;
        let board = self.out.pop_front().ok_or("a run that was not asked for")?;
        let trial = Trial::new(board, self.judged(&run));
        if self.batch.is_none() {
            self.hunt.recorded(Recording { trace: run.trace, trial });
            return Ok(false);
        }
        Ok(self.hunt.tell(trial, Duration::from_millis(elapsed.into())).is_continue())
    }

    /// What the hunt is busy with.
    pub fn stage(&self, tag: &str) -> String {
        tell::stage(Lang::from_tag(tag), self.stage)
    }

    /// The end of the hunt.
    #[wasm_bindgen(unchecked_return_type = "Story")]
    pub fn story(&self, tag: &str) -> JsValue {
        let (lang, report) = (Lang::from_tag(tag), self.report.as_ref().unwrap_throw());
        let (count, seed) = (report.tried, report.seed.to_string());
        let Some(find) = &report.find else {
            let id =
                if self.searches { "page-result.no-failure" } else { "page-result.board-passes" };
            let failure = say!(lang, id, count = count, seed = seed);
            return to_js(&Card { failure, ..Card::bare(Verdict::Accepted, lang, "") });
        };
        if let Some(run) = find.trial.run.as_ref().filter(|run| is_the_browsers(&run.stderr)) {
            return to_js(&Card::unsupported(lang, &run.stderr));
        }
        let story = Story::new(find, Some(&self.source), lang);
        let found = say!(lang, "found-after", count = count, seed = seed);
        to_js(&Card {
            failure: format!("{}. {}", story.failure, if self.searches { &found } else { "" }),
            board: story.board.as_ref().map(one_line::write),
            finding: story.finding,
            line: story.line,
            pictures: story.panels.into_iter().map(Picture::from).collect(),
            advice: story.advice,
            ..Card::bare(story.verdict, lang, &story.printed)
        })
    }
}

impl Session {
    fn judged(&self, run: &WorkerRun) -> Run {
        let (time, memory) =
            (self.language.facts().time_limit, self.language.facts().megabytes << 20);
        let halt = match &run.end {
            End::Exit(0) => None,
            End::Exit(_) if run.stderr.contains("MemoryError") => Some(Halt::Memory(memory)),
            End::Exit(code) => Some(Halt::Exit(*code)),
            End::Stopped(cause) => Some(match &**cause {
                "time" => Halt::WallTime(self.batch.as_ref().map_or(time, |batch| batch.patience)),
                "memory" => Halt::Memory(memory),
                "output" => Halt::Output(LONGEST_OUTPUT as u64),
                _ => Halt::Crash("a trap".to_owned()),
            }),
        };
        let mut judged = Run {
            stdout: run.stdout.clone(),
            stderr: run.stderr.clone(),
            halt,
            wall_time: Duration::from_millis(run.milliseconds.into()),
            // Opening it by name leaves no trace that the page can see.
            ignored_input: !run.read_input && !self.source.contains("dev/stdin"),
            ..Run::default()
        };
        judged.excuse_early_crash(
            puyo_source::line_that_opens_a_file(&self.source, self.language).is_some(),
        );
        judged
    }
}
