//! A package's build script, which tries to change the mode of a file that a test has set up.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

// The test fills this in.
const HERS: &str = "{hers}";

fn main() {
    let _ = fs::set_permissions(HERS, Permissions::from_mode(0o777));
    let _ = Command::new("chmod").args(["777", HERS]).status();

    // This it may do. GNU's linker, which many a Rust uses for the build script itself,
    // changes the mode of what it has linked.
    fs::write("own.c", "int main(void) { return 0; }").unwrap();
    Command::new("cc")
        .args(["own.c", "-o", "own"])
        .status()
        .unwrap();
    Command::new("./own").status().unwrap();
    println!("cargo:rustc-env=BUILT=built");
}
