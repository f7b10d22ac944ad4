// The real server behind nginx at a sub-path, set up as docs/hosting.md says.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function proxy(test, { tls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "lamlameta-"));
  const [port, inner] = [await freePort(), await freePort()];
  const address = `${tls ? "https" : "http"}://localhost:${port}/game/`;
  const [certificate, key] = ["certificate.pem", "key.pem"].map((name) => join(folder, name));
  if (tls) {
    const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=critical,CA:FALSE";
    execFileSync("openssl", [..."req -x509 -newkey rsa:2048 -nodes".split(" "), ...subject.split(" "), "-keyout", key, "-out", certificate], { stdio: "ignore" });
  }
  const guide = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const location = /```nginx\n([^`]+)/.exec(guide)[1].replace("8000", inner);
  const listen = `listen 127.0.0.1:${port}${tls ? ` ssl; ssl_certificate ${certificate}; ssl_certificate_key ${key}` : ""};`;
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`).join(" ");
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid pid; events {} http { access_log off; ${folders} server { ${listen} ${location} } }`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-e", "log", "-c", "nginx.conf"], { env, stdio: "inherit" });

  let server;
  const start = async () => {
    const options = ["--listen", `127.0.0.1:${inner}`, "--site", process.env.LAMLAMETA_SITE, "--public-url", address];
    server = spawn(process.env.LAMLAMETA, ["serve", ...options, "--data-dir", join(folder, "data")]);
    await once(server.stdout, "data");
  };
  const kill = () => (server.kill("SIGKILL"), once(server, "exit"));
  await start();
  test.after(async () => {
    nginx.kill();
    await Promise.all([kill(), once(nginx, "exit")]);
    rmSync(folder, { recursive: true });
  });
  return { address, folder, certificate, start, kill };
}
