mod classics;
mod random;
mod rounds;
mod runs;
mod simulation;
mod splitting;
