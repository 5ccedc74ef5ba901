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
    puyo_cases::replace_file(&path, "3\n").unwrap();

    assert_eq!(fs::read_to_string(&path).unwrap(), "3\n");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn a_new_pair_is_named_as_its_siblings_are() {
    for (siblings, prefix, new) in [
        ("1.in 1.ans 2.in 2.ans 3.in 3.out", "", "4.in 4.ans"),
        ("1.in 1.ans", "hunt-", "hunt-001.in hunt-001.ans"),
        ("sample.IN sample.OUT", "", "001.IN 001.OUT"),
        ("01 01.a", "hunt-", "02 02.a"),
        ("input.txt output.txt", "", "input1.txt output1.txt"),
        ("1.in.txt 1.out.txt", "", "2.in.txt 2.out.txt"),
        ("t.in.1 t.out.1", "", "t.in.2 t.out.2"),
        ("puyo_input1.txt puyo_output1.txt", "hunt-", "puyo_input2.txt puyo_output2.txt"),
        ("input/input01.txt output/output01.txt", "", "input/input02.txt output/output02.txt"),
        ("deep/1.in deep/1.ans", "", "001.in 001.out"),
    ] {
        let root = crate::folder::folder(siblings);
        PairWriter::new(root.path(), prefix).unwrap().add(&sample(), 3).unwrap();
        let texts = new.split(' ').map(|name| fs::read_to_string(root.path().join(name)).ok());
        assert!(texts.eq([Some(sample().to_string()), Some("3\n".into())]), "{siblings}");
    }
}

#[test]
fn two_writers_share_a_folder_and_leave_only_whole_pairs() {
    let root = tempfile::tempdir().unwrap();
    let mut writers = [(); 2].map(|()| PairWriter::new(root.path(), "").unwrap());
    fs::write(root.path().join("002.out"), "late").unwrap();
    let added = writers.each_mut().map(|writer| writer.add(&sample(), 3).unwrap());
    assert_eq!(added, ["001.in", "003.in"].map(|name| root.path().join(name)));
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 5);
}
