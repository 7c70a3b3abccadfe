//! Whether a player that depends on tables can play, for `hint` and `simulate` alike.

use anyhow::{Result, bail, ensure};
use tilefall_ai::merge::{FORMATIONS, Strong};
use tilefall_core::merge::{FourChance, Size};

use super::exact;
use crate::{games::coach, io::output::remark};

pub fn of_max(size: Size, odds: FourChance, depth: Option<u32>) -> Result<()> {
    ensure!(Strong::plays(size), "the max player needs 4x4; the quick one plays {size}");
    of_any_table(odds, depth)?;
    let lacking: Vec<_> = coach::tables()?.lacking().iter().map(|formation| formation.name).collect();
    if let Some(trouble) = coach::trouble() {
        bail!("the max player needs its tables: {trouble}");
    }
    ensure!(lacking.len() < FORMATIONS.len(), "the max player needs its tables; run `tilefall 2048 tables`");
    // An earlier release made fewer tables, and those still serve.
    if !lacking.is_empty() {
        let names = lacking.join(", ");
        remark(&format!("warning: the max player is weaker without {names}; run `tilefall 2048 tables`"));
    }
    Ok(())
}

pub fn of_exact(size: Size, odds: FourChance, depth: Option<u32>) -> Result<()> {
    exact::puzzle(size)?;
    of_any_table(odds, depth)?;
    let unsolved = || format!("{size} is not solved; run `tilefall 2048 exact --size {size}`");
    ensure!(coach::tables()?.has(size), coach::trouble().unwrap_or_else(unsolved));
    Ok(())
}

fn of_any_table(odds: FourChance, depth: Option<u32>) -> Result<()> {
    ensure!(depth.is_none(), "a player with tables takes no --depth");
    ensure!(odds == FourChance::default(), "tables hold only for the usual odds of a 4");
    Ok(())
}
