//! Answers requests for the page's files.

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use tower_http::compression::CompressionLayer;

use super::site;

/// Only the embedded files have routes, so no request can reach the disk.
pub fn routes() -> Router {
    let router = site::FILES.iter().fold(Router::new(), |router, file| {
        let handler = get(move |request: HeaderMap| async move { respond(file, &request) });
        let router = if file.name == "index.html" { router.route("/", handler.clone()) } else { router };
        router.route(&format!("/{}", file.name), handler)
    });
    router.layer(CompressionLayer::new())
}

/// A browser asks each time whether its copy is current, and gets the file only if it is not.
fn respond(file: &site::File, request: &HeaderMap) -> Response {
    // It is weak, as it stands for the compressed form too.
    let tag = format!("W/\"{}\"", site::VERSION);
    let is_current = |(known, tag): (IfNoneMatch, ETag)| !known.precondition_passes(&tag);
    let is_known = request.typed_get().zip(tag.parse().ok()).is_some_and(is_current);
    let headers = [
        (header::CONTENT_TYPE, file.media_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, &tag),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.bytes).into_response()
    }
}
