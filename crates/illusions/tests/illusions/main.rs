mod figures;
mod monkey;
mod observer;
mod pyllusion;
mod results;
mod statistics;
mod trials;
