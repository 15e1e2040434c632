//! A Jupyter or Colab notebook, as the script that "Run all" would run.

use serde_json::Value;

pub fn script(notebook: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(notebook).ok()?;
    let cells = notebook["cells"].as_array()?;
    let mut script = String::new();
    for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
        let code: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        let start = script.len();
        for line in code.lines() {
            if ends_in_a_string(&script[start..]) {
                script += line;
            } else {
                script += &as_python(line);
            }
            script.push('\n');
        }
    }
    Some(script)
}

/// In a string of several lines, `%d left` is only text.
fn ends_in_a_string(code: &str) -> bool {
    let is_open = |quotes: &&str| code.matches(quotes).count() % 2 == 1;
    ["\"\"\"", "'''"].iter().any(is_open)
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
