//! A boss's powers, in an answer.
