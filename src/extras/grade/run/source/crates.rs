//! Downloading the crates that a Rust package needs, since its build has no network.
//!
//! The download is not confined, so cargo is never shown the student's files, which could
//! send it to any address. It gets a package of our own that needs the same crates.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::extras::grade::run::runner::scratch_folder;

/// Puts into `vendor` the crates.io crates that `cargo metadata` has named. Returns the
/// options with which cargo takes them from there.
pub fn download(cargo: &Path, metadata: &str, vendor: &Path) -> Result<[OsString; 3]> {
    let options = [
        "--offline".into(),
        "--config=source.crates-io.replace-with='vendor'".into(),
        format!("--config=source.vendor.directory={vendor:?}").into(),
    ];
    fs::create_dir(vendor)?;
    let needs = dependencies(metadata).context("cargo did not describe the package")?;
    if needs.is_empty() {
        return Ok(options);
    }
    let package = scratch_folder()?;
    let manifest = "[package]\nname = 'needs'\nversion = '0.0.0'\nresolver = '2'\n\
        [lib]\npath = 'none.rs'\n[workspace]\n[dependencies]\n";
    fs::write(
        package.path().join("Cargo.toml"),
        format!("{manifest}{needs}"),
    )?;

    let mut command = Command::new(cargo);
    command.args(["vendor", "--quiet", "--respect-source-config"]);
    // The teacher's settings may name a mirror or a proxy. Her cache is not used.
    if let Some(settings) = teachers_settings() {
        command.arg("--config").arg(settings);
    }
    command.arg(vendor).current_dir(&package);
    let output = command.env("CARGO_HOME", package.path()).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    match said.lines().find(|line| line.starts_with("error")) {
        Some(error) => bail!("its crates could not be downloaded ({error})"),
        None => Ok(options),
    }
}

fn teachers_settings() -> Option<PathBuf> {
    let home = match env::var_os("CARGO_HOME") {
        Some(home) => PathBuf::from(home),
        None => env::home_dir()?.join(".cargo"),
    };
    Some(home.join("config.toml")).filter(|settings| settings.is_file())
}

/// As lines of a manifest. JSON's strings and lists are also TOML's.
fn dependencies(metadata: &str) -> Option<String> {
    let json = metadata.lines().find(|line| line.starts_with('{'))?;
    let metadata: Value = serde_json::from_str(json).ok()?;
    let mut lines = Vec::new();
    for package in metadata["packages"].as_array()? {
        for dependency in package["dependencies"].as_array()? {
            let source = dependency["source"].as_str().unwrap_or_default();
            if source.starts_with("registry") {
                lines.push(format!(
                    "d{} = {{ package = {}, version = {}, features = {} }}\n",
                    lines.len(),
                    dependency["name"],
                    dependency["req"],
                    dependency["features"]
                ));
            }
        }
    }
    Some(lines.concat())
}
