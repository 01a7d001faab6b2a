//! Quantities with units, as `value_parser`s.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The most table memory that may be asked for: 1 TB.
const MAX_MEMORY: f64 = (1u64 << 40) as f64;
/// A century, far short of where a clock overflows.
const MAX_SECONDS: f64 = 100.0 * 365.0 * 86_400.0;

/// `100ms`, `1.5s`, `5m`, `2h`; a bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let unit = |name: &str| match name {
        "us" | "µs" => Some(1e-6),
        "ms" => Some(1e-3),
        "" | "s" | "sec" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    let seconds = scaled(text, unit).ok_or("write a time such as 100ms, 2s or 5m")?;
    Ok(Duration::from_secs_f64(seconds.min(MAX_SECONDS)))
}

/// `64MB`, `1.5GB`, in powers of 1024. A bare number could be bytes or megabytes, and is refused.
pub fn size(text: &str) -> Result<usize, String> {
    let unit = |name: &str| match name {
        "b" => Some(1.0),
        "k" | "kb" | "kib" => Some(1024f64),
        "m" | "mb" | "mib" => Some(1024f64.powi(2)),
        "g" | "gb" | "gib" => Some(1024f64.powi(3)),
        "t" | "tb" | "tib" => Some(1024f64.powi(4)),
        _ => None,
    };
    match scaled(text, unit) {
        Some(bytes) if bytes > MAX_MEMORY => Err("the table may take at most 1TB".into()),
        Some(bytes) => Ok(bytes as usize),
        None => Err("write a size with its unit, such as 64MB or 1GB".into()),
    }
}

/// `50000`, `50,000`, `50k`, `2M`, `1G`.
pub fn count(text: &str) -> Result<u64, String> {
    let unit = |name: &str| match name {
        "" => Some(1.0),
        "k" => Some(1e3),
        "m" => Some(1e6),
        "g" => Some(1e9),
        _ => None,
    };
    let count = scaled(&text.replace([',', '_'], ""), unit);
    let whole = count.filter(|count| (count - count.round()).abs() < 1e-3);
    Ok(whole.ok_or("write a whole number such as 50000 or 2M")?.round() as u64)
}

/// `8..12` with both ends included, or `8` alone.
pub fn range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.trim().parse(), high.trim_start_matches('=').trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(low), Ok(high)) => Err(format!("put the smaller number first: {high}..{low}")),
        _ => Err("write a range such as 8..12, or one number".into()),
    }
}

/// A number that is not negative, times the unit that follows it.
fn scaled(text: &str, unit: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let (number, name) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let number = number.trim().parse::<f64>().ok().filter(|n| n.is_finite() && *n >= 0.0)?;
    Some(number * unit(name)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_take_their_units() {
        assert_eq!(duration("100ms"), Ok(Duration::from_millis(100)));
        assert_eq!(duration("1.5M"), Ok(Duration::from_secs(90)));
        assert_eq!(duration("0"), Ok(Duration::ZERO));
        assert_eq!(size("64MB"), Ok(64 << 20));
        assert_eq!(size("0.5 GiB"), Ok(1 << 29));
        assert_eq!(count("1,000"), Ok(1000));
        assert_eq!(count("1.1k"), Ok(1100));
        assert_eq!(count("1e6"), Ok(1_000_000));
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "-1s", "NaN", "inf", "1e999", "2 days", "s"] {
            assert!(duration(text).is_err(), "{text}");
        }
        assert!(size("64").is_err() && size("2TB").is_err() && count("1.5").is_err());
    }
}
