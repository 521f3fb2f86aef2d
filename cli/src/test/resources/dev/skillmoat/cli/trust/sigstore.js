// A Sigstore instance on loopback: login, Fulcio, a timestamp authority, and Rekor v1 and v2.
// It takes a folder with tls.key and tls.pem, writes its root and signing configs there, prints
// its address, and ends with its standard input.
const { execFileSync } = require('node:child_process');
const crypto = require('node:crypto');
const fs = require('node:fs');
const http = require('node:http');
const http2 = require('node:http2');
const { buffer } = require('node:stream/consumers');
const { initializeCA, initializeCTLog } = require('@sigstore/mock/dist/fulcio');
const { initializeTLog } = require('@sigstore/mock/dist/rekor');
const x509 = require('@peculiar/x509');

const HOST = '127.0.0.1';
const folder = process.argv[2];
const newKey = () => crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
const sha256 = (...parts) => crypto.createHash('sha256').update(Buffer.concat(parts)).digest();
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const listen = (server) =>
  new Promise((done) => server.listen(0, HOST, () => done(`${HOST}:${server.address().port}`)));

// The mock's authority names everyone by URL, where Fulcio names a person by email address.
const { SubjectAlternativeNameExtension } = x509;
x509.SubjectAlternativeNameExtension = function ([{ value }], critical) {
  const type = value.includes('://') ? 'url' : 'email';
  return new SubjectAlternativeNameExtension([{ type, value }], critical);
};

// Just enough of protobuf for Fulcio's one call: fields that hold bytes, found by their numbers.
function field(message, number, ...deeper) {
  let at = 0;
  const varint = () => (message[at] < 128 ? message[at++] : (message[at++] & 127) + 128 * varint());
  while (at < message.length) {
    const [tag, length] = [varint(), varint()];
    const value = (tag & 7) === 2 && message.subarray(at, (at += length));
    if (tag >> 3 === number) return deeper.length ? field(value, ...deeper) : value;
  }
}

function encode(number, ...values) {
  const value = Buffer.concat(values.map((part) => Buffer.from(part)));
  const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);
  return Buffer.concat([Buffer.from([(number << 3) | 2, ...varint(value.length)]), value]);
}

async function certify(ca, token, pem, proof) {
  const claims = JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));
  const key = crypto.createPublicKey(pem);
  if (!crypto.verify('sha256', Buffer.from(claims.email ?? claims.sub), key, proof)) {
    throw new Error('the proof of possession is wrong');
  }
  if (claims.exp < Date.now() / 1000) throw new Error('the token has expired');
  const leaf = await ca.issueCertificate({
    publicKey: key.export({ format: 'der', type: 'spki' }),
    subjectAltName: claims.email ?? `https://github.com/${claims.job_workflow_ref}`,
    extensions: [{ oid: '1.3.6.1.4.1.57264.1.8', value: claims.iss }],
  });
  return [leaf, ca.rootCertificate].map((der) => String(new crypto.X509Certificate(der)));
}

// sigstore-java calls Fulcio by gRPC.
async function overGrpc(ca, request, response) {
  const message = (await buffer(request)).subarray(5);
  response.setHeader('content-type', 'application/grpc');
  try {
    const chain = await certify(ca, String(field(message, 1, 1)), field(message, 2, 1, 2), field(message, 2, 2));
    const reply = encode(2, encode(1, ...chain.map((pem) => encode(1, pem))));
    const frame = Buffer.alloc(5);
    frame.writeUInt32BE(reply.length, 1);
    response.addTrailers({ 'grpc-status': 0 });
    response.end(Buffer.concat([frame, reply]));
  } catch (refusal) {
    const status = { 'content-type': 'application/grpc', 'grpc-status': 3, 'grpc-message': refusal.message };
    response.stream.respond(status, { endStream: true });
  }
}

