//! Checks the hits of a server's log against the formulas.
