use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use tabiya_pgn::Reader;

use crate::read;

fn numbered_games() -> String {
    let game = |round: usize| {
        format!("[Round \"{round}\"]\n\n1. e4 {} *\n\n", ["e5", "c5+", "e4"][round % 3])
    };
    (0..5000).map(game).collect()
}

#[test]
fn any_number_of_threads_gives_the_same_items_in_the_same_order() {
    let text = numbered_games();
    let expected = read(&text);
    for threads in [1, 2, 5].into_iter().filter_map(NonZeroUsize::new) {
        let mut games = Vec::new();
        let keep = |game| {
            games.push(game);
            Ok::<(), ()>(())
        };
        Reader::new(text.as_bytes()).map_in_order(threads, |game| game, keep).unwrap();
        assert!(games == expected);
    }
}

#[test]
fn an_error_from_the_consumer_stops_the_work() {
    let (text, mapped) = (numbered_games().repeat(4), AtomicUsize::new(0));
    let count = |_| mapped.fetch_add(1, Ordering::Relaxed);
    let threads = NonZeroUsize::new(2).unwrap();
    assert_eq!(
        Reader::new(text.as_bytes()).map_in_order(threads, count, |_| Err("enough")),
        Err("enough")
    );
    assert!(mapped.into_inner() < 5000);
}
