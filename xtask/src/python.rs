//! The chores of the Python package, in a virtual environment under `target`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use which::which;
use xshell::{Shell, cmd};

use crate::tools;

const ENVIRONMENT: &str = "target/python";
const REQUIREMENTS: &str = "bindings/python/requirements-dev.txt";

/// Makes a virtual environment, and gives its interpreter.
fn make_environment(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        // On Windows, `python3` is often only a link to the Store.
        let system = which(if cfg!(windows) { "python" } else { "python3" }).or_else(|_| which("python"));
        let system = system.context("Python was not found: install Python 3.11 or later")?;
        cmd!(sh, "{system} -m venv {folder}").run()?;
    }
    Ok(python)
}

fn with_tools(sh: &Shell) -> Result<PathBuf> {
    let python = make_environment(sh, &sh.current_dir().join(ENVIRONMENT))?;
    cmd!(sh, "{python} -m pip install --quiet --requirement {REQUIREMENTS}").run()?;
    Ok(python)
}

pub fn format(sh: &Shell) -> Result<()> {
    let python = with_tools(sh)?;
    cmd!(sh, "{python} -m ruff check --quiet --select I --fix").run()?;
    Ok(cmd!(sh, "{python} -m ruff format").run()?)
}

pub fn check(sh: &Shell) -> Result<()> {
    let python = with_tools(sh)?;
    cmd!(sh, "{python} -m ruff format --check").run()?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m pip install --quiet .").run()?;
    cmd!(sh, "{python} -m mypy").run()?;
    cmd!(sh, "{python} -m mypy.stubtest tilefall._native").env("MYPY_CACHE_DIR", "target/mypy").run()?;
    tools::build_program(sh)?;
    Ok(cmd!(sh, "{python} -m pytest --quiet").run()?)
}

/// Installs the package outside the checkout, and plays with it: from a wheel that is built from the sdist, and from
/// the last commit.
pub fn installs(sh: &Shell) -> Result<()> {
    const PLAY: &str = "import gymnasium, importlib.metadata, tilefall
assert {'LICENSE-APACHE', 'LICENSE-MIT', 'NOTICES'} <= {file.name for file in importlib.metadata.files('tilefall')}
assert gymnasium.make('tilefall/2048-v0').reset(seed=1)[0].shape == (4, 4)
assert tilefall.Blocks(1).hint().best.kind in 'IOTSZJL'
print(tilefall.__file__, 'works.')";
    let (root, outside) = (sh.current_dir(), sh.create_temp_dir()?);
    let _place = sh.push_dir(outside.path());
    let python = make_environment(sh, &outside.path().join("environment"))?;
    cmd!(sh, "{python} -m pip install --quiet build").run()?;
    cmd!(sh, "{python} -m build --outdir packages {root}").run()?;
    let is_wheel = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "whl");
    let wheel = sh.read_dir("packages")?.into_iter().find(is_wheel).context("no wheel was built")?;
    for source in [wheel.display().to_string(), format!("git+file://{}", root.display())] {
        cmd!(sh, "{python} -m pip install --quiet {source}").run()?;
        cmd!(sh, "{python} -c {PLAY}").quiet().run()?;
        cmd!(sh, "{python} -m pip uninstall --quiet --yes tilefall").run()?;
    }
    Ok(())
}
