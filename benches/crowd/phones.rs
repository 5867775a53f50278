//! Phones on real WebSockets, which note when a game's frame reaches them and how much they are sent.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt, stream};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Runtime};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::harness::{Client, PATIENCE};

const CONNECTING_AT_ONCE: usize = 500;
/// After this long with no frame, a draw is over.
const QUIET: Duration = Duration::from_millis(15);

pub struct Phones {
    runtime: Runtime,
    tally: Arc<Tally>,
    last_heard: mpsc::Receiver<Instant>,
}

struct Tally {
    phones: AtomicUsize,
    frames: AtomicUsize,
    bytes: AtomicUsize,
    latest: Mutex<Instant>,
    all_heard: mpsc::Sender<Instant>,
}

impl Phones {
    pub fn new() -> Self {
        let (all_heard, last_heard) = mpsc::channel();
        let tally = Tally {
            phones: 0.into(),
            frames: 0.into(),
            bytes: 0.into(),
            latest: Instant::now().into(),
            all_heard,
        };
        Self {
            runtime: Builder::new_multi_thread()
                .worker_threads(1)
                .enable_all()
                .build()
                .unwrap(),
            tally: Arc::new(tally),
            last_heard,
        }
    }

    /// Returns once each has its first frame.
    pub fn connect(&mut self, clients: &[Client]) {
        self.tally.phones.fetch_add(clients.len(), Relaxed);
        self.listen(clients, Some(self.tally.clone()));
    }

    /// For the console and the screen, which cost the server work but are not phones.
    pub fn connect_uncounted(&mut self, clients: &[Client]) {
        self.listen(clients, None);
    }

    fn listen(&self, clients: &[Client], tally: Option<Arc<Tally>>) {
        let connect = async |client| {
            let (mut socket, tally) = (open(client).await, tally.clone());
            tokio::spawn(async move {
                while let Some(Ok(Message::Text(frame))) = socket.next().await {
                    tally.as_ref().inspect(|tally| tally.count(&frame));
                }
            });
        };
        self.runtime
            .block_on(stream::iter(clients).for_each_concurrent(CONNECTING_AT_ONCE, connect));
    }

    /// When the last phone had the frame, and the bytes that the whole move sent to phones.
    pub fn await_frame(&self) -> (Instant, usize) {
        let last = self
            .last_heard
            .recv_timeout(PATIENCE)
            .expect("every phone hears the frame");
        self.tally.frames.store(0, Relaxed);
        (last, self.drain(QUIET))
    }

    /// Waits for views to arrive, and says when the last did.
    pub fn settle(&self) -> Instant {
        self.drain(QUIET * 20);
        *self.tally.latest.lock().unwrap()
    }

    fn drain(&self, quiet: Duration) -> usize {
        let more = || {
            std::thread::sleep(quiet);
            Some(self.tally.bytes.swap(0, Relaxed)).filter(|&bytes| bytes > 0)
        };
        std::iter::from_fn(more).sum()
    }
}

impl Tally {
    fn count(&self, frame: &str) {
        let header = if frame.len() < 126 { 2 } else { 4 };
        self.bytes.fetch_add(header + frame.len(), Relaxed);
        *self.latest.lock().unwrap() = Instant::now();
        let is_frame = !frame.starts_with(r#"{"type":"view""#);
        if is_frame && self.frames.fetch_add(1, Relaxed) + 1 == self.phones.load(Relaxed) {
            self.all_heard.send(Instant::now()).unwrap();
        }
    }
}

async fn open(client: &Client) -> WebSocketStream<TcpStream> {
    let url = format!("ws://{}/api/v1/rooms/{}/live", client.address, client.code);
    let stream = TcpStream::connect(&client.address).await.unwrap();
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) = client_async_with_config(url, stream, Some(config))
        .await
        .unwrap();
    socket
        .send(Message::text(json!({"token": client.token}).to_string()))
        .await
        .unwrap();
    socket.next().await.unwrap().unwrap();
    socket
}
