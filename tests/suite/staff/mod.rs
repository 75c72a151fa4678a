//! A server's files: importing, auditing and tuning.

mod files;
mod tuning;
mod uploads;
