//! The mark on a database whose data has gone on to another, so that the two do not both get written.

use sqlx::{AnyConnection, Connection, Executor};

pub(crate) const TABLE: &str = "tabiya_moved";

pub(crate) async fn mark(connection: &mut AnyConnection, place: &str) -> sqlx::Result<()> {
    let mut transaction = connection.begin().await?;
    unmark(&mut transaction).await?;
    transaction.execute("CREATE TABLE tabiya_moved (place TEXT NOT NULL)").await?;
    transaction.execute(sqlx::query("INSERT INTO tabiya_moved VALUES ($1)").bind(place)).await?;
    transaction.commit().await
}

pub(crate) async fn unmark(connection: &mut AnyConnection) -> sqlx::Result<()> {
    connection.execute("DROP TABLE IF EXISTS tabiya_moved").await.map(drop)
}

pub(crate) async fn place(connection: &mut AnyConnection) -> sqlx::Result<String> {
    sqlx::query_scalar("SELECT place FROM tabiya_moved").fetch_one(connection).await
}
