// What may stand between a phone and the server: an HTTPS proxy, or a bad link.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./server.js";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A real nginx on `port`, set up as the manual says, for the one host `name`. Resolves to its `stop`. */
export async function nginx(t, { name, port, upstream }) {
  const folder = mkdtempSync(join(tmpdir(), "enkai-nginx-"));
  const certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const manual = readFileSync(join(ROOT, "docs/connecting.md"), "utf8");
  const site = manual
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:7575", `127.0.0.1:${upstream}`)
    .replaceAll("/etc/ssl/party", folder)
    .replace("server_name party.example.com;", `if ($host != ${name}) { return 444; }`);
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const scratch = kinds.map((kind) => `${kind}_temp_path ${folder};`).join(" ");
  const settings = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${scratch} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), settings);

  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const proxy = spawn("nginx", flags, { stdio: ["ignore", "ignore", "inherit"] });
  await once(proxy, "spawn");
  const ended = once(proxy, "exit");
  async function stop() {
    proxy.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true, force: true });
  }
  t.after(stop);
  for (;;) {
    assert.equal(proxy.exitCode, null, "nginx ended before it listened");
    const probe = connect(port, "127.0.0.1");
    if (
      await once(probe, "connect").then(
        () => probe.destroy(),
        () => sleep(50),
      )
    )
      return stop;
  }
}

/**
 * Relays TCP to `upstream`. Each piece is `delayMs` late, and a connection carries `bytesPerMs`.
 * With `blocksSockets`, a request for a WebSocket is swallowed, as some filters do.
 */
export async function link(t, upstream, { delayMs = 0, bytesPerMs = Infinity, blocksSockets }) {
  const phones = new Set();
  const relay = { isDown: false, blocked: 0 };
  async function* carry(pieces) {
    for await (const piece of pieces) {
      if (blocksSockets && /^upgrade: websocket/im.test(piece)) relay.blocked++;
      else yield await sleep(delayMs + piece.length / bytesPerMs, piece);
    }
  }
  const server = createServer((phone) => {
    if (relay.isDown) return phone.destroy();
    const enkai = connect(upstream, "127.0.0.1");
    const hangUp = () => [phone, enkai].map((end) => end.destroy());
    phones.add(phone);
    pipeline(phone, carry, enkai, hangUp);
    pipeline(enkai, carry, phone, hangUp);
  });
  relay.port = await listen(server);
  /** Cuts every connection, and lets none through until `isDown` is cleared. */
  relay.drop = () => {
    relay.isDown = true;
    for (const phone of phones) phone.destroy();
  };
  t.after(() => {
    relay.drop();
    server.close();
  });
  return relay;
}
