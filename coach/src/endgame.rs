//! Exact play for the tightest stretch of a 4×4 game, where a search cannot see far enough.
//!
//! With seven large tiles held still, the other nine cells have only a few million positions. The
//! best chance of building the next large tile there is worked out for all of them, as they are
//! needed. Large tiles all count alike, so one table serves at every scale.

use crate::bitboard::Bitboards;
use crate::search::Space;

/// With fewer, there are too many positions.
const LEAST_LARGE_TILES: usize = 7;
/// The ranks that a table can build, hardest first.
const GOALS: [u64; 2] = [7, 6];
/// What every large tile becomes. The bitboard never merges this rank.
const LARGE: u64 = 15;
/// Every rank from 8 up has this bit.
const HIGH_BITS: u64 = 0x8888_8888_8888_8888;

/// 64 MB, taken on first use.
const INDEX_BITS: u32 = 23;
const CAPACITY: usize = 1 << INDEX_BITS;
/// An entry is 48 bits of its board's hash, then its chance in 16 bits.
const CERTAIN: f32 = u16::MAX as f32;

/// The table has more to work out than it was given time for. What it has done is kept.
pub struct Unfinished;

/// The task that a board sets.
struct Formation {
    /// The board, with its large tiles made alike.
    board: u64,
    goal: u64,
    /// One bit in each cell beside the smallest large tile, where the new one must end up.
    targets: u64,
}

fn rank(board: u64, cell: u32) -> u64 {
    board >> (4 * cell) & 15
}

impl Formation {
    fn of(board: u64) -> Option<Self> {
        let large = |goal| (0..16).filter(move |&cell| rank(board, cell) >= goal);
        let goal = GOALS.into_iter().find(|&goal| large(goal).count() >= LEAST_LARGE_TILES)?;
        let ranks = large(goal).fold(0u32, |ranks, cell| ranks | 1 << rank(board, cell));
        // Two equal large tiles should merge, which is the search's business.
        if ranks.count_ones() as usize != large(goal).count() {
            return None;
        }
        let last = large(goal).min_by_key(|&cell| rank(board, cell))?;
        let is_beside = |cell: &u32| (cell / 4).abs_diff(last / 4) + (cell % 4).abs_diff(last % 4) == 1;
        let targets =
            (0..16).filter(is_beside).filter(|&cell| rank(board, cell) < goal).map(|cell| 1 << (4 * cell)).sum();
        // Merging into the last tile is no help if the next one up is out of its reach.
        let next = large(goal).find(|&cell| rank(board, cell) == rank(board, last) + 1);
        if next.is_some_and(|next| !is_beside(&next)) {
            return None;
        }
        let board = large(goal).fold(board, |board, cell| board | LARGE << (4 * cell));
        (targets != 0).then_some(Self { board, goal, targets })
    }
}

#[derive(Default)]
pub struct Endgame {
    entries: Vec<u64>,
    filled: usize,
    /// The last formation asked about: its salt and its large tiles.
    latest: (u64, u64),
}

struct Solver<'a> {
    endgame: &'a mut Endgame,
    bitboards: &'a Bitboards,
    formation: Formation,
    chance_of_four: f32,
    /// Keeps one formation's entries apart from another's.
    salt: u64,
    /// The count of entries at which this call's time is up.
    stop_at: usize,
}

impl Endgame {
    /// Each move's chance of success, or `None` for one that is blocked or shifts a large tile.
    /// All are `None` if the board has no formation. It adds at most `work` positions to the table.
    pub fn chances(
        &mut self,
        bitboards: &Bitboards,
        board: u64,
        chance_of_four: f32,
        work: usize,
    ) -> Result<[Option<f32>; 4], Unfinished> {
        let Some(formation) = Formation::of(board) else { return Ok([None; 4]) };
        let salt = mix(formation.targets ^ formation.goal << 1) ^ mix(chance_of_four.to_bits().into());
        let identity = (salt, formation.board & HIGH_BITS);
        // The largest formations take about half of the table.
        if self.entries.is_empty()
            || std::mem::replace(&mut self.latest, identity) != identity && self.filled > CAPACITY / 3
        {
            self.entries.clear();
            self.entries.resize(CAPACITY, 0);
            self.filled = 0;
        }
        if self.filled + work > CAPACITY * 19 / 20 {
            return Ok([None; 4]);
        }
        let (alike, stop_at) = (formation.board, self.filled + work);
        Solver { endgame: self, bitboards, formation, chance_of_four, salt, stop_at }.before_slide(alike)
    }
}

fn mix(bits: u64) -> u64 {
    let product = (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl Solver<'_> {
    fn before_slide(&mut self, board: u64) -> Result<[Option<f32>; 4], Unfinished> {
        let mut chances = [None; 4];
        for (chance, slid) in chances.iter_mut().zip(self.bitboards.upright_slides(board)) {
            if let Some(slid) = slid.filter(|slid| (slid ^ board) & HIGH_BITS == 0) {
                *chance = Some(self.after_slide(slid)?);
            }
        }
        Ok(chances)
    }

    fn after_slide(&mut self, board: u64) -> Result<f32, Unfinished> {
        let built = self.bitboards.empty_cells(board ^ (self.formation.goal * (HIGH_BITS >> 3)));
        if built != 0 {
            return Ok(f32::from(built & self.formation.targets != 0));
        }
        let hash = mix(board ^ self.salt);
        let mut entry = self.endgame.entries[self.place(hash)];
        if entry == 0 {
            if self.endgame.filled >= self.stop_at {
                return Err(Unfinished);
            }
            entry = hash << 16 | (self.mean_over_spawns(board)? * CERTAIN + 0.5) as u64;
            // Working it out may have filled the place that was free.
            let place = self.place(hash);
            self.endgame.entries[place] = entry;
            self.endgame.filled += 1;
        }
        Ok(f32::from(entry as u16) / CERTAIN)
    }

    fn mean_over_spawns(&mut self, board: u64) -> Result<f32, Unfinished> {
        let mut empty = self.bitboards.empty_cells(board);
        let (count, mut total) = (empty.count_ones(), 0.0);
        while empty != 0 {
            let cell = empty.trailing_zeros();
            empty &= empty - 1;
            for (rank, chance) in [(1, 1.0 - self.chance_of_four), (2, self.chance_of_four)] {
                let replies = self.before_slide(self.bitboards.with_tile(board, cell, rank))?;
                total += chance
                    * replies.into_iter().flatten().fold(0.0, |best, reply| if reply > best { reply } else { best });
            }
        }
        Ok(total / count as f32)
    }

    /// Where that hash's entry is, or else the free place where it belongs.
    fn place(&self, hash: u64) -> usize {
        let mut place = (hash >> (64 - INDEX_BITS)) as usize;
        while self.endgame.entries[place] != 0 && (self.endgame.entries[place] ^ hash << 16) >> 16 != 0 {
            place = (place + 1) % CAPACITY;
        }
        place
    }
}
