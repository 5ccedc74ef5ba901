use std::fs;

use puyo_cases::PairWriter;

use crate::sample;

#[test]
fn a_new_pair_takes_a_name_that_no_file_has() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("001.in"), "mine").unwrap();
    fs::write(root.path().join("002.ANS"), "mine").unwrap();
    let input = PairWriter::new(root.path(), "").unwrap().add(&sample(), 3).unwrap();

    assert_eq!(input, root.path().join("003.in"));
    let read = |name| fs::read_to_string(root.path().join(name)).unwrap();
    assert_eq!(["001.in", "003.in", "003.out"].map(read), ["mine", &sample().to_string(), "3\n"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("1.out");
    fs::write(&path, "9").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    puyo_cases::replace_answers(&path, &puyo_cases::Answers::from_counts(&[3])).unwrap();

    assert_eq!(fs::read_to_string(&path).unwrap(), "3\n");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}
