//! The pages, embedded as they are written in web/.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

use super::{Answer, Server, ServerRefused};
use crate::room::RoomCode;

/// Each address, and its file in web/pages/.
const PAGES: &[(&str, &str)] = &[
    ("/", "home"),
    ("/operator", "operator"),
    ("/j/{code}", "guest"),
    ("/host/{code}", "host"),
    ("/screen/{code}", "screen"),
    ("/play/{code}", "alone"),
    ("/history/{code}", "history"),
    ("/print/{code}", "print"),
    ("/tables/{code}", "tables"),
    ("/check/{code}", "check"),
];

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Web;

/// Differs between builds whose pages differ, so that an open page knows to reload.
pub static BUILD: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for file in Web::iter().filter_map(|path| Web::get(&path)) {
        digest.update(file.metadata.sha256_hash());
    }
    hex::encode(&digest.finalize()[..8])
});

pub fn router() -> Router<Arc<Server>> {
    let assets = get(async |Path(path): Path<String>, headers| file(&path, &headers));
    let add = |router: Router<_>, &(address, page): &(&str, &'static str)| {
        router.route(
            address,
            get(async move |headers| file(&format!("pages/{page}.html"), &headers)),
        )
    };
    let router = Router::new().route("/static/{*path}", assets);
    PAGES
        .iter()
        .fold(router, add)
        .layer(CompressionLayer::new())
}

/// `/CODE` is the shortest address to type.
pub async fn short_address(uri: Uri) -> Answer<Redirect> {
    let code: Result<RoomCode, _> = uri.path().trim_matches('/').parse();
    let code = code.map_err(|_| ServerRefused::NotFound)?;
    Ok(Redirect::temporary(&code.join_address("")))
}

fn file(path: &str, request: &HeaderMap) -> Answer<Response> {
    let file = Web::get(path).ok_or(ServerRefused::NotFound)?;
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..8]));
    let is_fresh = request
        .get(header::IF_NONE_MATCH)
        .is_some_and(|seen| *seen == tag);
    let caching = [
        (header::ETAG, tag.as_str()),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    if is_fresh {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let media_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Ok((caching, [(header::CONTENT_TYPE, media_type)], file.data).into_response())
}
