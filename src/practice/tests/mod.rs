mod classics;
mod rounds;
mod runs;
mod simulation;
