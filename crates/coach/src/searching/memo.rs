//! The transposition table: values of boards that one search has already been through.

/// 2 MB: small enough to stay near the processor, which matters more than a few lost entries.
const INDEX_BITS: u32 = 17;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    search: u16,
    depth: u8,
}

pub struct Memo {
    entries: Vec<Entry>,
    /// Entries from any other search count as empty, which spares clearing them.
    search: u16,
}

impl Memo {
    pub fn new() -> Self {
        Self {
            entries: vec![Entry::default(); 1 << INDEX_BITS],
            search: 0,
        }
    }

    pub fn forget(&mut self) {
        if self.search == u16::MAX {
            *self = Self::new();
        }
        self.search += 1;
    }

    fn index(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize
    }

    /// The board's value, if it has been searched at least that deep.
    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = &self.entries[Self::index(key)];
        (entry.key == key && entry.search == self.search && entry.depth >= depth)
            .then_some(entry.value)
    }

    /// Of two boards that want one place, the one that cost more to search keeps it.
    pub fn set(&mut self, key: u64, depth: u8, value: f32) {
        let entry = &mut self.entries[Self::index(key)];
        if entry.search != self.search || entry.depth <= depth {
            *entry = Entry {
                key,
                value,
                search: self.search,
                depth,
            };
        }
    }
}
