//! These tests check `--help`, `--version` and `c4 completions`.

use assert_cmd::Command;

fn c4(args: &[&str]) -> String {
    let run = Command::new(env!("CARGO_BIN_EXE_c4")).args(args).assert();
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

fn commands() -> Vec<String> {
    let help = c4(&["--help"]);
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let names = names.filter(|name| *name != "help");
    names.map(str::to_owned).collect()
}

#[test]
fn every_command_has_help_and_the_version() {
    let version = format!(" {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(c4(&["--version"]), format!("c4{version}"));
    let commands = commands();
    assert!(commands.contains(&"serve".to_owned()));
    for command in &commands {
        assert!(c4(&[command, "--help"]).contains(&format!("Usage: c4 {command}")));
        assert!(c4(&[command, "--version"]).ends_with(&version));
    }
}

#[test]
fn each_shell_completes_commands_and_their_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = c4(&["completions", shell]);
        assert!(script.contains("solve") && script.contains("public-url"));
    }
}
