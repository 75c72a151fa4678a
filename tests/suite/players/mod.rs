//! Loadouts, and the advice that players get.

mod advice;
mod formats;
mod saved;
