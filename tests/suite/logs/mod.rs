//! `/audit` of a server's log.
