mod classics;
mod lessons;
mod random;
mod rounds;
mod runs;
mod simulation;
mod splitting;
