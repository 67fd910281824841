//! The widgets and browser services that every page shares.
