//! EliteMobs fights: one hit each way, and the whole of one.

mod rules;
