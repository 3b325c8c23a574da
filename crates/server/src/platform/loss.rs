//! What a server does when its database file is deleted, replaced or overwritten under it.
//!
//! It saves what it can and then refuses every request. It does not end, because a service manager would start it
//! again, and the people at the boards would learn nothing.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use tabiya_store::backup;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;

use crate::Result;
use crate::platform::state::Platform;

pub async fn refuse(platform: Platform, request: Request, next: Next) -> Result<Response> {
    require!(!platform.store.is_lost(), Unavailable, "database-lost");
    Ok(next.run(request).await)
}

/// Does nothing unless the database is lost, and nothing new the second time.
pub async fn notice(platform: &Platform) {
    if !platform.store.is_lost() {
        return;
    }
    platform.halt();
    let (store, runtime) = (platform.store.clone(), Handle::current());
    // On a thread of its own, where stopping the server does not cut it short.
    let rescue = spawn_blocking(move || match runtime.block_on(backup::rescue(&store)) {
        Some(Ok(file)) => tracing::error!(
            "the database was deleted, moved or replaced; its data is saved in {0}. Stop this server; `tabiya restore {0}` puts the data back",
            file.display()
        ),
        Some(Err(error)) => tracing::error!(
            "the database is lost, and its data could not be saved: {error}. Stop this server, and restore a backup"
        ),
        None => {}
    });
    drop(rescue.await);
}
