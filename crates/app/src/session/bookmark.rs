//! Where the player left off.

use super::Slot;

pub struct Bookmark {
    /// The attributes that it was made under. It holds only until they change.
    pub signature: u64,
    /// The name of the rules of the player's own game.
    pub home: String,
    pub slot: Slot,
    /// A tab's own bookmark names its game too, since another tab may take the slot.
    pub id: Option<u64>,
}

impl Bookmark {
    pub fn write(&self) -> String {
        let id = self.id.map(|id| format!("|{id}")).unwrap_or_default();
        format!("{}|{}|{}{id}", self.signature, self.home, self.slot.name())
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('|');
        let signature = fields.next()?.parse().ok()?;
        let home = fields.next()?;
        let slot = Slot::from_name(fields.next().unwrap_or(home));
        Some(Self {
            signature,
            home: home.to_owned(),
            slot,
            id: fields.next().and_then(|id| id.parse().ok()),
        })
    }
}
