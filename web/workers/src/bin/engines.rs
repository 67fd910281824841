//! The long searches of parts two and three.

worker_host::worker_module!(coins::Cashier, counter::ScalarCounter, cube::CubeService, sudoku::SudokuService);
