//! A review's chart: the chance of the next top tile, with a mark at each lesson.

use super::scope::Scope;
use tilecade_coach::advice::Grade;
use tilecade_coach::review::Review;

/// The chart is this wide and high.
pub const CHART_EXTENT: u64 = 1000;
const MOST_POINTS: usize = 300;
/// A point stands for a stretch of moves, and looks at no more of them than this. So any game is quick to draw.
const MOST_SAMPLES: usize = 16;

#[derive(Default, PartialEq)]
pub struct Chart {
    /// Each is the worst of its stretch, so that a crisis shows. It is `None` where the chance is not known.
    pub heights: Vec<Option<u64>>,
    pub marks: Vec<Mark>,
}

#[derive(PartialEq)]
pub struct Mark {
    pub grade: Grade,
    pub across: u64,
    pub height: u64,
}

impl Chart {
    pub fn of(review: &Review, scope: Scope) -> Self {
        let moves = scope.moves(review);
        let height = |index: usize| {
            let chance = match review.played(index) {
                _ if scope.goal_made_at(index, review).is_some() => 1.0,
                // The chance that the move left, or a blunder that was got away with would leave no dip.
                Some((_, assessment, _)) if index < moves.end => assessment.chance?,
                _ => review.opinion(index)?.chance?,
            };
            Some((chance * CHART_EXTENT as f32) as u64)
        };
        let stretch = (moves.len() + 1).div_ceil(MOST_POINTS);
        let mut chart = Self::default();
        let gap = stretch.div_ceil(MOST_SAMPLES);
        for point in 0..(moves.len() + 1).div_ceil(stretch) {
            // Counted back from the stretch's end, so that the last point has the game's last position.
            let last = moves.end.min(moves.start + (point + 1) * stretch - 1);
            let samples = (0..stretch / gap).filter_map(|sample| height(last - sample * gap));
            chart.heights.push(samples.min());
        }
        let lessons = scope
            .report(review)
            .map_or(&[][..], |report| &report.lessons);
        for &index in lessons {
            if let Some((_, assessment, _)) = review.played(index) {
                chart.marks.push(Mark {
                    grade: assessment.grade(),
                    across: (index - moves.start) as u64 * CHART_EXTENT / moves.len() as u64,
                    height: height(index).unwrap_or(CHART_EXTENT / 2),
                });
            }
        }
        chart
    }
}
