use std::{
    io::{ErrorKind, IsTerminal, stdout},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    thread::available_parallelism,
};

use anyhow::{Context, Result, bail};
use axum::serve::ListenerExt;
use clap::Args;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use ratatui::crossterm::{
    execute,
    style::{Print, PrintStyledContent, Stylize},
};

use crate::io::output::{remark, say};
use crate::server::{Rooms, routes};

/// Where the page offers to open a room.
const FRIENDS: &str = "#friends";

/// Serve the page and open it; with --share, also host rooms for other devices
#[derive(Args)]
pub struct Web {
    /// The port; 0 takes any free one. A browser keeps saved games apart for each port
    #[arg(long, value_name = "N", default_value_t = 2048)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Also serve other devices, and host live rooms. Without it, only this computer is served
    #[arg(long)]
    share: bool,
    /// Listen on this IP address alone, which may have a port [default: 0.0.0.0, every IPv4 address]
    #[arg(long, value_name = "ADDRESS", requires = "share", value_parser = read_address)]
    bind: Option<(IpAddr, Option<u16>)>,
    /// The most rooms to host at once
    #[arg(long, value_name = "N", requires = "share", default_value_t = 2000)]
    rooms: usize,
}

impl Web {
    pub fn run(self) -> Result<()> {
        let usual = if self.share { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let (ip, port) = self.bind.unwrap_or((usual.into(), None));
        let port = port.unwrap_or(self.port);
        if ip.is_unspecified() {
            // macOS and Windows would let it start beside a copy that does not share, and the browser would get that one.
            listen((Ipv4Addr::LOCALHOST, port).into())?;
        }
        let listener = listen(SocketAddr::new(ip, port))?;
        let port = listener.local_addr()?.port();
        let url_at = |ip| format!("http://{}/", SocketAddr::new(ip, port));
        // Saved games belong to an address, so this computer keeps the one that it has without sharing.
        let mut url = url_at(if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip });
        say(&format!("Tilefall is at {url} (Ctrl-C stops it)"))?;
        let mut router = routes();
        if self.share {
            let urls: Vec<_> = outer_addresses(ip)?.into_iter().map(url_at).collect();
            invite(&urls)?;
            router = router.merge(Rooms::routes(self.rooms, urls.first().unwrap_or(&url).clone()));
            url += FRIENDS;
            // Each player takes a file, and many systems start with room for only 256 or 1,024.
            let _ = rlimit::increase_nofile_limit(u64::MAX);
        }
        if !self.no_open {
            // Some launchers return only when the browser closes.
            std::thread::spawn(move || {
                if open::that(&url).is_err() {
                    remark(&format!("No browser could be started; open {url} in one."));
                }
            });
        }
        serve(listener, router)
    }
}

fn read_address(text: &str) -> Result<(IpAddr, Option<u16>), &'static str> {
    let text = text.trim().replacen("localhost", "127.0.0.1", 1);
    let with_port = text.parse().map(|address: SocketAddr| (address.ip(), Some(address.port())));
    with_port.or(text.parse().map(|ip| (ip, None))).map_err(|_| "give an IP address, such as 192.168.1.20")
}

/// Never falls back to another port: the player's saved games would seem to be gone.
fn listen(address: SocketAddr) -> Result<TcpListener> {
    let port = address.port();
    match TcpListener::bind(address) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is taken. If Tilefall is already running, open http://127.0.0.1:{port}/. Otherwise stop the \
             other program, or choose a port with --port; games saved under port {port} will not show there"
        ),
        Err(error) if error.kind() == ErrorKind::AddrNotAvailable => {
            bail!("{} is not an address of this computer", address.ip())
        }
        other => other.with_context(|| format!("cannot listen on port {port}")),
    }
}

/// Where other devices reach a server that listens on `ip`. Home networks mostly use 192.168, so those come first.
fn outer_addresses(ip: IpAddr) -> Result<Vec<IpAddr>> {
    if !ip.is_unspecified() {
        return Ok(Vec::from_iter((!ip.is_loopback()).then_some(ip)));
    }
    let interfaces = if_addrs::get_if_addrs().context("cannot list this computer's addresses")?;
    let usable =
        interfaces.iter().filter(|one| one.ip().is_ipv4() && !one.is_loopback() && !one.is_link_local());
    let mut addresses: Vec<_> = usable.map(if_addrs::Interface::ip).collect();
    addresses.sort_by_key(|address| !address.to_string().starts_with("192.168."));
    Ok(addresses)
}

fn invite(urls: &[String]) -> Result<()> {
    let Some(first) = urls.first() else {
        return say("It hosts rooms, but only this computer, or a proxy on it, can reach them.");
    };
    say(&format!("Other devices on this network: {}", urls.join(" or ")))?;
    let code = QrCode::with_error_correction_level(format!("{first}{FRIENDS}"), EcLevel::L)?;
    let has_colours = stdout().is_terminal();
    for line in code.render::<Dense1x2>().build().lines() {
        // A camera needs dark on light, whatever the terminal's own colours are.
        if has_colours {
            execute!(stdout(), PrintStyledContent(line.black().on_white()), Print('\n'))?;
        } else {
            say(line)?;
        }
    }
    say("Choose \"Open a room\" on the page, and send your friends its link.")
}

fn serve(listener: TcpListener, router: axum::Router) -> Result<()> {
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    // Bots think on the blocking threads, and each of those keeps the memory of a search.
    runtime.max_blocking_threads(available_parallelism()?.get()).enable_all().build()?.block_on(async {
        let listener =
            tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
        Ok(axum::serve(listener, router).await?)
    })
}
