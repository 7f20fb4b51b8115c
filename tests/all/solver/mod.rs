mod against_shakmaty;
mod against_slow;
mod examples;
mod slow;
mod symmetry;
