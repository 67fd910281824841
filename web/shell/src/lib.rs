//! The frame around every page: navigation, lessons and labs.
