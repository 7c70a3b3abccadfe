//! What a room allows. Times are in milliseconds.

/// Seats in a room, bots included.
pub const PLAYERS: usize = 8;
/// Players and spectators together.
pub const MEMBERS: usize = 32;
/// Of one message from a client.
pub const MESSAGE_BYTES: usize = 16 << 10;
/// From one client, in each [`RATE_WINDOW`].
pub const MESSAGES: u32 = 2000;
/// See [`MESSAGES`].
pub const RATE_WINDOW: u64 = 10_000;
/// A game may have this many inputs, and [`INPUTS_A_SECOND`] more for each second of it.
pub const SPARE_INPUTS: usize = 2000;
/// See [`SPARE_INPUTS`].
pub const INPUTS_A_SECOND: usize = 60;
/// A player whose game is this far behind the room's clock is out of the round.
pub const LAG: u32 = 15_000;
/// A player's clock may be this far ahead of the room's.
pub const LEAD: u32 = 1000;
/// A player must take an attack within this time. It allows for a connection that was down for all of [`LAG`].
pub const ATTACK_DELAY: u32 = LAG + 5000;
/// A round that lasts this long is decided as it stands.
pub const ROUND: u32 = 20 * 60_000;
/// A member who has been away this long is forgotten, and a room with no members is closed.
pub const ABSENCE: u64 = 10 * 60_000;
/// A room in which nobody has done anything for this long is closed.
pub const IDLE: u64 = 30 * 60_000;
