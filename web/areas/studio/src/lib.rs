//! The workspace, and the labs that edit Smalltalk.
