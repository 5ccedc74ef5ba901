//! What the name of an entry at the top of an export says of its student.

use super::export::extension;

pub const MOODLE: &str = "_assignsubmission_";

#[derive(Debug, PartialEq)]
pub struct Owner<'a> {
    pub name: &'a str,
    /// What tells two students of one name apart.
    pub id: &'a str,
    /// The name that the student gave to the file or zip.
    pub file: String,
}

impl<'a> Owner<'a> {
    pub fn of(entry: &'a str, is_file: bool) -> Self {
        Self::in_moodle(entry).or_else(|| Self::in_canvas(entry)).unwrap_or_else(|| {
            let stem = entry.rsplit_once('.').filter(|_| is_file || extension(entry) == "zip");
            let file = if is_file { entry.to_owned() } else { String::new() };
            Self { name: stem.map_or(entry, |(stem, _)| stem), id: "", file }
        })
    }

    /// `NAME_ID_assignsubmission_KIND`, and `_FILE` unless it is a folder.
    fn in_moodle(entry: &'a str) -> Option<Self> {
        let (owner, kind) = entry.split_once(MOODLE)?;
        let (name, id) = owner.rsplit_once('_').unwrap_or((owner, ""));
        Some(Self { name, id, file: kind.split_once('_').map_or("", |(_, file)| file).to_owned() })
    }

    /// `NAME_ID_UPLOAD_FILE`, `NAME_ID_text.html` or `NAME_ID_link.html`, with `_LATE` after a name.
    fn in_canvas(entry: &'a str) -> Option<Self> {
        let is_an_id = |text: &str| text.len() > 2 && is_a_number(text);
        let (name, rest) = entry.split_once('_')?;
        let rest = rest.trim_prefix("LATE_").trim_prefix("late_");
        let (id, rest) = rest.split_once('_').filter(|(id, _)| is_an_id(id))?;
        let file = match rest {
            "text.html" | "link.html" => rest.to_owned(),
            _ => {
                let (_, file) = rest.split_once('_').filter(|(upload, _)| is_an_id(upload))?;
                let (stem, extension) = file.rsplit_once('.')?;
                // A second upload of `helper.py` becomes `helper-1.py`, which no import would find.
                let copy = stem.rsplit_once('-').filter(|(_, it)| it.len() == 1 && is_a_number(it));
                format!("{}.{extension}", copy.map_or(stem, |(stem, _)| stem))
            }
        };
        Some(Self { name: if name.is_empty() { id } else { name }, id, file })
    }
}

fn is_a_number(text: &str) -> bool {
    text.bytes().all(|it| it.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_named_after_its_student() {
        for (entry, is_file, name, id, file) in [
            ("김 민수_2001_assignsubmission_file", false, "김 민수", "2001", ""),
            ("Ann Lee_7_assignsubmission_onlinetext_", false, "Ann Lee", "7", ""),
            ("Ann Lee_7_assignsubmission_file_my_sol.py", true, "Ann Lee", "7", "my_sol.py"),
            ("leeann_LATE_4021_99812_Point.java", true, "leeann", "4021", "Point.java"),
            ("leeann_late_4021_99812_helper-1.py", true, "leeann", "4021", "helper.py"),
            ("leeann_4021_text.html", true, "leeann", "4021", "text.html"),
            ("_4021_99812_boj-11559.py", true, "4021", "4021", "boj-11559.py"),
            ("2024_kim.py", true, "2024_kim", "", "2024_kim.py"),
            ("kim.zip", false, "kim", "", ""),
            ("j.r.kim", false, "j.r.kim", "", ""),
        ] {
            assert_eq!(Owner::of(entry, is_file), Owner { name, id, file: file.to_owned() });
        }
    }
}
