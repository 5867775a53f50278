//! A WebSocket on a room.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{Client, PATIENCE};

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// Connects, and says nothing yet.
    pub fn open(client: &Client) -> Self {
        let stream = TcpStream::connect(&client.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{}/api/v1/rooms/{}/live", client.address, client.code);
        Self(tungstenite::client(url, stream).unwrap().0)
    }

    pub fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// The next frame, or `None` once the server has hung up.
    #[track_caller]
    pub fn next(&mut self) -> Option<Value> {
        match self.0.read() {
            Ok(Message::Text(text)) => Some(serde_json::from_str(&text).unwrap()),
            Err(tungstenite::Error::Io(error))
                if error.kind() == std::io::ErrorKind::WouldBlock =>
            {
                panic!("no frame came")
            }
            _ => None,
        }
    }

    /// Reads up to the first frame that is `wanted`.
    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = self.next().expect("the socket stays open");
            if wanted(&frame) {
                return frame;
            }
        }
    }

    /// Every frame that the server has queued so far. A pong comes after them.
    pub fn drain(&mut self) -> Vec<Value> {
        self.send(&json!({"type": "ping"}).to_string());
        std::iter::from_fn(|| self.next().filter(|frame| frame["type"] != "pong")).collect()
    }
}
