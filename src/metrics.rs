//! What the operator can chart, in Prometheus's text format.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub append_seconds: Histogram,
    pub lost_races: Counter,
    pub store_failures: Counter,
    pub slow_sockets: Counter,
    pub sockets: Gauge,
    pub rooms: Gauge,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("enkai");
        let append_seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        registry.register(
            "append_seconds",
            "Time to store an entry",
            append_seconds.clone(),
        );
        Self {
            append_seconds,
            responses: listed(&mut registry, "responses", "HTTP answers by status"),
            lost_races: listed(
                &mut registry,
                "lost_races",
                "Entries decided again after another node's",
            ),
            store_failures: listed(&mut registry, "store_failures", "Failed reads and writes"),
            slow_sockets: listed(
                &mut registry,
                "slow_sockets",
                "Sockets cut off for not reading",
            ),
            sockets: listed(&mut registry, "sockets", "Open WebSockets"),
            rooms: listed(&mut registry, "rooms", "Rooms in memory"),
            registry,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).ok();
        text
    }
}

fn listed<M>(registry: &mut Registry, name: &str, help: &str) -> M
where
    M: prometheus_client::registry::Metric + Clone + Default,
{
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
