//! The end-to-end tests. They are one program, so that they are linked once and share both cores.

mod audit;
mod census;
mod certs;
mod common;
mod compile;
mod docs;
mod explain;
mod export;
mod formula;
mod games;
mod interruptions;
mod lean;
mod linear;
mod minimise;
mod nim_regular;
mod plot;
mod printed;
mod property_p;
mod readers;
mod refute;
mod saving;
mod schema;
mod solve;
mod stratified;
mod table;
mod tampering;
