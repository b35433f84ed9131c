//! A plain JSON client. It has no typed objects, since a case must be free to send malformed ones.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// Sends requests to one API server. Clones share their connections.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    server: String,
    authorization: String,
}

/// What the server said. A refusal is a reply too, not an error.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The HTTP status.
    pub code: u16,
    /// The object or `Status`; a string if the body is not JSON.
    pub body: Value,
}

impl Reply {
    /// Whether the status is below 300.
    pub fn is_success(&self) -> bool {
        self.code < 300
    }

    /// The server's reason for a refusal; empty on success.
    pub fn message(&self) -> &str {
        self.body["message"].as_str().unwrap_or_default()
    }

    /// The body, or the refusal as an error.
    pub fn success(self) -> Result<Value> {
        ensure!(self.is_success(), "the server answered {}: {}", self.code, self.message());
        Ok(self.body)
    }
}

impl Client {
    pub(super) fn new(server: &str, token: &str, certificate: &[u8]) -> Self {
        let roots = RootCerts::new_with_certs(&[Certificate::from_der(certificate).to_owned()]);
        let config = ureq::Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(roots).build())
            .proxy(None)
            .accept_encoding("identity")
            .http_status_as_error(false)
            .max_idle_connections(64)
            .max_idle_connections_per_host(64)
            .timeout_recv_response(Some(Duration::from_secs(120)))
            .build();
        Self {
            agent: config.new_agent(),
            server: server.to_owned(),
            authorization: format!("Bearer {token}"),
        }
    }

    /// Reads the object or list at `path`, such as `/api/v1/namespaces/default/pods`.
    pub fn get(&self, path: &str) -> Result<Reply> {
        self.send("GET", path, "application/json", None)
    }

    /// Creates `object` in the collection at `path`.
    pub fn post(&self, path: &str, object: &Value) -> Result<Reply> {
        self.send("POST", path, "application/json", Some(object))
    }

    /// Sends a JSON merge patch.
    pub fn patch(&self, path: &str, patch: &Value) -> Result<Reply> {
        self.send("PATCH", path, "application/merge-patch+json", Some(patch))
    }

    /// Creates or replaces the object at `path`, by server-side apply.
    pub fn apply(&self, path: &str, object: &Value) -> Result<Reply> {
        let path = format!("{path}?fieldManager=allot-spec&force=true");
        self.send("PATCH", &path, "application/apply-patch+yaml", Some(object))
    }

    /// Deletes the object at `path`, with no grace period.
    pub fn delete(&self, path: &str) -> Result<Reply> {
        let options =
            serde_json::json!({"gracePeriodSeconds": 0, "propagationPolicy": "Background"});
        self.send("DELETE", path, "application/json", Some(&options))
    }

    /// Sends any request.
    pub fn send(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: Option<&Value>,
    ) -> Result<Reply> {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.server))
            .header("Authorization", &self.authorization)
            .header("Content-Type", content_type);
        let response = match body {
            Some(body) => self.agent.run(request.body(body.to_string())?),
            None => self.agent.run(request.body(())?),
        };
        let mut response = response.with_context(|| format!("{method} {path}"))?;
        let text = response.body_mut().with_config().read_to_string()?;
        let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Ok(Reply { code: response.status().as_u16(), body })
    }
}
