use fastrand::Rng;

use super::elo::score_of;
use super::{Hypothesis, Pairs, Sprt};

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// The expected values are those in the test suite of fastchess, for its logistic model.
#[test]
fn the_ratio_matches_published_values() {
    for (pairs, elos, expected) in [
        ([223, 9863, 21279, 10037, 246], [0.5, 2.5], -3.07),
        ([871, 26175, 55983, 26678, 821], [0.0, 2.0], -4.98),
    ] {
        let test = Sprt::new(elos, 0.05, 0.05).unwrap();
        assert_near(test.log_likelihood_ratio(Pairs(pairs)), expected, 0.01);
        assert_eq!(test.verdict(Pairs(pairs)), Some(Hypothesis::H0));
    }
}

#[test]
fn the_bounds_are_walds() {
    let [lower, upper] = Sprt::new([0.0, 5.0], 0.05, 0.1).unwrap().bounds();
    assert_near(lower, -2.251, 0.001);
    assert_near(upper, 2.890, 0.001);
}

#[test]
fn a_few_equal_pairs_decide_nothing() {
    let test = Sprt::new([0.0, 5.0], 0.05, 0.05).unwrap();
    for pairs in [[0; 5], [0, 0, 20, 0, 0], [0, 0, 0, 0, 20], [20, 0, 0, 0, 0]] {
        assert!(test.log_likelihood_ratio(Pairs(pairs)).abs() < 0.5, "{pairs:?}");
    }
}

#[test]
fn simulated_tests_err_as_rarely_as_promised() {
    let test = Sprt::new([0.0, 50.0], 0.05, 0.05).unwrap();
    let mut rng = Rng::with_seed(1);
    for (elo, truth) in [(0.0, Hypothesis::H0), (50.0, Hypothesis::H1)] {
        // Four coins make a pair with the right mean.
        let mut pair = || (0..4).filter(|_| rng.f64() < score_of(elo)).count();
        let mut verdict = || {
            let mut pairs = Pairs::default();
            loop {
                pairs.0[pair()] += 1;
                if let Some(verdict) = test.verdict(pairs) {
                    return verdict;
                }
            }
        };
        let errors = (0..500).filter(|_| verdict() != truth).count();
        assert!((10..=38).contains(&errors), "{errors} errors in 500 tests");
    }
}

/// The pairs have a mean of 0.55 and a variance of 0.06, so the standard error is 0.024495.
#[test]
fn the_estimate_matches_a_worked_example() {
    let estimate = Pairs([5, 15, 45, 25, 10]).estimate().unwrap();
    assert_near(estimate.elo, 34.86, 0.01);
    assert_near(estimate.low, 1.38, 0.01);
    assert_near(estimate.high, 69.00, 0.01);
    assert_near(estimate.superiority, 0.9794, 0.0001);
}

#[test]
fn pairs_that_ended_alike_leave_doubt() {
    assert_eq!(Pairs::default().estimate(), None);
    let drawn = Pairs([0, 0, 10, 0, 0]).estimate().unwrap();
    assert!(drawn.low < -100.0 && drawn.elo == 0.0 && drawn.high > 100.0);
    // Clopper and Pearson's lower limit for 10 of 10 is a share of 0.6915.
    let won = Pairs([0, 0, 0, 0, 10]).estimate().unwrap();
    assert_near(score_of(won.low), 0.6915, 0.0001);
    assert_eq!((won.elo, won.high), (f64::INFINITY, f64::INFINITY));
}
