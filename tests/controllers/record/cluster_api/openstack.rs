//! A stand-in for as much of Keystone, Neutron and Nova as CAPO asks for. A server's id is its name.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use bytes::Bytes;
use http::{HeaderValue, Method, Request};
use serde_json::{Value, json};

use crate::{
    driving::text,
    harness::until,
    http_server::{HttpServer, answer},
};

/// manifests/cluster-api/cluster.yaml names both.
const ADDRESS: &str = "127.0.0.1:5000";
const NETWORK_ID: &str = "00000000-0000-4000-8000-000000000001";

pub const GET_NETWORK: &str = "GET /network/v2.0/networks/00000000-0000-4000-8000-000000000001";
pub const LIST_SUBNETS: &str = "GET /network/v2.0/subnets";
pub const LIST_FLAVORS: &str = "GET /compute/flavors/detail";
pub const CREATE_SERVER: &str = "POST /compute/servers";

#[derive(Default)]
pub struct Cloud {
    /// Each server's state, such as BUILD or ACTIVE.
    pub servers: HashMap<String, &'static str>,
    /// Answers that replace the usual ones, by method and path.
    faults: HashMap<String, (u16, Value)>,
    requests: HashMap<String, usize>,
}

impl Cloud {
    fn answer(&mut self, request: &Request<Bytes>) -> (u16, Value) {
        let path = request.uri().path();
        let call = format!("{} {path}", request.method());
        *self.requests.entry(call.clone()).or_default() += 1;
        if let Some(fixed) = self.faults.get(&call).cloned().or_else(|| canned(&call)) {
            return fixed;
        }
        if call == CREATE_SERVER {
            let body: Value = serde_json::from_slice(request.body()).unwrap();
            let name = text(&body["server"]["name"]);
            // CAPO may ask twice, since the list of servers is always empty.
            self.servers.entry(name.into()).or_insert("BUILD");
            return (202, json!({"server": {"id": name}}));
        }
        let name = path.trim_start_matches("/compute/servers/");
        match self.servers.get(name).copied() {
            None => (404, json!({})),
            Some(_) if request.method() == Method::DELETE => {
                self.servers.remove(name);
                (204, Value::Null)
            }
            Some(state) => (200, json!({"server": {"id": name, "name": name, "status": state}})),
        }
    }
}

fn canned(call: &str) -> Option<(u16, Value)> {
    let catalog = ["compute", "network"].map(|service| {
        let endpoint = json!({"interface": "public", "url": format!("http://{ADDRESS}/{service}")});
        json!({"type": service, "endpoints": [endpoint]})
    });
    let token = json!({"token": {
        "expires_at": "2099-01-01T00:00:00Z", "project": {"id": "project"}, "catalog": catalog,
    }});
    let body = match call {
        "POST /v3/auth/tokens" => return Some((201, token)),
        "DELETE /network/v2.0/ports/port" => return Some((204, Value::Null)),
        "GET /v3/auth/tokens" => token,
        "GET /network/" => json!({"versions": [{"id": "v2.0", "status": "CURRENT"}]}),
        GET_NETWORK => json!({"network": {"id": NETWORK_ID, "name": "net"}}),
        LIST_SUBNETS => {
            json!({"subnets": [{"id": "subnet", "name": "subnet", "cidr": "192.0.2.0/24"}]})
        }
        "GET /network/v2.0/ports" => json!({"ports": [{"id": "port"}]}),
        "GET /network/v2.0/extensions" => json!({"extensions": []}),
        "GET /network/v2.0/security-groups" => json!({"security_groups": []}),
        "GET /compute/" => json!({"version": {
            "id": "v2.1", "status": "CURRENT", "min_version": "2.1", "version": "2.60",
        }}),
        "GET /compute/os-availability-zone" => json!({"availabilityZoneInfo": []}),
        LIST_FLAVORS => json!({"flavors": [{"id": "small", "name": "small"}]}),
        "GET /compute/servers/detail" => json!({"servers": []}),
        _ => return None,
    };
    Some((200, body))
}

pub struct OpenStack(Arc<Mutex<Cloud>>);

impl OpenStack {
    pub async fn start() -> Self {
        let cloud = Arc::<Mutex<Cloud>>::default();
        let shared = cloud.clone();
        HttpServer::start_at(ADDRESS, move |request| {
            let (status, body) = shared.lock().unwrap().answer(&request);
            let body = if body.is_null() { String::new() } else { body.to_string() };
            let mut answer = answer(status, "application/json", body);
            answer.headers_mut().insert("X-Subject-Token", HeaderValue::from_static("token"));
            answer
        })
        .await;
        Self(cloud)
    }

    pub fn cloud(&self) -> MutexGuard<'_, Cloud> {
        self.0.lock().unwrap()
    }

    pub fn set_server(&self, name: &str, state: &'static str) {
        self.cloud().servers.insert(name.into(), state);
    }

    /// Gives these calls this answer, and all others their usual one.
    pub fn answer_with(&self, calls: &[&str], status: u16, body: Value) {
        self.cloud().faults =
            calls.iter().map(|&call| (call.into(), (status, body.clone()))).collect();
    }

    pub fn refuse(&self, calls: &[&str], status: u16) {
        self.answer_with(calls, status, json!({"message": format!("refused with {status}")}));
    }

    pub fn heal(&self) {
        self.cloud().faults.clear();
    }

    /// Waits until a call has been made three more times.
    pub async fn await_retries(&self, call: &str) {
        let count = || self.cloud().requests.get(call).copied().unwrap_or_default();
        let before = count();
        until(call, || count() >= before + 3).await;
    }
}
