//! Candidates and the line techniques that the digit genres share.
