//! Parts two and three of the course, and the study page.

shell::page_module!(area_searches, area_puzzles, area_grids, area_study, shell::review);
