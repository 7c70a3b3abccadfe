use std::{
    io::ErrorKind,
    net::{Ipv4Addr, TcpListener},
};

use anyhow::{Context, Result, bail};
use clap::Args;

use crate::io::output::remark;
use crate::io::output::say;
use crate::server::routes;

/// Serve the page on this computer only, and open it
#[derive(Args)]
pub struct Web {
    /// The port; 0 takes any free one. A browser keeps saved games apart for each port
    #[arg(long, value_name = "N", default_value_t = 2048)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Web {
    pub fn run(self) -> Result<()> {
        let listener = listen(self.port)?;
        let url = format!("http://{}/", listener.local_addr()?);
        say(&format!("Tilefall is at {url} (Ctrl-C stops it)"))?;
        if !self.no_open {
            // Some launchers return only when the browser closes.
            std::thread::spawn(move || {
                if open::that(&url).is_err() {
                    remark(&format!("No browser could be started; open {url} in one."));
                }
            });
        }
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes()).await?)
        })
    }
}

/// Never falls back to another port: the player's saved games would seem to be gone.
fn listen(port: u16) -> Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is taken. If Tilefall is already running, open http://127.0.0.1:{port}/. Otherwise stop the \
             other program, or choose a port with --port; games saved under port {port} will not show there"
        ),
        other => other.with_context(|| format!("cannot listen on port {port}")),
    }
}
