//! API tokens, with which other programs play as a user.

use tabiya_store::{Store, Token, UserId, now};

use super::Accounts;
use crate::Result;
use crate::platform::{identity, limits};
use crate::protocol::{ApiToken, NewApiToken};

pub async fn create(store: &Store, user: UserId, label: &str) -> Result<NewApiToken> {
    let label = label.trim();
    let fits = (1..=60).contains(&label.chars().count()) && !label.contains(char::is_control);
    require!(fits, Invalid, "token-label-form");
    let limit = limits::API_TOKENS_A_USER;
    require!(store.api_tokens(user).await?.len() < limit, TooMany, "token-too-many", limit);
    let secret = identity::issue(store, user, Some(label)).await?;
    let token =
        view(Token { hash: identity::hash(&secret), label: label.to_owned(), created_at: now() });
    Ok(NewApiToken { token, secret })
}

pub async fn list(accounts: &Accounts, user: UserId) -> Result<Vec<ApiToken>> {
    Ok(accounts.store.api_tokens(user).await?.into_iter().map(view).collect())
}

pub async fn delete(accounts: &Accounts, user: UserId, id: &str) -> Result<()> {
    let token =
        accounts.store.api_tokens(user).await?.into_iter().find(|token| public_id(token) == id);
    let token = token.ok_or(problem!(NotFound, "token-unknown"))?;
    revoke(accounts, user, &token.hash).await
}

/// Ends a session or an API token.
pub async fn revoke(accounts: &Accounts, user: UserId, token_hash: &str) -> Result<()> {
    accounts.store.delete_token(token_hash).await?;
    accounts.connections.revoke(user, |token| token == token_hash);
    Ok(())
}

fn public_id(token: &Token) -> String {
    token.hash.chars().take(12).collect()
}

fn view(token: Token) -> ApiToken {
    ApiToken { id: public_id(&token), label: token.label, created_at: token.created_at }
}
