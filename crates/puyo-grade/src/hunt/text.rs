//! The end of a hunt, for people.

use puyo_draw::{Canvas, Story};
use puyo_hunt::Find;
use puyo_lab::one_line;
use puyo_lab::trial::Verdict;
use puyo_words::say;

use puyo_run::Program;

/// `found` says how the search went. `arguments` name the program again, after a space.
pub fn find(
    canvas: Canvas,
    find: &Find,
    program: &Program,
    found: &str,
    arguments: &str,
) -> String {
    let build = program.build();
    let story = Story::new(find, build.map(|build| &*build.source.text), canvas.lang);
    let again = story.board.map(|board| {
        let command = format!("puyo-grade hunt --board {}{arguments}", one_line::write(&board));
        say!(canvas.lang, "try-again", command = command)
    });
    let warnings = build.map(|build| &build.warnings).filter(|warnings| !warnings.is_empty());
    let warnings = warnings.map_or_default(|warnings| canvas.warnings(warnings) + "\n");
    warnings + &canvas.story(&story, found, again.as_deref())
}

pub fn compile_error(canvas: Canvas, file: &str, words: &str) -> String {
    let cause = say!(canvas.lang, "does-not-compile", file = file);
    format!("{words}\n\n{}: {cause}\n", canvas.verdict(Verdict::CompileError))
}
