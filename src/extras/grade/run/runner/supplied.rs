//! Stand-ins for what a program had where it was written, and for its pauses.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

const CLEAR_COMMAND: &str = r#"#!/bin/sh
case "${0##*/} $*" in cl* | *cls | *CLS) printf '\033[H\033[2J' ;; esac
"#;
const CLEAR_MODULE: &str = r"
def clear(*_, **__): print('\033[H\033[2J', end='', flush=True)
clear_output, display = clear, print
";
/// A class to be compiled along with a Java program that sleeps.
pub const JAVA_PAUSES: &str = include_str!("supplied/Pauses.java");
/// Source to be compiled along with each C or C++ program.
pub const C_STARTUP: &str = include_str!("supplied/startup.c");
/// The source of a library that lets cargo build while it is confined on Linux.
pub const CARGO_LIBRARY: &str = include_str!("supplied/by_copying.c");
/// What every run finds on its `PATH`, and among Python's modules.
const FILES: [(&str, &str); 9] = [
    // Windows clears with `cls` or `cmd /c cls`, and a bare container has no `clear`.
    ("cls", CLEAR_COMMAND),
    ("cmd", CLEAR_COMMAND),
    ("clear", CLEAR_COMMAND),
    // Replit, Jupyter and Colab each have a module of their own for it.
    ("replit.py", CLEAR_MODULE),
    ("IPython/__init__.py", "from . import display"),
    ("IPython/display.py", CLEAR_MODULE),
    ("google/colab/output.py", CLEAR_MODULE),
    ("sitecustomize.py", include_str!("supplied/startup.py")),
    ("startup.cjs", include_str!("supplied/startup.cjs")),
];

pub fn write_into(folder: &Path) -> io::Result<()> {
    for (name, text) in FILES {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, text)?;
        fs::set_permissions(path, Permissions::from_mode(0o755))?;
    }
    // An unconfined command may change to another user, who needs them too.
    fs::set_permissions(folder, Permissions::from_mode(0o755))
}