// cosign calls it with JSON.
async function overJson(ca, request, response) {
  const { publicKey, proofOfPossession } = JSON.parse(await buffer(request)).publicKeyRequest;
  const token = request.headers.authorization.replace('Bearer ', '');
  const certificates = await certify(ca, token, publicKey.content, Buffer.from(proofOfPossession, 'base64'));
  response.end(JSON.stringify({ signedCertificateEmbeddedSct: { chain: { certificates } } }));
}

function fulcio(ca) {
  const tls = { key: fs.readFileSync(`${folder}/tls.key`), cert: fs.readFileSync(`${folder}/tls.pem`) };
  return http2.createSecureServer({ ...tls, allowHTTP1: true }, (request, response) =>
    (request.url === '/api/v2/signingCert' ? overJson : overGrpc)(ca, request, response));
}

// The entry as the second of two leaves: clients leave an empty proof out of their bundles.
function prove(body, key, id, origin) {
  const sibling = sha256(Buffer.from([0]));
  const root = sha256(Buffer.from([1]), sibling, sha256(Buffer.from([0]), body));
  const note = `${origin}\n2\n${base64(root)}\n`;
  const signature = crypto.sign(key.asymmetricKeyType === 'ec' ? 'sha256' : null, Buffer.from(note), key);
  const checkpoint = `${note}\n— ${HOST} ${base64(Buffer.concat([id.subarray(0, 4), signature]))}\n`;
  return { sibling, root, checkpoint };
}

// OpenSSL's, since the mock's replies are not strict DER.
function timestampAuthority() {
  const openssl = (line) => execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const issue = (name, rest) =>
    openssl(`req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${rest}`);
  issue('tsa-root', '-addext keyUsage=keyCertSign');
  issue('tsa', '-CA tsa-root.pem -CAkey tsa-root.key -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=critical,timeStamping');
  const settings = 'serial=tsa.serial\nsigner_digest=sha256\ndigests=sha256\ndefault_policy=1.2.3\ness_cert_id_alg=sha256';
  fs.writeFileSync(`${folder}/tsa.cnf`, `[tsa]\n${settings}\n`);
  return {
    chain: ['tsa', 'tsa-root'].map((name) => new crypto.X509Certificate(fs.readFileSync(`${folder}/${name}.pem`)).raw),
    stamp(query) {
      fs.writeFileSync(`${folder}/tsa.query`, query);
      return openssl('ts -reply -config tsa.cnf -section tsa -signer tsa.pem -inkey tsa.key -queryfile tsa.query');
    },
  };
}

function login(address) {
  const { publicKey, privateKey } = crypto.generateKeyPairSync('rsa', { modulusLength: 2048 });
  const part = (json) => Buffer.from(JSON.stringify(json)).toString('base64url');
  const token = (claims) => {
    const iat = Math.floor(Date.now() / 1000);
    const body = `${part({ alg: 'RS256', kid: 'login' })}.${part({ aud: 'sigstore', iat, exp: iat + 600, ...claims })}`;
    return `${body}.${crypto.sign('sha256', Buffer.from(body), privateKey).toString('base64url')}`;
  };
  return {
    '/.well-known/openid-configuration': () => ({
      authorization_endpoint: `${address}/authorize`,
      token_endpoint: `${address}/token`,
      jwks_uri: `${address}/keys`,
    }),
    '/keys': () => ({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'login', alg: 'RS256' }] }),
    '/authorize': (_, response, query) => {
      response.statusCode = 302;
      response.setHeader('location', `${query.get('redirect_uri')}?code=granted`);
      return {};
    },
    '/token': () => ({
      access_token: 'unused',
      id_token: token({ iss: address, sub: '7', email: 'browser@example.com', email_verified: true }),
    }),
    '/actions': () => ({
      value: token({
        iss: 'https://token.actions.githubusercontent.com',
        sub: 'repo:acme/skills:ref:refs/tags/v1',
        job_workflow_ref: 'acme/skills/.github/workflows/release.yml@refs/tags/v1',
      }),
    }),
  };
}

