//! How sure a measured figure is.

/// The normal distribution's bound for 95%.
const Z: f64 = 1.96;

/// A measured figure, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// As measured.
    pub value: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

impl Estimate {
    /// The share of `tries` that succeeded, with its Wilson interval.
    pub fn of_rate(successes: u64, tries: u64) -> Self {
        let count = tries.max(1) as f64;
        let value = successes.min(tries) as f64 / count;
        let spread = Z * (value * (1.0 - value) / count + Z * Z / (4.0 * count * count)).sqrt();
        let [low, high] = [-spread, spread]
            .map(|side| ((value + Z * Z / (2.0 * count) + side) / (1.0 + Z * Z / count)).clamp(0.0, 1.0));
        // Rounding can leave an end just inside a share of 0 or 1.
        Self { value, low: low.min(value), high: high.max(value) }
    }
}

/// Running totals of a figure that each game gives, such as its score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    /// Takes in one game's figure.
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// The mean, with its interval by Student's t. With fewer than two figures, the interval is the mean alone.
    pub fn mean(&self) -> Estimate {
        let (count, freedom) = (self.count.max(1.0), (self.count - 1.0).max(1.0));
        let value = self.sum / count;
        let variance = (self.squares - count * value * value).max(0.0) / freedom;
        let margin = student_t(freedom) * (variance / count).sqrt();
        Estimate { value, low: value - margin, high: value + margin }
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}

/// The bound for 95% with so many degrees of `freedom`. From five on, Fisher's series is within 1%.
fn student_t(freedom: f64) -> f64 {
    let first = (Z.powi(3) + Z) / 4.0;
    let second = (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0;
    let series = Z + first / freedom + second / (freedom * freedom);
    [12.706, 4.303, 3.182, 2.776].get(freedom as usize - 1).copied().unwrap_or(series)
}

#[test]
fn intervals_are_those_of_the_textbook() {
    let rate = Estimate::of_rate(80, 100);
    assert_eq!(format!("{:.3} {:.3}", rate.low, rate.high), "0.711 0.867");
    assert_eq!([Estimate::of_rate(0, 11).low, Estimate::of_rate(100, 100).high], [0.0, 1.0]);
    let mean = [2.0, 4.0, 6.0].into_iter().collect::<Sample>().mean();
    assert_eq!(format!("{} {:.2}", mean.value, mean.high), "4 8.97");
    for (freedom, bound) in [(5.0, 2.571), (10.0, 2.228), (100.0, 1.984)] {
        assert!((student_t(freedom) / bound - 1.0).abs() < 0.01);
    }
}
