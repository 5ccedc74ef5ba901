//! Who handed in what: from an export's files to a row for each program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use puyo_run::Source;
use puyo_source::{Language, decode, has_entry_point, runs_by_itself};
use puyo_term::error_lang;
use puyo_words::{plain, say};

use super::document::{code_within, has_a_loop};
use super::export::{Content, Item, extension};
use super::feedback;
use super::owner::{MOODLE, Owner};

/// Folders of a student's that hold only what tools have put there, and files that mark one.
const GENERATED: [&str; 4] = ["venv", "target", "out", "build"];
const MARKERS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

/// A program, or a student who has none.
pub struct Row {
    pub student: String,
    /// From the top of the export.
    pub path: Vec<String>,
    /// The part of that path which is the student's own.
    pub file: String,
    /// Or why there is nothing to judge.
    pub source: Result<Source, String>,
}

/// A student's files, by their paths within what was handed in.
type Files<'a> = BTreeMap<String, &'a Item>;

/// In the order of the students' names.
pub fn rows(items: &[Item]) -> Vec<Row> {
    let is_ours = |item: &Item| matches!(&item.content, Content::Bytes(bytes) if feedback::has_our_seal(bytes));
    let items = Vec::from_iter(items.iter().filter(|item| !is_ours(item)));
    let top = usize::from(has_a_wrapper(&items));
    let mut students = BTreeMap::<_, Files>::new();
    for item in items.into_iter().filter(|item| item.path.len() > top) {
        let is_file = item.path.len() == top + 1 && !matches!(item.content, Content::Folder);
        let Owner { name, id, file } = Owner::of(&item.path[top], is_file);
        let own = [&*file].into_iter().chain(item.path[top + 1..].iter().map(|it| &**it));
        let own = Vec::from_iter(own.filter(|part| !part.is_empty())).join("/");
        // An upload of the same name must not hide another.
        let files = students.entry((name, id)).or_default();
        files.insert(if files.contains_key(&own) { item.path[top..].join("/") } else { own }, item);
    }
    let mut namesakes = BTreeMap::<_, usize>::new();
    students.keys().for_each(|&(name, _)| *namesakes.entry(name).or_default() += 1);
    let mut rows = Vec::from_iter(students.into_iter().flat_map(|((name, id), files)| {
        let needs_id = namesakes[name] > 1 && !id.is_empty();
        rows_of(&if needs_id { format!("{name} ({id})") } else { name.to_owned() }, files, top)
    }));
    rows.sort_by(|a, b| {
        alphanumeric_sort::compare_str(&a.student, &b.student)
            .then_with(|| alphanumeric_sort::compare_str(a.path.join("/"), b.path.join("/")))
    });
    rows
}

/// Whether all lies in one folder that is no student's. One of Moodle's is, and so is one that holds
/// a single program.
fn has_a_wrapper(items: &[&Item]) -> bool {
    let tops: BTreeSet<_> = items.iter().map(|item| &item.path[0]).collect();
    let entries: BTreeSet<_> = items.iter().filter_map(|item| item.path.get(1)).collect();
    let is_one_file = entries.len() == 1 && items.iter().all(|item| item.path.len() <= 2);
    tops.len() == 1
        && !entries.is_empty()
        && !is_one_file
        && tops.iter().all(|top| !top.contains(MOODLE))
}

fn rows_of(student: &str, mut files: Files, top: usize) -> Vec<Row> {
    let entry = files.values().next().map_or_default(|item| item.path[..=top].to_vec());
    drop_what_tools_made(&mut files);
    let row = |file: &str, source| Row {
        student: plain(student),
        path: files[file].path.clone(),
        file: plain(file),
        source,
    };
    let mut sources =
        Vec::from_iter(files.keys().filter_map(|file| Some((&**file, source(file, &files)?))));
    keep_the_programs(&mut sources);
    let mut rows = Vec::from_iter(sources.into_iter().map(|(file, source)| row(file, Ok(source))));
    for (file, item) in &files {
        let may_be_a_program =
            rows.is_empty() || !matches!(&*extension(file), "txt" | "html" | "htm");
        if let (Content::Unreadable(cause), true) = (&item.content, may_be_a_program) {
            rows.push(row(file, Err(cause.clone())));
        }
    }
    if rows.is_empty() {
        rows.push(Row {
            student: plain(student),
            path: entry,
            file: String::new(),
            source: Err(nothing_to_judge(&files)),
        });
    }
    rows
}

