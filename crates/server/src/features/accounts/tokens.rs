//! API tokens, with which other programs play as a user.

use tabiya_store::{Store, Token, UserId, now};

use super::Accounts;
use crate::Result;
use crate::platform::{identity, limits};
use crate::protocol::{ApiToken, NewApiToken, Problem};

pub async fn create(store: &Store, user: UserId, label: &str) -> Result<NewApiToken> {
    let label = label.trim();
    if !(1..=60).contains(&label.chars().count()) || label.contains(char::is_control) {
        return Err(Problem::invalid("A token's label is one line of 1 to 60 characters."));
    }
    let limit = limits::API_TOKENS_A_USER;
    if store.api_tokens(user).await?.len() >= limit {
        return Err(Problem::too_many(format!(
            "An account has at most {limit} tokens. Please delete one first."
        )));
    }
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
    let token = token.ok_or_else(|| Problem::not_found("You have no such token."))?;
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
