//! The position editor: pick a tile, and tap the cells that should have it. A goal makes it a puzzle.

use super::message::EditorMessage;
use super::modes::puzzle;
use crate::app::context::Context;
use crate::app::panels::panel::Panel;
use crate::session::{Command, GameMeta, Origin, Saved};
use tilecade::Cell;
use tilecade::g2048::{Board, Game, Size, Tile};
use tilecade_words::{Error, Text};

pub struct Editor {
    board: Board,
    brush: Tile,
    goal: String,
    limit: String,
    /// Until the player has changed something, it has nothing to lose.
    is_edited: bool,
}

pub struct EditorScreen {
    pub board: Board,
    pub brush: Tile,
    pub goal: String,
    pub limit: String,
    /// The label of the button that sends [`EditorMessage::Clear`].
    pub clear: Text,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            brush: Tile::TWO,
            goal: String::new(),
            limit: String::new(),
            is_edited: false,
        }
    }

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Returns the position, if it is to be analysed.
    pub fn update(
        &mut self,
        message: EditorMessage,
        cx: &mut Context<Game>,
    ) -> Result<Option<Saved<Game>>, Error> {
        // An error is about the position as it was.
        cx.panels.set_status(None);
        match message {
            EditorMessage::Brush(tile) => self.brush = tile,
            EditorMessage::Paint(cell) => self.paint(cell),
            EditorMessage::Goal(goal) => {
                self.goal = goal;
                self.is_edited = true;
            }
            EditorMessage::Limit(limit) => {
                self.limit = limit;
                self.is_edited = true;
            }
            EditorMessage::Clear if self.is_empty() => {
                self.board = *cx.game().board();
                self.is_edited = !self.goal.is_empty() || !self.limit.is_empty();
            }
            EditorMessage::Clear => self.board = Board::empty(self.board.size()),
            EditorMessage::Analyse => return self.position(cx).map(Some),
            EditorMessage::Play => cx.try_run(Command::Practise(self.game(cx)?))?,
            EditorMessage::Share => cx.open(Panel::share(&self.game(cx)?)),
        }
        Ok(None)
    }

    fn is_empty(&self) -> bool {
        self.board.top_tile().is_none()
    }

    /// A second tap takes the tile away again.
    fn paint(&mut self, cell: Cell) {
        if !self.board.size().cells().any(|known| known == cell) {
            return;
        }
        let is_painted = self.board.get(cell) == Some(self.brush);
        let tile = if is_painted { None } else { Some(self.brush) };
        self.board.set(cell, tile);
        self.is_edited = true;
    }

    /// The position alone, with no goal.
    fn position(&self, cx: &Context<Game>) -> Result<Saved<Game>, Error> {
        let game = Game::from_board(self.board, cx.game().rules().fours, cx.fresh_seed())?;
        let meta = GameMeta {
            origin: Origin::Practice,
            ..GameMeta::default()
        };
        Ok(Saved { meta, game })
    }

    /// The position, as a puzzle if it has a goal or a limit.
    fn game(&self, cx: &Context<Game>) -> Result<Game, Error> {
        let fours = cx.game().rules().fours;
        puzzle::from_editor(self.board, fours, &self.goal, &self.limit, cx.fresh_seed())
    }

    pub fn screen(&self) -> EditorScreen {
        EditorScreen {
            board: self.board,
            brush: self.brush,
            goal: self.goal.clone(),
            limit: self.limit.clone(),
            clear: if self.is_empty() {
                Text::CopyGame
            } else {
                Text::Clear
            },
        }
    }
}
