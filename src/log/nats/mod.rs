//! The log on a NATS JetStream stream, for several nodes.
//!
//! A room's entries are the messages on `enkai.ROOM.log`. Each names its position and the message
//! before it. An entry too large for one message puts all but its end on `enkai.ROOM.part.…`
//! first, so it counts only once the last piece is written.

mod connect;

use std::error::Error;
use std::time::Duration;

use async_nats::jetstream::consumer::pull::OrderedConfig;
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::{LastRawMessageErrorKind, Stream};
use async_nats::jetstream::{self, Context};
use async_nats::{Client, HeaderMap};
use async_trait::async_trait;
use axum::body::Bytes;
use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use serde::{Deserialize, Serialize};

pub use connect::NatsFlags;

use super::{Log, LogError, Result};

/// Well under the 1 MB of a message, since the last one is fetched before every batch.
const PART_BYTES: usize = 256 << 10;
const HEADER: &str = "Enkai-Entry";
/// "Wrong last sequence", as older and as newer servers report it.
const CONFLICTS: [jetstream::ErrorCode; 2] =
    [jetstream::ErrorCode(10071), jetstream::ErrorCode(10164)];
/// Up to this many entries are fetched one by one, which is quicker than making a consumer.
const FEW: u64 = 16;
const READ_TIMEOUT: Duration = Duration::from_secs(3);
/// A notice can be lost in an election, and a deletion sends none.
const POLL: Duration = Duration::from_secs(3);

pub struct Nats {
    client: Client,
    jetstream: Context,
    stream: Stream,
}

/// The header of an entry's message, as JSON.
#[derive(Serialize, Deserialize)]
struct Link {
    position: u64,
    /// The stream sequence of the entry before, or 0.
    previous: u64,
    /// The subjects of the pieces that come before this message's own.
    parts: Vec<String>,
}

struct Stored {
    sequence: u64,
    link: Link,
    end: Bytes,
}

impl Stored {
    fn new(sequence: u64, headers: Option<&HeaderMap>, end: Bytes) -> Result<Self> {
        let header = headers.and_then(|headers| headers.get(HEADER));
        let header = header.ok_or_else(|| failed("a message in the stream is not Enkai's"))?;
        let link = serde_json::from_str(header.as_str()).map_err(failed)?;
        Ok(Self {
            sequence,
            link,
            end,
        })
    }
}

fn failed(cause: impl Into<Box<dyn Error + Send + Sync>>) -> LogError {
    LogError::Failed(cause.into())
}

impl Nats {
    /// Asks the stream's leader, so the answer includes all that has been acknowledged.
    async fn last(&self, subject: &str) -> Result<Option<jetstream::message::StreamMessage>> {
        match self.stream.get_last_raw_message_by_subject(subject).await {
            Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => Ok(None),
            message => Ok(Some(message.map_err(failed)?)),
        }
    }

    async fn tail(&self, room: &str) -> Result<Option<Stored>> {
        let last = self.last(&format!("enkai.{room}.log")).await?;
        last.map(|last| Stored::new(last.sequence, Some(&last.headers), last.payload))
            .transpose()
    }

    /// Says whether the message was new to the stream.
    async fn publish(&self, subject: String, message: PublishMessage) -> Result<bool> {
        let sent = self
            .jetstream
            .send_publish(subject, message)
            .await
            .map_err(failed)?;
        let error = match sent.await {
            Ok(acknowledged) => return Ok(!acknowledged.duplicate),
            Err(error) => error,
        };
        match error
            .source()
            .and_then(|source| source.downcast_ref::<jetstream::Error>())
        {
            Some(source) if CONFLICTS.contains(&source.error_code()) => Ok(false),
            _ => Err(failed(error)),
        }
    }

    async fn put(&self, subject: String, bytes: Bytes) -> Result<()> {
        self.publish(subject, PublishMessage::build().payload(bytes))
            .await
            .map(drop)
    }

    /// Follows the links back from the tail.
    async fn walk_back(&self, tail: Stored, position: u64) -> Result<Vec<Stored>> {
        let mut found = vec![tail];
        while let Some(Stored { link, .. }) =
            found.last().filter(|last| last.link.position > position)
        {
            let before = self
                .stream
                .get_raw_message(link.previous)
                .await
                .map_err(failed)?;
            found.push(Stored::new(
                before.sequence,
                Some(&before.headers),
                before.payload,
            )?);
        }
        found.reverse();
        Ok(found)
    }

