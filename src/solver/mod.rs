//! The search for answers.
