//! Building a program in C or C++.

use std::path::Path;
use std::{fs, io};

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::build::{self, Build, CommandLine, command, failed, here};
use super::language::{Language, is_c_source, is_header};
use super::{code, files};
use crate::extras::grade::finding::Checked;
use crate::extras::grade::run::runner::supplied::C_STARTUP;

/// What older compilers allow by default, and so many a student's does: a global that is
/// defined in a header, a function that is not declared, and a pointer of the wrong type.
const LENIENT_C: &str = "-fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types";
/// The newest first. A compiler knows a standard by a letter until it is final.
const CPP_STANDARDS: [&str; 4] = [
    "-std=gnu++2c",
    "-std=gnu++2b",
    "-std=gnu++2a",
    "-std=gnu++1z",
];

pub fn build_c(build: &Build<'_>) -> Checked<CommandLine> {
    // C23, the default of the newest compilers, forbids a program to define its own `bool`.
    compile_either_way(build, LENIENT_C, &format!("{LENIENT_C} -std=gnu11"))
}

pub fn build_cpp(build: &Build<'_>) -> Checked<CommandLine> {
    let is_known = |flag: &&str| build.tool.answer(&[flag, "-E", "-xc++", "-"]).is_some();
    let newest = CPP_STANDARDS.into_iter().find(is_known).unwrap_or_default();
    // A new standard forbids some old programs, such as one with `cin >> pointer`.
    compile_either_way(build, newest, "")
}

/// If both fail, the error is that of the `usual` flags.
fn compile_either_way(build: &Build<'_>, usual: &str, older: &str) -> Checked<CommandLine> {
    let inputs = inputs(build)?;
    let program = build.built.join("program");
    let compile = |flags: &str| {
        let cc = command(&build.tool.real, &format!("{flags} -w -o"), &[&program]);
        build.compile([cc, inputs.clone()].concat())
    };
    if let Err(error) = compile(usual)
        && compile(older).is_err()
    {
        return Err(error);
    }
    build::runnable(program)
}

/// Saves the source, and gives the compiler's arguments that name it.
fn inputs(build: &Build<'_>) -> Checked<CommandLine> {
    let paths = files::all_in(build.work).map_err(failed)?;
    for path in &paths {
        if is_c_source(path) || is_header(path) {
            make_readable_to_compiler(&build.work.join(path)).map_err(failed)?;
        }
    }
    let mut inputs = build.save(|file| build.bytes_of(file))?;
    inputs.push(build.supply("startup.c", C_STARTUP)?.into());
    for header in paths.iter().filter(|path| is_header(path)) {
        inputs.push("-idirafter".into());
        inputs.push(here(header).with_file_name("").into());
    }
    inputs.push("-lm".into());
    Ok(inputs)
}

/// A file in a code page stays as it is, because in UTF-8 an 'é' would no longer fit a `char`.
/// But a compiler takes no UTF-16, and a wide string such as L"é" only in UTF-8.
fn make_readable_to_compiler(path: &Path) -> io::Result<()> {
    let Ok((text, encoding)) = files::text_of(path) else {
        return Ok(());
    };
    // With its strings blanked, only the L is left of a wide one.
    let bare = code::bare(&text, Language::C);
    let has_wide_string =
        code::places_of(&bare, "L").any(|at| text[at + 1..].starts_with(['"', '\'']));
    if encoding == UTF_16LE || encoding == UTF_16BE || has_wide_string {
        fs::write(path, text)?;
    }
    Ok(())
}
