//! These tests check that other users of the computer cannot read the rooms.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Stdio},
};

use crate::process::Server;

const RELEASED_DATABASE: &[u8] = include_bytes!("../../../relay/tests/cases/format-1.redb");

fn start_with_usual_umask(data: &Path) -> Server {
    let mut command = Command::new("sh");
    let script = r#"umask 022; exec "$0" serve --data "$@""#;
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_c4")])
        .arg(data);
    Server::start(command.stdout(Stdio::piped()).stderr(Stdio::piped()))
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

/// Fills `folder` with files that every user can read, as earlier releases left them.
fn write_readable(folder: &Path, files: &[(&str, &[u8])]) {
    fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();
    for (name, contents) in files {
        fs::write(folder.join(name), contents).unwrap();
        fs::set_permissions(folder.join(name), Permissions::from_mode(0o644)).unwrap();
    }
}

fn assert_private(folder: &Path, file_count: usize) {
    assert_eq!(mode(folder), 0o700);
    let files = fs::read_dir(folder).unwrap();
    let modes: Vec<_> = files.map(|file| mode(&file.unwrap().path())).collect();
    assert_eq!(modes, vec![0o600; file_count]);
}

#[test]
fn a_new_data_folder_is_for_its_owner_alone() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("connect-four/server");
    let _server = start_with_usual_umask(&data);
    assert_private(&data, 2);
}

#[test]
fn the_files_of_an_earlier_release_become_private_and_so_does_a_damaged_one() {
    for (database, file_count) in [(RELEASED_DATABASE, 3), (b"damaged", 4)] {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("rooms.redb", database),
            ("rooms.lock", b""),
            ("rooms.kept-1.redb", b"old"),
        ];
        write_readable(folder.path(), &files);
        let _server = start_with_usual_umask(folder.path());
        assert_private(folder.path(), file_count);
    }
}

#[test]
fn a_folder_that_also_holds_other_files_keeps_its_permissions() {
    let folder = tempfile::tempdir().unwrap();
    write_readable(folder.path(), &[("rooms.txt", b"the owner's notes")]);
    let _server = start_with_usual_umask(folder.path());
    let modes = ["", "rooms.txt", "rooms.redb"].map(|name| mode(&folder.path().join(name)));
    assert_eq!(modes, [0o755, 0o644, 0o600]);
}
