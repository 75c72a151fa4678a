//! What is wrong with a server's bosses.
