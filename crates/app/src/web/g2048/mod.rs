//! 2048 in the browser: its view, its own panels, and the line to the coach.

mod celebration;
mod cell_buttons;
mod coach;
mod early_end;
mod exports;
mod marks;
mod modes;
mod panels;
mod small_board;
mod state;
mod table;
mod view;
mod viewer;
