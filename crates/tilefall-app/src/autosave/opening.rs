//! Which game a front end starts on.

use super::Event;
use crate::{
    About, GameKind, Link, Playable, SavedGames, Storage, StoredGame, playable::for_kind, saved_games::Draft,
};

/// How to find the game.
pub enum Opening<G: Playable> {
    /// The one last played.
    Latest,
    /// The one last played with this link's request, or a new one.
    Resume(Link<G>),
    /// A new one.
    New(G::Request),
    /// One from elsewhere; with a count, a copy of it from after that many moves or pieces.
    Load(Box<G::Save>, Option<u32>),
    /// One of the past games, which goes on under its own id.
    Past(StoredGame),
}

impl<G: Playable> Opening<G> {
    /// The link for new games, and the game with its draft.
    pub(super) fn find<S: Storage>(
        self,
        games: &SavedGames<S>,
        events: &mut Vec<Event>,
    ) -> (Link<G>, G::Save, Draft) {
        let (link, stored) = match self {
            Self::Load(save, count) => {
                let (save, restart_after) = match count {
                    Some(count) => G::take_up(&save, count),
                    None => (*save, None),
                };
                let draft = games.new_draft::<G>(&save, About { link: None, restart_after });
                return (Link::to(G::request_like(&save)), save, draft);
            }
            Self::New(request) => (Some(Link::to(request)), None),
            Self::Past(game) => (None, Some(game)),
            Self::Latest => (None, latest::<G>(games, events, |_| true)),
            Self::Resume(link) if S::HAS_SLOTS => {
                let id = games.in_slot(G::KIND, &link.request.to_string());
                (Some(link), id.and_then(|id| games.get(&id).ok()?))
            }
            Self::Resume(link) => {
                let stored = latest::<G>(games, events, |opening| {
                    slot_of::<G>(opening, G::is_seeded(&link.request)) == link.request.to_string()
                });
                (Some(link), stored)
            }
        };
        let read = |draft: Draft| match draft.game.text.parse::<G::Save>() {
            Ok(save) => Some((save, draft)),
            Err(error) => {
                events.push(Event::Unreadable { game: draft.game, cause: error.to_string() });
                None
            }
        };
        let Some((save, mut draft)) = stored.map(|game| games.take(game)).and_then(read) else {
            let link = link.unwrap_or_else(|| Link::to(G::Request::default()));
            let save = G::start(&link.request, (games.system.fresh_seed)());
            let draft =
                games.new_draft::<G>(&save, About { link: link.origin_of(&save), restart_after: None });
            return (link, save, draft);
        };
        let mut link = link.unwrap_or_else(|| Link::to(G::request_like(&save)));
        // A challenge keeps its result to beat, also when it is reached by a link that has none.
        let origin = draft.game.about.link.as_deref().and_then(|query| Link::<G>::read(query).ok());
        let is_its_own = |origin: &Link<G>| origin.request.to_string() == link.request.to_string();
        if let Some(origin) = origin.filter(|origin| link.target.is_none() && is_its_own(origin)) {
            link = origin;
        }
        draft.game.about.link = link.origin_of(&save).or(draft.game.about.link);
        (link, save, draft)
    }
}

/// The slot that a game would have, were there slots: that of its very setup, or else that of its kind.
fn slot_of<G: Playable>(save: &G::Save, is_seeded: bool) -> String {
    if is_seeded || G::notes(save).daily.is_some() { G::request_of(save) } else { G::request_like(save) }
        .to_string()
}

/// The same for a stored text, where only a given position has a slot of its own. `None` if it cannot be read.
pub(crate) fn usual_slot(kind: GameKind, text: &str) -> Option<String> {
    fn of<G: Playable>(text: &str) -> Option<String> {
        G::opening_of(text).ok().map(|opening| slot_of::<G>(&opening, G::has_given_start(&opening)))
    }
    for_kind!(kind, of(text))
}

/// The latest game whose opening is `wanted`. If the very latest is unreadable, that is told.
fn latest<G: Playable>(
    games: &SavedGames<impl Storage>,
    events: &mut Vec<Event>,
    wanted: impl Fn(&G::Save) -> bool,
) -> Option<StoredGame> {
    for (rank, (_, id)) in games.at_hand(Some(G::KIND)).into_iter().enumerate() {
        let (game, cause) = match games.get(&id) {
            Ok(None) => continue,
            Ok(Some(game)) => match G::opening_of(&game.text) {
                Ok(opening) if wanted(&opening) => return Some(game),
                Ok(_) => continue,
                Err(error) => (game, error.to_string()),
            },
            Err(error) => (StoredGame { id, text: String::new(), about: About::default() }, error.cause),
        };
        events.extend((rank == 0).then_some(Event::Unreadable { game, cause }));
    }
    None
}
