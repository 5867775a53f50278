//! Somebody who uses the HTTP API, perhaps in a room and perhaps with a token.

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use super::{PATIENCE, Server, Socket};

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    pub address: String,
    pub code: String,
    pub token: Option<String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Client {
    pub fn new(address: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .timeout_global(Some(PATIENCE));
        Self {
            agent: config.build().into(),
            address: address.to_owned(),
            code: String::new(),
            token: None,
        }
    }

    pub fn bearing(&self, token: &str) -> Self {
        Self {
            token: Some(token.to_owned()),
            ..self.clone()
        }
    }

    /// In the same room, with no token.
    pub fn public(&self) -> Self {
        Self {
            token: None,
            ..self.clone()
        }
    }

    /// The same person, through another server or a restarted one.
    pub fn through(&self, server: &Server) -> Self {
        Self {
            address: server.address.clone(),
            ..self.clone()
        }
    }

    /// A path without a leading slash is under this client's room. It fails when no answer comes.
    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        let room = format!("/api/v1/rooms/{}/{path}", self.code);
        let path = if path.starts_with('/') {
            path
        } else {
            room.trim_end_matches('/')
        };
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address));
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let response = match body {
            [] => self.agent.run(request.body(())?)?,
            body => self.agent.run(request.body(body)?)?,
        };
        let (head, mut body) = response.into_parts();
        Ok(Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            bytes: body.with_config().read_to_vec()?,
        })
    }

    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.try_send(method, path, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[])
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string().as_bytes())
    }

    /// Creates a room, and gives its host.
    #[track_caller]
    pub fn create(&self, room: Value) -> Self {
        let created = self.post("/api/v1/rooms", room).ok();
        Self {
            code: created["code"].as_str().unwrap().to_owned(),
            ..self.bearing(created["token"].as_str().unwrap())
        }
    }

    /// A new guest in this client's room.
    #[track_caller]
    pub fn join(&self, name: &str) -> Self {
        self.join_as(json!({"name": name}))
    }

    #[track_caller]
    pub fn join_as(&self, body: Value) -> Self {
        let joined = self.public().post("guests", body).ok();
        self.bearing(joined["token"].as_str().unwrap())
    }

    /// Sends a command, under a fresh id unless it has one.
    pub fn command(&self, mut command: Value) -> Reply {
        if command.get("id").is_none() {
            command["id"] = json!(fastrand::u64(..).to_string());
        }
        self.post("commands", command)
    }

    #[track_caller]
    pub fn view(&self) -> Value {
        self.get("view").ok()
    }

    pub fn listen(&self) -> Socket {
        let mut socket = Socket::open(self);
        socket.send(&json!({"token": self.token}).to_string());
        socket
    }
}

impl Reply {
    /// The body of a success, or null if it is not JSON.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{} {}", self.status, self.text());
        serde_json::from_slice(&self.bytes).unwrap_or_default()
    }

    /// The `error` of a refusal, which must have this status and code.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Value {
        let body: Value = serde_json::from_slice(&self.bytes).unwrap_or_default();
        let error = &body["error"];
        assert_eq!(
            (self.status, error["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text()
        );
        assert!(error["message"].is_string());
        error.clone()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
