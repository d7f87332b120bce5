//! Numbers that may be a little off.

/// Absolutely or relatively.
pub fn is_within(expected: &str, actual: &str, tolerance: f64) -> bool {
    let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    expected.is_finite() && (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
}

pub fn is_written_as_float(number: &str) -> bool {
    number.contains(['.', 'e', 'E'])
}
