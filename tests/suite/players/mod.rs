//! Loadouts, and the advice that players get.

mod advice;
mod chases;
mod comparisons;
mod drops;
mod formats;
mod route;
mod saved;
mod sheets;
