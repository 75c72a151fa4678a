//! The wording of a whole fight, which several commands share.
