//! A static server for trying the page. It answers only this machine.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use puyo_term::note;
use tiny_http::{Header, Response, Server};

const ADDRESS: &str = "127.0.0.1:11559";

pub fn run(site: &Path) -> Result<()> {
    let server =
        Server::http(ADDRESS).map_err(|error| anyhow!("cannot serve on {ADDRESS}: {error}"))?;
    note(format_args!("serving http://{ADDRESS}/ until Ctrl-C"));
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = Path::new(if name.is_empty() { "index.html" } else { name }).to_owned();
        let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
        let path = site.join(&name);
        // A browser that has hung up is no reason to stop.
        let _ = match (is_inside && path.is_file()).then(|| File::open(path)) {
            Some(Ok(file)) => {
                request.respond(Response::from_file(file).with_header(content_type(&name)))
            }
            _ => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}

fn content_type(name: &Path) -> Header {
    let kind = match name.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("both are ASCII")
}
