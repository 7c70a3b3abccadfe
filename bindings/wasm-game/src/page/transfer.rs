//! Imports and backups.

use serde::Serialize;
use tilefall_app::{Backup, ImportKind, MAX_BACKUP_BYTES, Restored, StoredGame};
use tilefall_core::AnySave;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{thrown, to_js},
    profile::Profile,
};

#[derive(Serialize, Tsify)]
pub struct Imported {
    /// Those that were not stored already.
    added: usize,
    /// The index of each text that is no sound game, and why.
    refused: Vec<(usize, String)>,
}

#[wasm_bindgen(js_name = importKind)]
pub fn import_kind(text: &str) -> Result<Ts<ImportKind>, JsError> {
    Ok(to_js(&ImportKind::of(text).map_err(thrown)?))
}

/// The size past which a file need not even be read.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    MAX_BACKUP_BYTES
}

#[wasm_bindgen]
impl Profile {
    /// The game as it is stored. If storage fails, it can still be played.
    #[wasm_bindgen(js_name = importGame)]
    pub async fn import_game(&self, text: String) -> Result<Ts<StoredGame>, JsError> {
        let (games, saves) = (&self.0.games, [text.parse::<AnySave>().map_err(thrown)?]);
        let stored = games.import(&saves).await.ok().and_then(|(mut stored, _)| stored.pop());
        Ok(to_js(&stored.unwrap_or_else(|| games.as_stored(&saves[0]))))
    }

    #[wasm_bindgen(js_name = importGames)]
    pub async fn import_games(&self, texts: Vec<String>) -> Result<Ts<Imported>, JsError> {
        let (mut saves, mut refused) = (Vec::new(), Vec::new());
        for (index, text) in texts.iter().enumerate() {
            match text.parse::<AnySave>() {
                Ok(save) => saves.push(save),
                Err(error) => refused.push((index, error.to_string())),
            }
        }
        let (_, added) = self.0.games.import(&saves).await.map_err(thrown)?;
        Ok(to_js(&Imported { added, refused }))
    }

    pub async fn backup(&self) -> Result<String, JsError> {
        self.0.backup().await.and_then(|backup| backup.to_text()).map_err(thrown)
    }

    pub async fn restore(&self, text: String) -> Result<Ts<Restored>, JsError> {
        Ok(to_js(&self.0.restore(Backup::read(&text).map_err(thrown)?).await.map_err(thrown)?))
    }

    #[wasm_bindgen(js_name = takeBackupReminder)]
    pub fn take_backup_reminder(&self) -> bool {
        self.0.take_backup_reminder()
    }
}
