//! The message for each of the cores' errors, which has the same name as its cause.

use crate::Text;
use tilecade::Cause;

macro_rules! same_names {
    ($($name:ident)+) => {
        impl From<Cause> for Text {
            fn from(cause: Cause) -> Self {
                match cause {
                    $(Cause::$name => Self::$name,)+
                    // A test fails if a cause is missing from the list.
                    _ => Self::Damaged,
                }
            }
        }
    };
}

same_names! {
    BadChoice BadDirection BadField BadFours BadGoal BadJson BadNumber BadPowerUp BadSize BadSpawn
    BadSpeed BadTile BadTurn BinaryVrs BlockedMove CodeLength CodeLetter CodeMisfit Damaged
    EmptyBoard EmptyInput GoalOnBoard IsSnake MissingRow NewerMode NewerVersion NoRoomForFruit
    NoRoomForObstacles NoRoomForSteady NotARecord NotARow OriginalField OtherBoard OtherRules
    PastTheEnd RaggedPicture RuleOrGaps TooLarge TooManyMoves TwoBoards TwoLinks TwoSizes
    UnknownFile UnknownFormat UnmarkedGaps UnusedOption ValuesOrCode VrsCut VrsForeign VrsHeader
    VrsLetter VrsOpening VrsPosition VrsPowerUps
}
