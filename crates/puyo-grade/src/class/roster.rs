//! Who handed in what: from an export's files to a row for each program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use puyo_run::Source;
use puyo_source::{Language, decode, has_entry_point};
use puyo_term::error_lang;
use puyo_words::{plain, say};
use serde_json::Value;

use super::export::{Content, Item, extension};
use super::feedback;

/// Folders of a student's that hold only what tools have put there, and files that mark one.
const GENERATED: [&str; 4] = ["venv", "target", "out", "build"];
const MARKERS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];
const MOODLE: &str = "_assignsubmission_";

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
        let Owner { name, id, rest } = Owner::of(&item.path[top], is_file);
        let own = [rest].into_iter().chain(item.path[top + 1..].iter().map(|it| &**it));
        let own = Vec::from_iter(own.filter(|part| !part.is_empty())).join("/");
        // An upload of the same name must not hide another.
        let files = students.entry((name, id)).or_default();
        files.insert(if files.contains_key(&own) { item.path[top..].join("/") } else { own }, item);
    }
    let mut rows = Vec::from_iter(
        students.into_iter().flat_map(|((name, _), files)| rows_of(name, files, top)),
    );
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

/// What the name of an entry at the top of an export says.
#[derive(Debug, PartialEq)]
struct Owner<'a> {
    name: &'a str,
    /// What tells two students of one name apart.
    id: &'a str,
    /// The name that the student gave to the file or zip.
    rest: &'a str,
}

impl<'a> Owner<'a> {
    fn of(entry: &'a str, is_file: bool) -> Self {
        let is_number = |text: &str| text.len() > 2 && text.bytes().all(|it| it.is_ascii_digit());
        // Moodle: NAME_ID_assignsubmission_KIND, and `_FILE` unless it is a folder.
        if let Some((owner, kind)) = entry.split_once(MOODLE) {
            let (name, id) = owner.rsplit_once('_').unwrap_or((owner, ""));
            return Self { name, id, rest: kind.split_once('_').map_or("", |(_, rest)| rest) };
        }
        // Canvas: NAME_ID_ID_FILE, with `_LATE` after a name.
        let (name, rest) = entry.split_once('_').unwrap_or_default();
        if let [id, upload, rest] = Vec::from_iter(rest.trim_prefix("LATE_").splitn(3, '_'))[..]
            && is_number(id)
            && is_number(upload)
            && entry.contains('.')
        {
            return Self { name, id, rest };
        }
        let stem = entry.rsplit_once('.').filter(|_| is_file || extension(entry) == "zip");
        Self {
            name: stem.map_or(entry, |(stem, _)| stem),
            id: "",
            rest: if is_file { entry } else { "" },
        }
    }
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

    // A script that another imports is a part of that one. If nothing can be started, all is tried,
    // so that the compiler can say what is wrong.
    let helpers: BTreeSet<_> = sources
        .iter()
        .flat_map(|(file, source)| source.helpers.keys().map(|name| beside(file, name)))
        .collect();
    let is_program = |(file, source): &(&str, Source)| {
        let is_a_script = matches!(source.language, Language::Python | Language::JavaScript);
        has_entry_point(&source.text, source.language) && !(is_a_script && helpers.contains(*file))
    };
    if sources.iter().any(is_program) {
        sources.retain(is_program);
    }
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
    let (name, bytes) = (Path::new(file.rsplit('/').next()?), bytes_of(file)?);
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

fn code_within(extension: &str, text: &str) -> Option<String> {
    /// So wide that no line is wrapped.
    const WIDTH: usize = 100_000;
    let code = match extension {
        "txt" => text.to_owned(),
        "html" | "htm" => {
            let as_shown =
                html2text::config::with_decorator(html2text::render::TrivialDecorator::new());
            as_shown.raw_mode(true).string_from_read(text.as_bytes(), WIDTH).ok()?
        }
        "ipynb" => {
            let notebook: Value = serde_json::from_str(text).ok()?;
            let cells =
                notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
            let cell_text = |cell: &Value| match &cell["source"] {
                Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
                text => text.as_str().unwrap_or_default().to_owned(),
            };
            // `%time` and `!pip` are for the notebook, and are no Python.
            let line = |line: &str| {
                format!("{}{line}\n", if line.starts_with(['%', '!']) { "# " } else { "" })
            };
            cells.flat_map(|cell| Vec::from_iter(cell_text(cell).lines().map(line))).collect()
        }
        _ => return None,
    };
    // An editor on the web indents with spaces that do not break.
    Some(code.replace('\u{a0}', " "))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_named_after_its_student() {
        for (entry, is_file, name, id, rest) in [
            ("김 민수_2001_assignsubmission_file", false, "김 민수", "2001", ""),
            ("Ann Lee_7_assignsubmission_onlinetext_", false, "Ann Lee", "7", ""),
            ("Ann Lee_7_assignsubmission_file_my_sol.py", true, "Ann Lee", "7", "my_sol.py"),
            ("leeann_LATE_4021_99812_Point.java", true, "leeann", "4021", "Point.java"),
            ("2024_kim.py", true, "2024_kim", "", "2024_kim.py"),
            ("kim.zip", false, "kim", "", ""),
            ("j.r.kim", false, "j.r.kim", "", ""),
        ] {
            assert_eq!(Owner::of(entry, is_file), Owner { name, id, rest });
        }
    }

    #[test]
    fn online_text_keeps_its_lines_and_indents() {
        let html = "<p>if a &lt; 4:</p><p>&nbsp; &nbsp; print(<b>a</b>*2)<br>b = '_'</p>";
        let code = code_within("html", html).unwrap();
        assert_eq!(
            Vec::from_iter(code.lines().filter(|it| !it.is_empty())),
            ["if a < 4:", "    print(a*2)", "b = '_'"]
        );
    }
}
