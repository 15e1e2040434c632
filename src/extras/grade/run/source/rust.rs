//! Building a program in Rust, from one file or from a package.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::build::{self, Build, CommandLine, command, failed, here};
use super::language::Language;
use super::tool::Tool;
use super::{crates, files};
use crate::extras::grade::finding::Checked;
use crate::extras::grade::run::runner::Launch;
use crate::extras::grade::run::runner::supplied::CARGO_LIBRARY;

const RUSTC_FLAGS: &str = "--edition=2021 --crate-name=hangman -Awarnings -Cstrip=debuginfo -o";

pub fn build(build: &Build<'_>) -> Checked<CommandLine> {
    build.save(build::as_utf8)?;
    let has_manifest = |folder: &&Path| build.work.join(folder).join("Cargo.toml").is_file();
    if let Some(package) = build.main.path.ancestors().find(has_manifest) {
        return build_package(build, &here(package));
    }
    let program = build.built.join("program");
    let main = here(&build.main.saved_as);
    let rustc = command(&build.tool.real, RUSTC_FLAGS, &[&program, &main]);
    build.run(launch(build, rustc))?;
    build::runnable(program)
}

fn build_package(build: &Build<'_>, package: &Path) -> Checked<CommandLine> {
    let cargo = build.tool.real.with_file_name("cargo");
    let target = build.built.join("target");
    let places: [&dyn AsRef<OsStr>; 5] =
        [&package, &"--root", &build.built, &"--target-dir", &target];
    let install = command(&cargo, "install --quiet --debug --jobs=2 --path", &places);
    let mut install = launch(build, install);
    if build.runner.is_confined {
        install
            .command
            .extend(download_crates(build, &cargo, package)?);
    }
    if build.runner.is_confined && cfg!(target_os = "linux") {
        let library = compile_library(build)?;
        install.variables.push(("LD_PRELOAD", library.into()));
    }
    build.run(install)?;
    let bin = build.built.join("bin");
    match &files::all_in(&bin).map_err(failed)?[..] {
        [program] => Ok(vec![bin.join(program).into()]),
        _ => Err(failed("it is unclear which of its binaries is the program")),
    }
}

/// Returns the options with which cargo finds them.
fn download_crates(build: &Build<'_>, cargo: &Path, package: &Path) -> Checked<CommandLine> {
    let describe = "metadata --no-deps --format-version=1 --manifest-path";
    let metadata = build.compile(command(cargo, describe, &[&package.join("Cargo.toml")]))?;
    let options = crates::download(cargo, &metadata, &build.built.join("vendor"));
    Ok(options.map_err(failed)?.into())
}

/// Gives the path of `CARGO_LIBRARY`, once it is compiled.
fn compile_library(build: &Build<'_>) -> Checked<PathBuf> {
    let source = build.supply("by_copying.c", CARGO_LIBRARY)?;
    let library = source.with_extension("so");
    let cc = Tool::of(Language::C).ok_or_else(|| failed("cc is not on the PATH"))?;
    let compile = command(&cc.real, "-shared -fPIC -o", &[&library, &source]);
    build.run(launch(build, compile))?;
    Ok(library)
}

/// Rust links with the C compiler, so it needs that too.
fn launch(build: &Build<'_>, compiler: CommandLine) -> Launch {
    match Tool::of(Language::C) {
        Some(cc) => build.launch(&[cc, build.tool], compiler),
        None => build.launch(&[build.tool], compiler),
    }
}
