//! Tests of the poker library through its public interface.

mod against_oracle;
mod corrections;
mod endgame;
mod equity;
mod icm;
mod lines;
mod lookahead;
mod ranges;
mod references;
mod rules;
mod sharpness;
mod simple;
mod solver;
mod tables;
mod tournaments;
mod tree_rules;
mod tree_solver;
