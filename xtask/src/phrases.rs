//! Gives the TypeScript the catalogue: a constant for each section, so that a script takes only those that it shows,
//! and the type of the keys.

use anyhow::Result;
use xshell::Shell;

pub fn generate(sh: &Shell, file: &str) -> Result<()> {
    let catalogue = sh.read_file("locales/en.ftl")?;
    let mut module = String::new();
    for section in catalogue.split("\n## ").skip(1) {
        let (name, body) = section.split_once('\n').unwrap_or_default();
        let lines: Vec<_> = body.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        module += &format!(
            "export const {} = {};\n",
            name.to_uppercase(),
            serde_json::to_string(&lines.join("\n"))?
        );
    }
    let keys = catalogue
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next());
    module += &format!("export type PhraseKey = '{}';\n", keys.collect::<Vec<_>>().join("' | '"));
    Ok(sh.write_file(file, module)?)
}
