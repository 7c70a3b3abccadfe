//! Telling when two texts are one game, which was played on elsewhere.

use std::collections::BTreeMap;

use tilefall_play::{blocks, merge};

use crate::Playable;

/// How a game from elsewhere stands to those that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    /// It is none of them.
    New,
    /// One of them is this game, as far on or further.
    Known,
    /// It is the one with this index, played on.
    Ahead(usize),
}

/// For each of `theirs`. No two are the same one of `own`.
pub(crate) fn compare(own: &[&str], theirs: &[&str]) -> Vec<Version> {
    let mut copies = BTreeMap::<&str, Vec<usize>>::new();
    own.iter().enumerate().for_each(|(index, text)| copies.entry(text).or_default().push(index));
    let mut is_taken = vec![false; own.len()];
    let same = |text: &&str| match copies.get_mut(*text).and_then(Vec::pop) {
        Some(index) => {
            is_taken[index] = true;
            Version::Known
        }
        None => Version::New,
    };
    let mut versions: Vec<_> = theirs.iter().map(same).collect();
    find_continued::<merge::Session>(own, theirs, &mut versions, &mut is_taken);
    find_continued::<blocks::Session>(own, theirs, &mut versions, &mut is_taken);
    versions
}

/// Only games with the same opening are played through.
fn find_continued<G: Playable>(
    own: &[&str],
    theirs: &[&str],
    versions: &mut [Version],
    is_taken: &mut [bool],
) {
    let by_opening = |texts: &[&str], is_wanted: &dyn Fn(usize) -> bool| {
        let mut groups = BTreeMap::<String, Vec<usize>>::new();
        for (index, text) in texts.iter().enumerate().filter(|&(index, _)| is_wanted(index)) {
            let Ok(opening) = G::opening_of(text) else { continue };
            groups.entry(G::request_of(&opening).to_string()).or_default().push(index);
        }
        groups
    };
    let saves = |texts: &[&str], indices: &[usize]| -> Vec<(usize, G::Save)> {
        indices.iter().filter_map(|&index| Some((index, texts[index].parse().ok()?))).collect()
    };
    let own_groups = by_opening(own, &|_| true);
    for (opening, indices) in by_opening(theirs, &|index| versions[index] == Version::New) {
        let Some(own) = own_groups.get(&opening).map(|indices| saves(own, indices)) else { continue };
        for (index, save) in saves(theirs, &indices) {
            if own.iter().any(|(_, other)| continues::<G>(other, &save)) {
                versions[index] = Version::Known;
            } else if let Some(&(place, _)) =
                own.iter().find(|(place, other)| !is_taken[*place] && continues::<G>(&save, other))
            {
                (versions[index], is_taken[place]) = (Version::Ahead(place), true);
            }
        }
    }
}

/// A second try at the same game, or a copy that was taken back, may begin alike too. Its time or its help tells it apart.
fn continues<G: Playable>(later: &G::Save, earlier: &G::Save) -> bool {
    let (now, then) = (G::notes(later), G::notes(earlier));
    G::extends(later, earlier)
        && now.played >= then.played
        && now.help.undo >= then.help.undo
        && now.help.hint >= then.help.hint
}
