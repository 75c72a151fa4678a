//! Requests to Discord's REST interface.

pub mod gateway;
pub mod rest;
