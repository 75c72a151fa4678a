//! Requests to Discord's REST interface.

pub mod rest;
