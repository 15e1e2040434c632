//! Starting a program in Python or JavaScript, which needs no compiler.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::build::{self, Build, CommandLine, command, failed, here};
use super::language::has_ending;
use super::source_file::SourceFile;
use super::tool::{self, Tool};
use crate::extras::grade::finding::Checked;
use crate::extras::grade::run::runner::{Runner, errand};

const SYNTAX_ERRORS: [&str; 3] = ["\nSyntaxError", "\nIndentationError", "\nTabError"];

pub fn python(build: &Build<'_>) -> Checked<CommandLine> {
    build.save(|file| python_source(build, file))?;
    speed_up_python(build.tool, build.runner);
    start(build, "")
}

pub fn javascript(build: &Build<'_>) -> Checked<CommandLine> {
    build.save(build::as_utf8)?;
    // Node would keep a timer for tidying its memory, which looks like a pause.
    start(build, "--no-memory-reducer")
}

pub fn speed_up_python(python: &Tool, runner: &Runner) {
    let do_nothing = command(&python.real, "-c pass", &[]);
    let launch = tool::launch_with(&[python], do_nothing, PathBuf::new());
    errand::compile_supplied_modules(runner, launch);
}

pub fn is_syntax_error(reply: &str) -> bool {
    SYNTAX_ERRORS.iter().any(|error| reply.contains(error))
}

/// Whether `file` defines this function, outside any class.
pub fn defines(file: &SourceFile, function: &str) -> bool {
    let starts = [format!("def {function}("), format!("function {function}(")];
    let mut lines = file.code.lines();
    lines.any(|line| starts.iter().any(|start| line.starts_with(start)))
}

pub fn add_call(script: &Path, function: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(script)?;
    write!(file, "\n{function}()\n")
}

fn start(build: &Build<'_>, flags: &str) -> Checked<CommandLine> {
    let folder = build.main.working_folder();
    let script = build.main.saved_as.strip_prefix(folder).map_err(failed)?;
    Ok(command(&build.tool.real, flags, &[&here(script)]))
}

/// A file that declares its code page stays as it is, since Python knows more of them than
/// we do. Any other becomes UTF-8, and loses a declaration that would then be false.
fn python_source(build: &Build<'_>, file: &SourceFile) -> Checked<Vec<u8>> {
    let Some(declaration) = coding_line(&file.text) else {
        return build::as_utf8(file);
    };
    let is_in_a_code_page = file.encoding.output_encoding() != UTF_8;
    let says_unicode = declaration.to_lowercase().contains("utf");
    if is_in_a_code_page && !says_unicode && !has_ending(&file.path, "ipynb") {
        return build.bytes_of(file);
    }
    Ok(file.text.replacen(declaration, "#", 1).into_bytes())
}

/// Such as `# -*- coding: cp1252 -*-`. Python looks for it on the first two lines.
fn coding_line(text: &str) -> Option<&str> {
    text.split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .take(2)
        .find(|line| {
            let declares = line.contains("coding:") || line.contains("coding=");
            declares && line.trim_start().starts_with('#')
        })
}
