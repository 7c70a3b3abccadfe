use std::{
    fs,
    io::{BufRead, BufReader, Lines, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::{Child, ChildStdout, Command, Stdio},
};

use crate::{assert_fails, tilefall};

/// The page as it is exported.
fn page() -> String {
    let folder = tempfile::tempdir().unwrap();
    tilefall(&["export"]).arg(folder.path()).assert().success();
    let [page, coach] =
        ["index.html", "tilefall-coach.js"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(
        page.contains(&coach) && coach.len() > 3_000_000 && !coach.contains("{{blocks-"),
        "it has the coach and its weights"
    );
    page
}

#[test]
fn export_writes_the_site_and_updates_its_own_files() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("new/site");
    tilefall(&["export"]).arg(&site).assert().success();
    fs::write(site.join("index.html"), page() + "<!-- older -->").unwrap();
    tilefall(&["export"]).arg(&site).assert().success();
    assert!(fs::read_to_string(site.join("index.html")).unwrap() == page());

    let licences = site.join("tilefall-licences.txt");
    let text = fs::read_to_string(&licences).unwrap();
    for part in ["The Tilefall developers", "END OF TERMS", "wasm-bindgen", "Lucide", "OPEN FONT LICENSE"] {
        assert!(text.contains(part), "{part}");
    }
    fs::remove_file(licences).unwrap();

    let names = |folder| {
        let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name != "sources.sha256").collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(names(site), names(concat!(env!("CARGO_MANIFEST_DIR"), "/site").into()));
}

#[test]
fn export_spares_a_page_that_is_not_ours() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("index.html");
    fs::write(&page, "My home page").unwrap();
    assert_fails(tilefall(&["export"]).arg(folder.path()), 1, "is not from Tilefall");
    assert_eq!(fs::read_to_string(&page).unwrap(), "My home page");
    assert_fails(tilefall(&["export"]).arg(&page), 1, "cannot make the folder");
    tilefall(&["export", "--force"]).arg(folder.path()).assert().success();
}

pub struct Server {
    child: Child,
    pub address: SocketAddr,
    /// What it prints after its first line.
    pub output: Lines<BufReader<ChildStdout>>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
        command.args(["web", "--port", "0", "--no-open"]).args(flags);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let address = output.next().unwrap().unwrap().split('/').nth(2).unwrap().parse().unwrap();
        Self { child, address, output }
    }

    /// The whole response to a request such as `GET /`.
    pub fn request(&self, line: &str, header: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        write!(stream, "{line} HTTP/1.1\r\nHost: {}\r\n{header}Connection: close\r\n\r\n", self.address)
            .unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn web_serves_its_own_files_on_loopback_and_nothing_else() {
    let server = Server::start(&[]);
    assert!(server.address.ip().is_loopback());

    let request_with = |line: &str, header: &str| server.request(line, header);
    let request = |line: &str| request_with(line, "");
    let packed = request_with("GET /tilefall.js", "Accept-Encoding: gzip, br\r\n");
    assert!(packed.contains("content-encoding: gzip"));
    let tag = packed.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(
        request_with("GET /tilefall.js", &format!("If-None-Match: {tag}\r\n")).starts_with("HTTP/1.1 304")
    );
    assert!(request_with("GET /tilefall.js", "If-None-Match: \"older\"\r\n").starts_with("HTTP/1.1 200"));
    assert!(request("GET /?from=test").ends_with(&page()));
    assert!(request("GET /sw.js").contains("content-type: text/javascript"));
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/sources.sha256", "/rooms"] {
        assert!(request(&format!("GET {path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(request("POST /").starts_with("HTTP/1.1 405"));
}

#[test]
fn web_says_when_its_port_is_taken() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert_fails(&mut tilefall(&["web", "--no-open", "--port", &port]), 1, &format!("port {port} is taken"));
}
