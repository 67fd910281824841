//! The first module: the home page, and the units of chapter 15 that need no interpreter.

shell::page_module!(area_chapter);