async function main() {
  const ctLog = await initializeCTLog(newKey());
  const ca = await initializeCA(newKey(), ctLog);
  const tsa = timestampAuthority();
  const logKey = newKey();
  const log = await initializeTLog(`http://${HOST}`, logKey);
  const logId = sha256(log.publicKey);

  const routes = {
    '/api/v1/log/entries': async (request, response) => {
      const [[uuid, entry]] = Object.entries(await log.log(JSON.parse(request)));
      const { sibling, root, checkpoint } = prove(Buffer.from(entry.body, 'base64'), logKey.privateKey, logId, `${HOST} - 1`);
      const [hashes, rootHash] = [[sibling.toString('hex')], root.toString('hex')];
      entry.verification.inclusionProof = { logIndex: 1, treeSize: 2, hashes, rootHash, checkpoint };
      response.statusCode = 201;
      response.setHeader('location', `/api/v1/log/entries/${uuid}`);
      response.setHeader('etag', uuid);
      return { [uuid]: entry };
    },
    '/api/v2/log/entries': (request, response) => {
      const { digest, signature } = JSON.parse(request).hashedRekordRequestV002;
      const spec = { hashedRekordV002: { data: { algorithm: 'SHA2_256', digest }, signature } };
      const body = Buffer.from(JSON.stringify({ apiVersion: '0.0.2', kind: 'hashedrekord', spec }));
      const { sibling, root, checkpoint } = prove(body, logKey.privateKey, logId, HOST);
      const proof = { hashes: [base64(sibling)], rootHash: base64(root), checkpoint: { envelope: checkpoint } };
      response.statusCode = 201;
      return {
        logIndex: 1,
        logId: { keyId: base64(logId) },
        kindVersion: { kind: 'hashedrekord', version: '0.0.2' },
        inclusionProof: { logIndex: 1, treeSize: 2, ...proof },
        canonicalizedBody: base64(body),
      };
    },
    '/api/v1/timestamp': tsa.stamp,
  };
  const services = http.createServer(async (request, response) => {
    const url = new URL(request.url, address);
    const reply = await routes[url.pathname](await buffer(request), response, url.searchParams);
    response.setHeader('content-type', 'application/json');
    response.end(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
  });
  const address = `http://${await listen(services)}`;
  const authority = `https://${await listen(fulcio(ca))}`;
  Object.assign(routes, login(address));

  const validFor = { start: '2020-01-01T00:00:00Z' };
  const logOf = (key) => ({
    baseUrl: address,
    hashAlgorithm: 'SHA2_256',
    publicKey: { rawBytes: base64(key), keyDetails: 'PKIX_ECDSA_P256_SHA_256', validFor },
    logId: { keyId: base64(sha256(key)) },
  });
  const authorityOf = (uri, ...chain) => ({
    subject: { organization: 'test', commonName: 'test' },
    uri,
    certChain: { certificates: chain.map((der) => ({ rawBytes: base64(der) })) },
    validFor,
  });
  const write = (name, json) => fs.writeFileSync(`${folder}/${name}`, JSON.stringify(json));
  write('trusted_root.json', {
    mediaType: 'application/vnd.dev.sigstore.trustedroot+json;version=0.1',
    tlogs: [logOf(log.publicKey)],
    ctlogs: [logOf(ctLog.publicKey)],
    certificateAuthorities: [authorityOf(authority, ca.rootCertificate)],
    timestampAuthorities: [authorityOf(address, ...tsa.chain)],
  });
  for (const rekor of [1, 2]) {
    const service = (url, majorApiVersion = 1) => [{ url, majorApiVersion, validFor, operator: 'test' }];
    write(`signing_config_v${rekor}.json`, {
      mediaType: 'application/vnd.dev.sigstore.signingconfig.v0.2+json',
      caUrls: service(authority),
      oidcUrls: service(address),
      rekorTlogUrls: service(address, rekor),
      rekorTlogConfig: { selector: 'ANY' },
      tsaUrls: rekor === 2 ? service(`${address}/api/v1/timestamp`) : [],
      tsaConfig: { selector: 'ANY' },
    });
  }
  console.log(address);
  process.stdin.on('end', () => process.exit()).resume();
}

main();
