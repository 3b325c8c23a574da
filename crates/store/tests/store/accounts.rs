//! Names and limits, in which the two databases would differ if left to themselves.

use futures_util::future::join_all;
use tabiya_store::{Store, UserId, query};

use crate::place::{ADA, Place, add_user, places, shared_place};
use crate::postgres::psql;

async fn check_names(store: &Store) {
    for (id, name) in (1..).zip(["IDA", "i_a", "I-b", "Jo"]) {
        add_user(store, UserId(id), name).await;
    }
    let found = store.accounts("I", "", 10, &[]).await.unwrap();
    assert_eq!(found.iter().map(|user| &user.name).collect::<Vec<_>>(), ["I-b", "i_a", "IDA"]);
    assert!(store.user_named("ida").await.unwrap().is_some());
    assert_eq!(store.user_named("ida\0").await.unwrap(), None);
}

#[tokio::test]
async fn names_match_and_sort_alike_in_both_databases() {
    for place in places() {
        check_names(&place.open().await).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn names_match_and_sort_alike_in_a_turkish_database() {
    let Place { url, .. } = shared_place().expect("PostgreSQL is running");
    // In Turkish the small letter of I is not i.
    let name = format!("{}_tr", url.rsplit_once('/').unwrap().1);
    psql(
        &url,
        &format!("CREATE DATABASE {name} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'tr'"),
    );
    let location = tabiya_store::Location::from_url(&format!("{url}_tr")).unwrap();
    check_names(&Store::open(&location, tabiya_store::Access::Tool).await.unwrap()).await;
}

#[tokio::test]
async fn a_limit_holds_against_many_writes_at_once() {
    for place in places() {
        let stores = place.open_two().await;
        let set = async |number: usize| {
            let mut transaction = stores[number % 2].begin_for(ADA).await.unwrap();
            let sql = "INSERT INTO user_values SELECT $1, $2, '0' WHERE (SELECT COUNT(*) FROM user_values) < 3";
            let stored =
                query!(sql, ADA, number.to_string()).changes(&mut *transaction).await.unwrap();
            transaction.commit().await.unwrap();
            stored
        };
        let stored = join_all((0..20).map(set)).await.into_iter().filter(|&stored| stored).count();
        assert_eq!(stored, 3);
    }
}
