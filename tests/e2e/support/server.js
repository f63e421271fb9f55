import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
/** The built site. `cargo xtask check` names a quicker build of it. */
export const DIST = join(ROOT, process.env.TILECADE_SITE ?? "dist");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * A plain file server on loopback, with `folder` under a sub-path. A test may add `files`, set
 * `headers`, change `folder`, or `rewrite` any response.
 */
export async function serve(folder = DIST) {
  const site = { folder, files: new Map(), headers: {}, requests: [], rewrite: async () => {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.replace(/^\/a\/b\//, "").replace(/(^|\/)$/, "$1index.html");
    const file = join(site.folder, path);
    const isFile = pathname.startsWith("/a/b/") && existsSync(file) && statSync(file).isFile();
    const body = site.files.get(path) ?? (isFile ? readFileSync(file) : undefined);
    const headers = { "content-type": TYPES[extname(path)] ?? "text/plain; charset=utf-8", ...site.headers };
    const reply = { status: body === undefined ? 404 : 200, headers, body };
    site.requests.push(path);
    await site.rewrite(path, reply);
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}/a/b/`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
