//! Settings change one by one, so a page that is out of date overwrites nothing.

use serde_json::json;

use crate::site::Site;

#[tokio::test]
async fn a_change_leaves_the_other_settings_alone() {
    let site = Site::start().await;
    let admin = site.admin().await;
    admin.send("PUT", "/admin/settings", json!({"registration": false})).await.ok();
    let settings = admin.send("PUT", "/admin/settings", json!({"chat": false})).await.ok();
    assert_eq!(settings, json!({"registration": false, "guests": true, "chat": false}));
    admin.send("PUT", "/admin/settings", json!({"guest": false})).await.refused(400, "guest");

    for name in ["autoClaim", "acceptChallenges"] {
        admin.send("PUT", "/me/preferences", json!({name: false})).await.ok();
    }
    let preferences = admin.get("/session").await.ok()["user"]["preferences"].take();
    assert_eq!(
        preferences,
        json!({"autoClaim": false, "acceptChallenges": false, "autoReview": false})
    );
}
