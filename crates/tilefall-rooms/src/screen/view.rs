//! A match in words and plain values, for a front end to lay out.

use serde::Serialize;
use tilefall_core::{blocks::Mode, text};
use tilefall_play::{say, settings::LONGEST_NAME, words::Words};

use super::Match;
use crate::{
    ConnectionState, Contest, Round,
    contest::Aim,
    game::Fate,
    limits,
    message::{Identity, Lobby, Member, MemberId, Refusal},
};

/// All but the boards.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MatchView {
    /// What is wrong with the connection, in a sentence.
    pub trouble: Option<String>,
    /// Whether the room is out of reach for good.
    pub is_closed: bool,
    /// Whether the clock is stopped.
    pub is_paused: bool,
    /// Of the next round.
    pub contest: Contest,
    /// Whether this screen may choose it, and seat bots.
    pub is_host: bool,
    /// Whether one more could play.
    pub has_free_seat: bool,
    /// Players first, and then spectators.
    pub members: Vec<MemberView>,
    /// What the next round waits for, in a sentence.
    pub waiting: String,
    /// The one that runs, or the last one.
    pub round: Option<RoundView>,
}

/// What a lobby's fields allow.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LobbyLimits {
    /// In characters.
    pub longest_name: usize,
    /// Levels run from 1 to this.
    pub bot_levels: u32,
}

/// The same in every room.
pub const LOBBY_LIMITS: LobbyLimits =
    LobbyLimits { longest_name: LONGEST_NAME, bot_levels: Mode::VERSUS_LEVELS };

/// One row of the lobby.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct MemberView {
    pub id: u32,
    pub name: String,
    pub is_you: bool,
    pub is_bot: bool,
    pub is_seated: bool,
    pub is_here: bool,
    pub is_ready: bool,
    pub is_reviewing: bool,
    pub wins: u32,
}

/// A round.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoundView {
    /// From 1.
    pub number: u32,
    /// What it is played for.
    pub contest: Contest,
    /// In the order of the boards.
    pub entrants: Vec<EntrantView>,
    /// Who has won, in words, once it is decided.
    pub verdict: Option<String>,
}

/// One player of a round.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EntrantView {
    /// As the lobby has it.
    pub name: String,
    /// Which of this screen's players it is, if any.
    pub player: Option<usize>,
    /// Whether their connection is down.
    pub is_away: bool,
    /// Whether they gave up, or were given up for.
    pub has_left: bool,
    /// Over all rounds.
    pub wins: u32,
    /// From 1, once the round is decided.
    pub place: Option<u8>,
    /// What they achieved, in words, once the round is decided.
    pub result: String,
}

/// A contest as a menu shows it.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct ContestView {
    pub contest: Contest,
    pub is_blocks: bool,
    pub name: String,
    pub aim: String,
}

impl ContestView {
    /// Every contest.
    pub fn all(words: &Words) -> Vec<Self> {
        let view = |&contest: &Contest| {
            let [name, aim] = contest.describe(words);
            Self { contest, is_blocks: contest.is_blocks(), name, aim }
        };
        Contest::ALL.iter().map(view).collect()
    }
}

fn name_of(id: MemberId, identity: &Identity, words: &Words) -> String {
    match identity {
        Identity::Bot(level) => say!(words, "rival", level = *level),
        Identity::Person(name) if name.is_empty() => say!(words, "playerNumber", number = id),
        Identity::Person(name) => name.clone(),
    }
}

/// With a number from the second on, where several have the same name.
fn name_in(lobby: &Lobby, member: &Member, words: &Words) -> String {
    let plain = |member: &Member| name_of(member.id, &member.identity, words);
    let name = plain(member);
    match lobby.members.iter().filter(|other| other.id <= member.id && plain(other) == name).count() {
        1 => name,
        number => format!("{name} ({number})"),
    }
}

fn waiting_of(lobby: &Lobby, own: Option<MemberId>, words: &Words) -> String {
    let players = lobby.members.iter().filter(|member| member.is_awaited());
    let people = players.clone().filter(|member| !member.is_bot());
    let unready: Vec<_> = people.clone().filter(|member| !member.is_ready).collect();
    let is_own_turn = unready.iter().any(|member| Some(member.id) == own);
    match unready[..] {
        _ if players.count() < 2 => say!(words, "roomNeedsPlayers"),
        [_] if is_own_turn && people.count() > 1 => say!(words, "roomWaitsForYou"),
        [_] if is_own_turn => say!(words, "roomOthersReady"),
        _ if is_own_turn => say!(words, "roomWaitsForAll"),
        [one] if one.is_reviewing => say!(words, "roomWaitsForReview", name = name_in(lobby, one, words)),
        [one] => say!(words, "roomWaitsFor", name = name_in(lobby, one, words)),
        _ => say!(words, "roomWaitsForSome", count = unready.len()),
    }
}

