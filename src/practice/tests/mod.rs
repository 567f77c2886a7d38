mod rounds;
mod runs;
mod simulation;