/// If nothing can be started, all is kept, so that the compiler can say what is wrong.
fn keep_the_programs(sources: &mut Vec<(&str, Source)>) {
    let helpers: BTreeSet<_> = sources
        .iter()
        .flat_map(|(file, source)| source.helpers.keys().map(|name| beside(file, name)))
        .collect();
    let is_program = |(file, source): &(&str, Source)| {
        let starts = |text: &String| has_entry_point(text, source.language);
        match source.language {
            _ if Language::of(file.as_ref()).is_none() && !has_a_loop(&source.text) => false,
            // A script that another imports is a part of that one, and may do its printing.
            Language::Python if helpers.contains(*file) => runs_by_itself(&source.text),
            Language::JavaScript if helpers.contains(*file) => false,
            Language::Python | Language::JavaScript => {
                starts(&source.text) || source.helpers.values().any(starts)
            }
            _ => starts(&source.text),
        }
    };
    if sources.iter().any(is_program) {
        sources.retain(is_program);
    }
}

/// A folder that only has such a name is kept if all the student's code is in it.
fn drop_what_tools_made(files: &mut Files) {
    let is_marker = |file: &&String| MARKERS.iter().any(|it| file.ends_with(&format!("/{it}")));
    let marked = Vec::from_iter(files.keys().filter(is_marker).map(|file| beside(file, "")));
    files.retain(|file, _| !marked.iter().any(|folder| file.starts_with(folder)));
    let is_generated = |file: &str| {
        file.rsplit('/')
            .skip(1)
            .any(|folder| GENERATED.contains(&folder) || folder.starts_with("cmake-build"))
    };
    if files.keys().any(|file| !is_generated(file) && Language::of(file.as_ref()).is_some()) {
        files.retain(|file, _| !is_generated(file));
    }
}

fn beside(file: &str, name: &str) -> String {
    format!("{}{name}", file.trim_end_matches(|it| it != '/'))
}

/// The code in a file, with its helpers.
fn source(file: &str, files: &Files) -> Option<Source> {
    let bytes_of = |file: &str| match &files.get(file)?.content {
        Content::Bytes(bytes) => Some(bytes),
        _ => None,
    };
    let name = Path::new(file.rsplit('/').next()?);
    let bytes = bytes_of(file).filter(|bytes| !bytes.trim_ascii().is_empty())?;
    let mut source = match Language::of(name) {
        Some(language) => Source::new(plain(name.to_str()?), language, bytes),
        None => {
            let code = code_within(&extension(file), &decode(bytes).0)?;
            let language = Language::guess(&code)?;
            Source::new(
                plain(name.with_extension(language.extension()).to_str()?),
                language,
                code.as_bytes(),
            )
        }
    };
    source.find_helpers(|name| {
        Some(beside(file, name)).filter(|it| it != file).and_then(|it| bytes_of(&it)).cloned()
    });
    Some(source)
}

fn nothing_to_judge(files: &Files) -> String {
    const SHOWN: usize = 3;
    let files = files.iter().filter(|(_, item)| !matches!(item.content, Content::Folder));
    let mut names = Vec::from_iter(files.map(|(_, item)| plain(item.name())).take(SHOWN + 1));
    names.iter_mut().skip(SHOWN).for_each(|name| *name = "…".to_owned());
    match names.is_empty() {
        true => say!(error_lang(), "class.empty"),
        false => say!(error_lang(), "class.no-solution", files = names.join(", ")),
    }
}
