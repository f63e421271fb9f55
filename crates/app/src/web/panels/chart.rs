//! Charts, and tiles drawn small.

use crate::web::dom::Node;

/// The charts' `viewBox` is this wide and high, and is stretched to fit.
const EXTENT: u64 = 1000;

/// The SVG paths of a line through some values, and of a dot on each.
pub struct Paths {
    pub line: String,
    pub dots: String,
}

/// The chart is `top` high. Its line breaks where a value is not known.
pub fn paths(values: &[Option<u64>], top: u64) -> Paths {
    let mut line = String::new();
    let mut dots = String::new();
    let mut command = 'M';
    for (index, &value) in values.iter().enumerate() {
        let Some(value) = value else {
            command = 'M';
            continue;
        };
        let across = (index as u64 * EXTENT).checked_div(values.len() as u64 - 1);
        let across = across.unwrap_or(EXTENT / 2);
        let height = value.min(top).saturating_mul(EXTENT) / top.max(1);
        line += &format!("{command}{across} {}", EXTENT - height);
        dots += &dot(across, height);
        command = 'L';
    }
    Paths { line, dots }
}

/// A line of no length with round caps stays round however the chart is stretched.
pub fn dot(across: u64, height: u64) -> String {
    format!("M{across} {}h0", EXTENT.saturating_sub(height))
}

/// Draws in the `.line` and the `.dots` that `chart` holds.
pub fn draw(values: &[u64], top: u64, chart: &Node) {
    let values: Vec<Option<u64>> = values.iter().copied().map(Some).collect();
    let paths = paths(&values, top);
    chart.find(".line").update("d", &paths.line);
    chart.find(".dots").update("d", &paths.dots);
}

/// Draws in the `.chip` that `holder` holds.
pub fn draw_chip(tile: u64, holder: &Node) {
    let chip = holder.find(".chip");
    chip.update("data-value", &tile.to_string());
    chip.update_text(&tile.to_string());
}
