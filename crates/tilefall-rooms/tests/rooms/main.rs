//! Rooms and their clients, on a made-up network and clock.

mod limits;
mod lobby;
mod network;
mod one_screen;
mod protocol;
mod referee;
mod wire;
