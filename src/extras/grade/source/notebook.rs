//! A Jupyter or Colab notebook, as the script that "Run all" would run.

use anyhow::{Context, Result};
use serde_json::Value;

pub fn script(notebook: &str) -> Result<String> {
    let notebook: Value = serde_json::from_str(notebook)?;
    let cells = notebook["cells"].as_array().context("it has no cells")?;
    let mut script = String::new();
    for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
        let code: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        script.extend(code.lines().map(|line| as_python(line) + "\n"));
    }
    Ok(script)
}

/// A line such as `%%time` or `!pip install art` is for the notebook, and is no Python.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    match code.trim_start_matches(['%', '!']) {
        rest if rest == code || !rest.starts_with(char::is_alphabetic) => line.to_owned(),
        "clear" | "cls" => format!("{indent}__import__('os').system('clear')"),
        _ => format!("{indent}pass"),
    }
}