fn trouble_of(link: ConnectionState, has_joined: bool, words: &Words) -> Option<String> {
    Some(match link {
        ConnectionState::Joined => return None,
        ConnectionState::Connecting => {
            say!(words, if has_joined { "roomReconnecting" } else { "roomConnecting" })
        }
        ConnectionState::Lost => say!(words, "roomLost"),
        ConnectionState::Refused(refusal) => match refusal {
            Refusal::NoRoom => say!(words, "roomGone"),
            Refusal::TooManyRooms => say!(words, "roomTooMany"),
            Refusal::RoomFull => say!(words, "roomFull", count = limits::MEMBERS),
            Refusal::Idle => say!(words, "roomIdle", minutes = limits::IDLE / 60_000),
            Refusal::Replaced => say!(words, "roomReplaced"),
            Refusal::OtherVersion => say!(words, "roomOtherVersion"),
            Refusal::TooFast => say!(words, "roomTooFast"),
            Refusal::TooLarge | Refusal::Unreadable | Refusal::Illegal => say!(words, "roomIllegal"),
        },
    })
}

fn result_of(round: &Round, entrant: usize, words: &Words) -> String {
    let game = round.game(entrant);
    let progress = match round.contest.aim() {
        _ if round.contest == Contest::Versus => {
            return say!(words, "rowsSentCount", count = game.progress());
        }
        Aim::Blocks(_) => say!(words, "lineCount", count = game.progress()),
        _ => say!(words, "points", score = game.progress()),
    };
    match game.end() {
        Some((time, Fate::Finished)) => text::show_time(time),
        // In a race, this is why they stand below someone who had come less far.
        Some(_) if round.contest.length().is_none() => {
            say!(words, "labelledFigure", label = say!(words, "memberOut"), value = progress)
        }
        _ => progress,
    }
}

impl Match {
    /// As it stands.
    pub fn view(&self) -> MatchView {
        let client = &self.clients[0];
        let (lobby, words) = (client.lobby(), &client.options().words);
        let member = |member: &Member| MemberView {
            id: member.id,
            name: name_in(lobby, member, words),
            is_you: client.member() == Some(member.id),
            is_bot: member.is_bot(),
            is_seated: member.is_seated,
            is_here: member.is_here,
            is_ready: member.is_ready,
            is_reviewing: member.is_reviewing,
            wins: member.wins,
        };
        let mut members: Vec<_> = lobby.members.iter().map(member).collect();
        members.sort_by_key(|member| !member.is_seated);
        MatchView {
            trouble: trouble_of(client.connection(), client.member().is_some(), words),
            is_closed: matches!(client.connection(), ConnectionState::Lost | ConnectionState::Refused(_)),
            is_paused: self.is_paused(),
            contest: lobby.contest,
            is_host: lobby.host().is_some() && lobby.host() == client.member(),
            has_free_seat: members.iter().filter(|member| member.is_seated).count() < limits::PLAYERS,
            round: client.round().map(|round| self.round_view(round, &members, words)),
            members,
            waiting: waiting_of(lobby, client.member(), words),
        }
    }

    fn round_view(&self, round: &Round, members: &[MemberView], words: &Words) -> RoundView {
        let entrants: Vec<_> = (round.entrants.iter().enumerate())
            .map(|(index, entrant)| {
                let member = members.iter().find(|member| member.id == entrant.member);
                let place = round.finish(index).map(|finish| finish.place);
                EntrantView {
                    name: member.map_or_else(
                        || name_of(entrant.member, &entrant.identity, words),
                        |one| one.name.clone(),
                    ),
                    player: self.player_of(index),
                    is_away: member.is_some_and(|member| !member.is_here),
                    has_left: entrant.left_at.is_some(),
                    wins: member.map_or(0, |member| member.wins),
                    place,
                    result: place.map(|_| result_of(round, index, words)).unwrap_or_default(),
                }
            })
            .collect();
        let own_place = entrants.iter().filter(|one| one.player.is_some()).filter_map(|one| one.place).min();
        let verdict = match round.winner().map(|winner| &entrants[winner]) {
            Some(winner) if winner.player.is_some() && self.shared.is_none() => Some(say!(words, "youWon")),
            Some(winner) => Some(say!(words, "roundWonBy", name = winner.name.as_str())),
            None => own_place.or(round.finishes.as_ref().map(|_| 1)).map(|place| match place {
                1 => say!(words, "roundDrawn"),
                _ => say!(words, "badgePlace", place = u32::from(place), players = entrants.len()),
            }),
        };
        RoundView { number: round.number, contest: round.contest, entrants, verdict }
    }

    /// What the round's clock shows: the milliseconds so far, or those that are left of a set time. It is negative
    /// during the countdown. `None` unless a round runs.
    pub fn clock(&self, now: f64) -> Option<f64> {
        let client = &self.clients[0];
        let is_open = matches!(client.connection(), ConnectionState::Joined | ConnectionState::Connecting);
        let round = client.round().filter(|round| round.finishes.is_none() && is_open)?;
        Some(match (client.time(self.time(now)), round.contest.length()) {
            (time @ 0.0.., Some(length)) => (f64::from(length) - time).max(0.0),
            (time, _) => time,
        })
    }
}
