//! API tokens, with which other programs play as a user.

use axum::Json;
use axum::http::StatusCode;
use tabiya_store::{Store, Token, UserId, now};

use super::Accounts;
use crate::Result;
use crate::platform::http::{Account, Body, DONE, Path};
use crate::platform::{identity, limits};
use crate::protocol::{ApiToken, NewApiToken, TokenRequest};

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

pub async fn add(
    accounts: Accounts,
    Account(login): Account,
    Body(request): Body<TokenRequest>,
) -> Result<Json<NewApiToken>> {
    create(&accounts.store, login.user.id, &request.label).await.map(Json)
}

pub async fn list(accounts: Accounts, Account(login): Account) -> Result<Json<Vec<ApiToken>>> {
    Ok(Json(accounts.store.api_tokens(login.user.id).await?.into_iter().map(view).collect()))
}

pub async fn delete(
    accounts: Accounts,
    Account(login): Account,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let tokens = accounts.store.api_tokens(login.user.id).await?;
    let token = tokens.iter().find(|token| public_id(token) == id);
    let token = token.ok_or(problem!(NotFound, "token-unknown"))?;
    revoke(&accounts, login.user.id, &token.hash).await.map(|()| DONE)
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
