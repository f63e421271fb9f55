//! The development server: loopback only, and rebuilt whenever a source file changes.

use crate::build;
use crate::tools::{WasmRust, report};
use anyhow::{Result, anyhow};
use notify::{RecursiveMode, Watcher};
use std::fs;
use std::path::{Component, Path};
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use tiny_http::{Header, Request, Response, Server};

const WATCHED_FOLDERS: [&str; 3] = ["src", "www", "crates"];
const WATCHED_FILES: [&str; 3] = ["index.html", "style.css", "Cargo.toml"];

pub fn serve(port: u16) -> Result<()> {
    let rust = WasmRust::find()?;
    let (changed, changes) = mpsc::channel();
    // Watching starts first, so that an edit made during the first build is not missed.
    let _watcher = watch(changed)?;
    let site = build::development(&rust)?;
    let server = listen(port)?;
    let url = format!("http://{}/", server.server_addr());
    println!("\nPlay at {url}  (Ctrl+C stops)");

    // Held during a build, so that a reload waits for the new site rather than getting half of it.
    let building = Mutex::new(());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for request in server.incoming_requests() {
                let _built = building.lock();
                respond(request, &site);
            }
        });
        while changes.recv().is_ok() {
            let _building = building.lock();
            // An editor's save is often several events.
            while changes.recv_timeout(Duration::from_millis(150)).is_ok() {}
            if report(build::development(&rust).map(drop)) {
                println!("Rebuilt. Reload {url}");
            }
        }
    });
    Ok(())
}

fn listen(port: u16) -> Result<Server> {
    // Neighbours come before any free port: saves belong to an origin, so the URL should be stable.
    let mut ports = (port..=port.saturating_add(20)).chain([0]);
    let server = ports.find_map(|port| Server::http(("127.0.0.1", port)).ok());
    let server = server.ok_or_else(|| anyhow!("could not listen on any port of 127.0.0.1"))?;
    if port != 0
        && server
            .server_addr()
            .to_ip()
            .is_some_and(|address| address.port() != port)
    {
        println!("Port {port} is taken, so another is used.");
    }
    Ok(server)
}

fn watch(changed: mpsc::Sender<()>) -> Result<impl Watcher> {
    let root = crate::root();
    let sources: Vec<_> = WATCHED_FOLDERS
        .iter()
        .chain(&WATCHED_FILES)
        .map(|name| root.join(name))
        .collect();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        let is_source = event
            .paths
            .iter()
            .any(|path| sources.iter().any(|source| path.starts_with(source)));
        if is_source && !event.kind.is_access() {
            let _ = changed.send(());
        }
    })?;
    // The files are watched through their folder, because editors replace a file to save it.
    watcher.watch(&root, RecursiveMode::NonRecursive)?;
    for folder in WATCHED_FOLDERS {
        watcher.watch(&root.join(folder), RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}

fn respond(request: Request, site: &Path) {
    let path = request
        .url()
        .split('?')
        .next()
        .unwrap_or_default()
        .trim_start_matches('/');
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let is_inside = path
        .components()
        .all(|component| matches!(component, Component::Normal(_)));
    let header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("the header is ASCII");
    let response = match is_inside.then(|| fs::read(site.join(path))) {
        Some(Ok(body)) => Response::from_data(body)
            .with_header(header(
                "Content-Type",
                mime_guess::from_path(path).first_or_octet_stream().as_ref(),
            ))
            .with_header(header("Cache-Control", "no-store")),
        _ => Response::from_string("Not found").with_status_code(404),
    };
    // The browser may have gone away, which is no concern of ours.
    let _ = request.respond(response);
}
