//! HTTP: the page's files, and its questions as `POST api/NAME`.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;

use super::gate::Gate;
use crate::Error;
use crate::base::Code;
use crate::editor::{self, Answer, Session};

/// Only the page's own scripts run, and nothing is fetched from elsewhere.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

type Reply = (StatusCode, Answer);

/// Returns only if it cannot start.
pub(super) fn serve(
    listener: std::net::TcpListener,
    gate: Gate,
    session: Session,
) -> io::Result<()> {
    let (gate, session) = (Arc::new(gate), Arc::new(session));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                tokio::task::yield_now().await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            let (gate, session) = (Arc::clone(&gate), Arc::clone(&session));
            let service = service_fn(move |request| {
                let (gate, session) = (Arc::clone(&gate), Arc::clone(&session));
                async move { Ok::<_, Infallible>(response(reply(request, &gate, session).await)) }
            });
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    })
}

async fn reply(request: Request<Incoming>, gate: &Gate, session: Arc<Session>) -> Reply {
    let (head, body) = request.into_parts();
    let Some(path) = gate.admit(head.uri.path(), &head.headers) else {
        let text = "Open the address that `puzzlebook edit` has printed.\n";
        return (StatusCode::FORBIDDEN, Answer { media_type: "text/plain", bytes: text.into() });
    };
    let name = match (path.strip_prefix("api/"), editor::asset(path)) {
        (Some(name), _) if head.method == Method::POST => name.to_owned(),
        (_, Some(asset)) if head.method == Method::GET => return (StatusCode::OK, asset),
        _ => return refusal(StatusCode::NOT_FOUND, Code::BadRequest, "there is no such address"),
    };
    let limit = editor::body_limit(&name);
    let too_large = || {
        let message = format!("this is larger than the limit of {} MiB", limit >> 20);
        refusal(StatusCode::PAYLOAD_TOO_LARGE, Code::OverLimit, &message)
    };
    if body.size_hint().lower() > limit {
        return too_large();
    }
    let Ok(body) = Limited::new(body, limit as usize).collect().await else { return too_large() };
    match tokio::task::spawn_blocking(move || session.answer(&name, &body.to_bytes())).await {
        Ok(Ok(answer)) => (StatusCode::OK, answer),
        Ok(Err(error)) => (StatusCode::UNPROCESSABLE_ENTITY, Answer::of_error(&error)),
        Err(_) => {
            refusal(StatusCode::INTERNAL_SERVER_ERROR, Code::BadRequest, "the editor has failed")
        }
    }
}

fn refusal(status: StatusCode, code: Code, message: &str) -> Reply {
    (status, Answer::of_error(&Error::input(code, message)))
}

fn response((status, Answer { media_type, bytes }): Reply) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(Bytes::from(bytes)));
    *response.status_mut() = status;
    for (name, value) in [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
