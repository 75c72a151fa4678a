//! Reads the lines that `/em debug` writes to a server's log.
