//! The picture of the losses over a run.

/// One measurement of the mean losses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub epochs: f64,
    /// Over the batches since the measurement before.
    pub training: f64,
    /// Over the games that were set aside.
    pub validation: f64,
}

const LEFT: f64 = 70.0;
const RIGHT: f64 = 610.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 310.0;
const GRID_LINES: u8 = 4;

/// An SVG picture, with the loss on a logarithmic scale.
pub(super) fn draw(curve: &[Point]) -> String {
    let epochs = curve.last().map_or(1.0, |point| point.epochs);
    let losses = || curve.iter().flat_map(|at| [at.training, at.validation]).map(logarithm);
    let lowest = losses().fold(f64::INFINITY, f64::min) - 0.05;
    let range = losses().fold(f64::NEG_INFINITY, f64::max) + 0.05 - lowest;
    let x = |share: f64| LEFT + share * (RIGHT - LEFT);
    let y = |share: f64| BOTTOM - share * (BOTTOM - TOP);

    let mut parts = vec![text(x(0.5), BOTTOM + 40.0, "middle", "#444", "Epochs")];
    for line in 0..=GRID_LINES {
        let share = f64::from(line) / f64::from(GRID_LINES);
        let loss = format!("{:.5}", (lowest + share * range).exp());
        let epoch = format!("{:.2}", share * epochs);
        parts.push(format!(r##"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="#ddd"/>"##, y(share)));
        parts.push(text(LEFT - 8.0, y(share) + 4.0, "end", "#444", &loss));
        parts.push(text(x(share), BOTTOM + 20.0, "middle", "#444", &epoch));
    }
    let mut plot = |name, colour, place, loss: fn(&Point) -> f64| {
        let corner = |at: &Point| {
            let height = (logarithm(loss(at)) - lowest) / range;
            format!("{:.1},{:.1} ", x(at.epochs / epochs), y(height))
        };
        let points: String = curve.iter().map(corner).collect();
        parts.push(format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#
        ));
        parts.push(text(x(place), TOP - 16.0, "middle", colour, name));
    };
    plot("Training loss", "#1f66b0", 0.35, |at| at.training);
    plot("Validation loss", "#b5500f", 0.65, |at| at.validation);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 640 360\" font-size=\"13\" \
         font-family=\"sans-serif\">\n<title>Loss during training</title>\n\
         <rect width=\"640\" height=\"360\" fill=\"#fff\"/>\n{}\n</svg>\n",
        parts.join("\n")
    )
}

fn logarithm(loss: f64) -> f64 {
    loss.max(1e-9).ln()
}

fn text(x: f64, y: f64, anchor: &str, colour: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
}
