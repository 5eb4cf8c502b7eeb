//! Reading the tiles and respellings that a user adds to an alphabet.

use thiserror::Error;

use super::text::{composed, is_letter};

/// Something must stay free to write slots, lists of words, and colours with.
const ALWAYS_SYNTAX: [char; 5] = ['_', ':', ',', '[', ']'];

#[derive(Debug, Error)]
pub enum BadRule {
    #[error(
        "--extra-tiles needs tiles between spaces, with none of _ : , [ ] in them, not '{0}'; write --extra-tiles 'ij ch -'"
    )]
    Tiles(String),
    #[error(
        "--respell needs pairs between commas, each with text on both sides of one =, not '{0}'; write --respell ö=oe,ё=е"
    )]
    Respelling(String),
    #[error("--respell gives '{0}' two spellings; keep one, as in --respell ö=oe")]
    TwoSpellings(String),
    #[error("--respell makes '{0}', which is no letter; add --extra-tiles '{0}'")]
    NoLetter(char),
}

fn is_usable(text: &str) -> bool {
    !text.is_empty()
        && !text.contains(|c: char| {
            ALWAYS_SYNTAX.contains(&c) || c.is_control() || c.is_whitespace() || c >= '\u{f0000}'
        })
}

pub fn tiles(typed: &str) -> Result<Vec<String>, BadRule> {
    let tiles: Vec<String> = typed.split_whitespace().map(|tile| composed(tile).into()).collect();
    Some(tiles)
        .filter(|tiles| !tiles.is_empty() && tiles.iter().all(|tile| is_usable(tile)))
        .ok_or_else(|| BadRule::Tiles(typed.into()))
}

pub fn respellings(typed: &str) -> Result<Vec<(String, String)>, BadRule> {
    let pair = |pair: &str| {
        let (from, to) = pair.split_once('=').map(|(from, to)| (from.trim(), to.trim()))?;
        (is_usable(from) && is_usable(to) && !to.contains('='))
            .then(|| (composed(from).into(), composed(to).into()))
    };
    typed.split(',').map(|one| pair(one).ok_or_else(|| BadRule::Respelling(one.into()))).collect()
}

/// `respellings` are in lower case.
pub fn check(respellings: &[(String, String)], tiles: &[String]) -> Result<(), BadRule> {
    for (from, to) in respellings {
        if respellings.iter().any(|(other, its)| other == from && its != to) {
            return Err(BadRule::TwoSpellings(from.clone()));
        } else if let Some(c) =
            to.chars().find(|&c| !is_letter(c) && tiles.iter().all(|tile| !tile.contains(c)))
        {
            return Err(BadRule::NoLetter(c));
        }
    }
    Ok(())
}
