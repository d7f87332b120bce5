//! Numbers that may be a little off.

/// As in testlib: a difference of just the tolerance must not fail by the rounding of floats.
const ROUNDING: f64 = 1e-15;
/// Two floats that are this close may be one value, printed in two ways.
const NEAR_MISS: f64 = 1e-2;

pub const TOLERANCE_HINT: &str = "\n  the numbers differ in their last digits; \
    if the statement allows that, set `tolerance` in Cargo.toml, under [package.metadata.judge]";

/// Whether the absolute or the relative difference is within the tolerance.
pub fn is_within(expected: &str, actual: &str, tolerance: f64) -> bool {
    let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    let allowed = (tolerance + ROUNDING) * expected.abs().max(1.0);
    expected.is_finite() && (expected - actual).abs() <= allowed
}

pub fn is_near_miss(expected: &str, actual: &str) -> bool {
    let has_float = is_written_as_float(expected) || is_written_as_float(actual);
    has_float && is_within(expected, actual, NEAR_MISS)
}

pub fn is_written_as_float(number: &str) -> bool {
    number.contains(['.', 'e', 'E'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tolerance_itself_is_within() {
        assert!(is_within("0.500000", "0.500001", 1e-6) && is_within("1e6", "1000001", 1e-6));
        assert!(!is_within("0.500000", "0.5000011", 1e-6));
    }

    #[test]
    fn only_floats_miss_nearly() {
        assert!(is_near_miss("0.333333", "0.33") && is_near_miss("2", "2.0"));
        assert!(!is_near_miss("1000", "1001") && !is_near_miss("0.5", "0.7"));
    }
}
