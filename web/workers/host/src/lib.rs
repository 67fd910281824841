//! Runs a service inside a web worker.
