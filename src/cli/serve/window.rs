//! What the host reads in the server's window, in both languages.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::room::{Hall, Token};

pub const NO_NETWORK: &str = "\
    No network was found, so phones cannot join yet. Connect to Wi-Fi or a hotspot, or play here.\n\
    ネットワークが見つかりません。Wi-Fi かテザリングにつなぐと、スマホから参加できます。\n";

pub const TUNNEL: &str = "\
    A quick tunnel carries about 200 connections, and its address changes whenever it restarts.\n\
    トンネルの同時接続は約200台までです。再起動するとアドレスが変わります。\n";

/// A window that has been closed is no reason to stop a party, so errors are dropped.
pub fn say(text: &str) {
    writeln!(io::stdout(), "{text}").ok();
}

pub fn greet(public: &str, local: &str, operator: &Token) {
    say(&format!(
        "宴会 Enkai {version}\n\n{qr}\n\n\
         Address (アドレス):        {public}\n\
         Operator (管理用・非公開): {local}/operator#{token}\n\n\
         Keep this window open. Ctrl+C stops Enkai, and nothing is lost.\n\
         このウィンドウは開いたままにしてください。Ctrl+C で終了しても記録は残ります。\n",
        version = env!("CARGO_PKG_VERSION"),
        qr = qr(public),
        token = operator.reveal(),
    ));
}

/// Tells of each address that follows `told`.
pub async fn announce_moves(hall: Arc<Hall>, mut told: String) {
    let mut addresses = hall.addresses.subscribe();
    while let Ok(moved) = addresses
        .wait_for(|now| now.best != told)
        .await
        .map(|now| now.best.clone())
    {
        let news = format!("{}\n\nNew address (新しいアドレス): {moved}\n", qr(&moved));
        // A Windows console blocks its writers for as long as text is selected in it.
        tokio::task::spawn_blocking(move || say(&news)).await.ok();
        told = moved;
    }
}

/// A double click on Windows opens a window that would close, error and all, as the program ends.
pub fn hold_window() {
    if cfg!(windows) && io::stdin().is_terminal() {
        eprintln!("\nEnkai could not start. Press Enter to close this window.");
        eprintln!("起動できませんでした。Enter キーでこのウィンドウを閉じます。");
        io::stdin().read_line(&mut String::new()).ok();
    }
}

fn qr(text: &str) -> String {
    let draw = |code: QrCode| {
        let mut picture = code.render();
        picture
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build()
    };
    QrCode::new(text).map(draw).unwrap_or_default()
}