    /// Streams the room from its start up to the tail.
    async fn scan(&self, room: &str, tail: u64) -> Result<Vec<Stored>> {
        let filter_subject = format!("enkai.{room}.log");
        let config = OrderedConfig {
            filter_subject,
            ..OrderedConfig::default()
        };
        let consumer = self.stream.create_consumer(config).await.map_err(failed)?;
        let mut messages = consumer.messages().await.map_err(failed)?;
        let mut found: Vec<Stored> = Vec::new();
        while found.last().is_none_or(|last| last.sequence < tail) {
            let next = tokio::time::timeout(READ_TIMEOUT, messages.try_next())
                .await
                .map_err(failed)?;
            let message = next
                .map_err(failed)?
                .ok_or_else(|| failed("the consumer ended early"))?;
            let sequence = message.info().map_err(failed)?.stream_sequence;
            found.push(Stored::new(
                sequence,
                message.headers.as_ref(),
                message.payload.clone(),
            )?);
        }
        Ok(found)
    }

    async fn assemble(&self, stored: &Stored) -> Result<Vec<u8>> {
        let mut entry = Vec::new();
        for subject in &stored.link.parts {
            let part = self
                .last(subject)
                .await?
                .ok_or_else(|| failed("a part of an entry is gone"))?;
            entry.extend(part.payload);
        }
        entry.extend(&stored.end);
        Ok(entry)
    }
}

#[async_trait]
impl Log for Nats {
    async fn append(&self, room: &str, position: u64, entry: Vec<u8>) -> Result<()> {
        let tail = self.tail(room).await?;
        let (length, previous) =
            tail.map_or((0, 0), |tail| (tail.link.position + 1, tail.sequence));
        if length != position {
            return Err(LogError::Conflict);
        }
        let mut link = Link {
            position,
            previous,
            parts: Vec::new(),
        };
        let mut rest = Bytes::from(entry);
        while rest.len() > PART_BYTES {
            let subject = format!("enkai.{room}.part.{:032x}", fastrand::u128(..));
            self.put(subject.clone(), rest.split_to(PART_BYTES)).await?;
            link.parts.push(subject);
        }
        // On a cluster of 2.9 servers the expected sequence alone lets racing appends through.
        // The message id closes the gap.
        let message = PublishMessage::build()
            .header(HEADER, serde_json::to_string(&link).map_err(failed)?)
            .expected_last_subject_sequence(previous)
            .message_id(format!("{room}:{position}"))
            .payload(rest);
        let is_new = self.publish(format!("enkai.{room}.log"), message).await?;
        is_new.then_some(()).ok_or(LogError::Conflict)
    }

    async fn read(&self, room: &str, position: u64) -> Result<Vec<Vec<u8>>> {
        let tail = self.tail(room).await?.ok_or(LogError::NoRoom)?;
        let found = match tail.link.position.checked_sub(position) {
            None => Vec::new(),
            Some(..FEW) => self.walk_back(tail, position).await?,
            Some(_) => self.scan(room, tail.sequence).await?,
        };
        let mut entries = Vec::new();
        for stored in found
            .iter()
            .filter(|stored| stored.link.position >= position)
        {
            let is_next = stored.link.position == position + entries.len() as u64;
            entries.push(if is_next {
                self.assemble(stored).await?
            } else {
                Vec::new()
            });
        }
        Ok(entries)
    }

    async fn rooms(&self) -> Result<Vec<String>> {
        let subjects = self
            .stream
            .info_with_subjects("enkai.*.log")
            .await
            .map_err(failed)?;
        let room =
            |(subject, _): (String, _)| subject.split('.').nth(1).unwrap_or_default().to_owned();
        subjects.map_ok(room).try_collect().await.map_err(failed)
    }

    async fn delete(&self, room: &str) -> Result<()> {
        let purged = self.stream.purge().filter(format!("enkai.{room}.>")).await;
        purged.map(drop).map_err(failed)
    }

    async fn put_photo(&self, room: &str, id: &str, photo: Vec<u8>) -> Result<()> {
        if self.photo(room, id).await?.is_some() {
            return Ok(());
        }
        self.put(format!("enkai.{room}.photo.{id}"), photo.into())
            .await
    }

    async fn photo(&self, room: &str, id: &str) -> Result<Option<Vec<u8>>> {
        let message = self.last(&format!("enkai.{room}.photo.{id}")).await?;
        Ok(message.map(|message| message.payload.into()))
    }

    async fn ping(&self) -> Result<()> {
        self.last("enkai.ping").await.map(drop)
    }

    fn follow(&self, room: &str) -> Option<BoxStream<'static, ()>> {
        let (client, subject) = (self.client.clone(), format!("enkai-stored.{room}.log"));
        let subscribed = stream::once(async move { stream::iter(client.subscribe(subject).await) });
        let notices = subscribed.flatten().flatten().map(drop);
        let polls = stream::repeat(()).then(|()| tokio::time::sleep(POLL));
        Some(
            stream::select(notices, polls)
                .ready_chunks(1024)
                .map(drop)
                .boxed(),
        )
    }
}
