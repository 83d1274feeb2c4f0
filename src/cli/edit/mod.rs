//! `edit`: the editor's page, served to this computer's browser.

mod folder;
mod gate;
mod server;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use self::folder::Folder;
use self::gate::Gate;
use super::args;
use super::files::folder_of;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::Error;
use crate::base::Code;
use crate::editor::Session;

pub(super) fn run(args: &args::Edit, terminal: &Terminal) -> Outcome {
    let session = match args.spec.as_deref() {
        None => Session::new(Arc::new(Folder::new(Path::new("."))?), None),
        Some(folder) if folder.is_dir() => Session::new(Arc::new(Folder::new(folder)?), None),
        Some(spec) => {
            let name = spec.file_name().and_then(|name| name.to_str()).ok_or_else(|| {
                Error::input(Code::Unreadable, format!("{} is no name for a spec", spec.display()))
            })?;
            Session::new(Arc::new(Folder::new(folder_of(spec))?), Some(name))
        }
    }?;
    let refused = |cause: std::io::Error| {
        Error::input(Code::CannotServe, format!("cannot serve the editor: {cause}"))
    };
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, args.port.unwrap_or(0))).map_err(refused)?;
    let gate = listener.local_addr().and_then(Gate::new).map_err(refused)?;
    terminal.print(&format!("{}\n", gate.address()))?;
    terminal.note("The editor is at this address. Press Ctrl+C to stop it; unsaved work is kept.");
    if !args.no_open && open::that_detached(gate.address()).is_err() {
        terminal.note("No browser could be started. Open the address in yours.");
    }
    Ok(server::serve(listener, gate, session).map_err(refused)?)
}
