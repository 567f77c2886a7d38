//! The page over HTTP, and the seating's messages over WebSocket, on one thread.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Extension, Path, Request};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::assets;
use super::gate::{Gate, Pass};
use super::messages::MAX_MESSAGE;
use super::relay::SharedSeating;
use crate::clock::Clock;
use crate::i18n::Language;

/// For the head of a request, for a socket's first message, and for a device to take a view.
const PATIENCE: Duration = Duration::from_secs(5);
/// For a whole request and its file.
const REQUEST_TIME: Duration = Duration::from_secs(30);
/// The page pings every second.
const IDLE_TIME: Duration = Duration::from_secs(20);
/// In bytes.
const MAX_HEAD: usize = 16_384;
/// For devices to hear that the room has closed.
const FAREWELL_TIME: Duration = Duration::from_millis(100);
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 2\r\nContent-Length: 0\r\n\r\n";

/// It listens until it is dropped.
pub struct Server {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Clone)]
struct Visitor {
    seating: SharedSeating,
    clock: Clock,
    language: Language,
    address: IpAddr,
    /// The address of this computer that the visitor came to.
    reached: SocketAddr,
    /// Shared, so that copies of the visitor count once.
    pass: Arc<Pass>,
}

impl Server {
    /// `language` is the teacher's.
    pub fn start(listener: TcpListener, seating: SharedSeating, clock: Clock, language: Language) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let accept = async move {
            let mut gate = Gate::default();
            let routes = routes();
            loop {
                let Ok((stream, peer)) = listener.accept().await else {
                    // The system may be out of sockets for a moment.
                    sleep(FAREWELL_TIME).await;
                    continue;
                };
                match (gate.admit(peer.ip(), clock.read().now), stream.local_addr()) {
                    (Some(pass), Ok(own)) => {
                        let seating = seating.clone();
                        let clock = clock.clone();
                        let address = peer.ip();
                        let reached = own;
                        let visitor = Visitor { seating, clock, language, address, reached, pass: pass.into() };
                        tokio::spawn(serve(stream, routes.clone().layer(Extension(visitor))));
                    }
                    _ => drop(stream.into_std().and_then(|mut stream| stream.write(BUSY))),
                }
            }
        };
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            runtime.block_on(async {
                let accepting = tokio::spawn(accept);
                stopped.await.ok();
                accepting.abort();
                sleep(FAREWELL_TIME).await;
            })
        });
        Ok(Self { stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn routes() -> Router {
    Router::new()
        .route("/socket", get(open_socket))
        .route("/", get(send_file))
        .route("/{*name}", get(send_file))
        .layer(from_fn(guard))
}

async fn serve(stream: TcpStream, routes: Router) {
    stream.set_nodelay(true).ok();
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(MAX_HEAD)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    timeout(REQUEST_TIME, connection.with_upgrades()).await.ok();
}

/// The request's `Host`, if that is this computer's own address and no other site's page sent it. A name would let a
/// site point itself at this computer.
fn own_host(headers: &HeaderMap, reached: IpAddr) -> Option<Authority> {
    let host: Authority = headers.get(header::HOST)?.to_str().ok()?.parse().ok()?;
    let address = host.as_str().parse::<SocketAddr>().map(|address| address.ip()).or(host.as_str().parse());
    let is_own = address == Ok(reached) || reached.is_loopback() && host.host() == "localhost";
    let is_own_page = headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    (is_own && is_own_page).then_some(host)
}

async fn guard(Extension(visitor): Extension<Visitor>, request: Request, next: Next) -> Response {
    let Some(host) = own_host(request.headers(), visitor.reached.ip()) else {
        return (StatusCode::FORBIDDEN, [(header::CONNECTION, "close")]).into_response();
    };
    let mut response = next.run(request).await;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let policy = format!(
            "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        );
        let headers = [
            (header::CONNECTION, "close"),
            (header::CONTENT_SECURITY_POLICY, &policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        let headers = headers.into_iter().filter_map(|(name, value)| Some((name, HeaderValue::from_str(value).ok()?)));
        response.headers_mut().extend(headers);
    }
    response
}

async fn send_file(Extension(visitor): Extension<Visitor>, path: Option<Path<String>>) -> Response {
    let Path(name) = path.unwrap_or(Path(String::new()));
    let Some((kind, bytes)) = assets::file(name.trim_matches('/'), visitor.language) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let caching = if kind.starts_with("font/") { "max-age=86400" } else { "no-cache" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], bytes).into_response()
}

async fn open_socket(Extension(visitor): Extension<Visitor>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    upgrade.read_buffer_size(MAX_MESSAGE).write_buffer_size(0).on_upgrade(move |socket| converse(socket, visitor))
}

/// A device that is slow to read gets only the latest view.
async fn converse(mut socket: WebSocket, Visitor { seating, clock, address, reached, pass, .. }: Visitor) {
    let news = Arc::new(Notify::new());
    let mut pass = Some(pass);
    let mut deadline = Instant::now() + PATIENCE;
    let waker = news.clone();
    let link = seating.lock().connect(address, reached, move || waker.notify_one());
    loop {
        tokio::select! {
            biased;
            () = news.notified() => {
                let Some(view) = seating.lock().view(link, clock.read().now) else { continue };
                pass.take_if(|_| view.is_seated());
                let text = Message::text(serde_json::to_string(&view).unwrap_or_default());
                if !matches!(timeout(PATIENCE, socket.send(text)).await, Ok(Ok(()))) || view.is_last() {
                    break;
                }
                // A device that sends without a pause gives the others their turn.
                tokio::task::yield_now().await;
            }
            message = socket.recv() => {
                let text = match &message {
                    Some(Ok(Message::Text(text))) => text.as_str(),
                    // A browser may ping by itself, and that counts against the limit too.
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => r#"{"type":"ping"}"#,
                    _ => break,
                };
                seating.lock().hear(link, text, clock.read().now);
                deadline = Instant::now() + IDLE_TIME;
            }
            () = sleep_until(deadline) => break,
        }
    }
    seating.lock().disconnect(link);
    timeout(FAREWELL_TIME, socket.send(Message::Close(None))).await.ok();
}
