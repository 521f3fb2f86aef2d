openapi: "3.1.0"
info:
  title: Skillmoat
  version: "@VERSION@"
  description: >-
    Tells whether an agent skill is safe and worth its tokens, and keeps a registry of signed skills. No
    login is needed, unless the registry is private.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers:
  - url: "@URL@"
security: [{}, {token: []}]
paths:
  /audit:
    post:
      operationId: audit
      summary: Audits one skill, and issues a certificate.
      parameters:
        - {name: mode, in: query, schema: {$ref: "#/components/schemas/Mode"}}
        - {name: model, in: query, description: Narrows per_model to one., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Exactly one of skill_md and skill_url.
              properties:
                skill_md: {type: [string, "null"], description: "The SKILL.md, at most 200 KiB."}
                skill_url: {type: [string, "null"], description: A public HTTPS SKILL.md or archive.}
                mode: {$ref: "#/components/schemas/Mode"}
                model: {type: [string, "null"]}
          text/markdown: {}
          application/zip: {}
          application/gzip: {}
          application/x-tar: {}
      responses:
        "200":
          description: The audit, whatever its verdict.
          content: {application/json: {schema: {$ref: "#/components/schemas/Audit"}}}
        default: {$ref: "#/components/responses/Error"}
  /verify:
    post:
      operationId: verify
      summary: Checks a certificate's signature and expiry.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [certificate]
              properties: {certificate: {$ref: "#/components/schemas/Certificate"}}
      responses:
        "200":
          description: Whether it is valid. What it claims is null unless it is.
          content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}
        default: {$ref: "#/components/responses/Error"}
  /discover:
    get:
      operationId: discover
      summary: Audits up to 30 entries of a listing, and returns them best first.
      parameters:
        - {name: q, in: query, description: Words that must all be there., schema: {type: string}}
        - {name: mode, in: query, schema: {$ref: "#/components/schemas/Mode"}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 30, default: 20}}
        - name: registry_url
          in: query
          description: A well-known index, its base URL, or a listing in NANDA Town's format.
          schema: {type: string}
      responses:
        "200":
          description: The ranking.
          content: {application/json: {schema: {$ref: "#/components/schemas/Discovery"}}}
        default: {$ref: "#/components/responses/Error"}
  /certificate/{id}:
    get:
      operationId: certificate
      summary: Gives a stored certificate.
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The certificate.
          content: {application/json: {schema: {$ref: "#/components/schemas/Certificate"}}}
        default: {$ref: "#/components/responses/Error"}
  /certificates:
    get:
      operationId: certificates
      summary: Gives the newest 100 certificates of a SKILL.md.
      parameters: [{name: skill_hash, in: query, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The certificates, newest first.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Certificate"}}
        default: {$ref: "#/components/responses/Error"}
  /.well-known/auditskill-keys:
    get:
      operationId: keys
      summary: Gives every key that has signed certificates, the active one first.
      responses:
        "200":
          description: The keys.
          content: {application/json: {schema: {$ref: "#/components/schemas/Keys"}}}
  /health:
    get:
      operationId: health
      responses:
        "200": {description: The server and its database answer., content: {application/json: {}}}
        default: {$ref: "#/components/responses/Error"}
  /about:
    get:
      operationId: about
      responses: {"200": {description: What the service is for., content: {application/json: {}}}}
  /benchmarks:
    get:
      operationId: benchmarks
      responses:
        "200": {description: "Weights, cut-offs, prices and limits.", content: {application/json: {}}}
  /rules:
    get:
      operationId: rules
      responses: {"200": {description: The security rules., content: {application/json: {}}}}
  /skill.md:
    get:
      operationId: skill
      responses: {"200": {description: The service's own skill., content: {text/markdown: {}}}}
  /metrics:
    get:
      operationId: metrics
      responses: {"200": {description: Prometheus metrics., content: {text/plain: {}}}}
  /openapi.json:
    get:
      operationId: openapi
      responses: {"200": {description: This document., content: {application/json: {}}}}
  /api/v1/registry:
    get:
      operationId: registry
      tags: [registry]
      summary: Gives the log's key and the server's time.
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Registry"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/search:
    get:
      operationId: search
      tags: [registry]
      summary: Lists the skills that hold every word, best first.
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/SearchPage"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/resolve:
    get:
      operationId: resolve
      tags: [registry]
      summary: Gives a version, with the proofs that it is in the log.
      parameters:
        - $ref: "#/components/parameters/ref"
        - $ref: "#/components/parameters/since"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Resolution"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/archives/{namespace}/{name}/{version}/skill.tar.gz:
    get:
      operationId: download
      tags: [registry]
      summary: Gives a version's files and signature.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
        - $ref: "#/components/parameters/version"
      responses:
        "200": {description: The answer., content: {application/gzip: {}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/contents/{digest}:
    get:
      operationId: contents
      tags: [registry]
      summary: Gives the files that have a digest, with no signature.
      parameters:
        - $ref: "#/components/parameters/digest"
      responses:
        "200": {description: The answer., content: {application/gzip: {}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/skills/{namespace}/{name}:
    get:
      operationId: versions
      tags: [registry]
      summary: Lists a skill's versions, highest first.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Versions"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/versions:
    get:
      operationId: allVersions
      tags: [registry]
      summary: Lists 1,000 versions, in the log's order.
      parameters:
        - $ref: "#/components/parameters/start"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Versions"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/withdrawals:
    get:
      operationId: withdrawals
      tags: [registry]
      summary: Lists 1,000 yanks and revocations, with proofs.
      parameters:
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/since"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Withdrawals"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/log/checkpoint:
    get:
      operationId: checkpoint
      tags: [registry]
      summary: Gives the log's checkpoint, as a C2SP signed note.
      responses:
        "200": {description: The answer., content: {text/plain: {}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/log/entries:
    get:
      operationId: entries
      tags: [registry]
      summary: Lists 1,000 log entries.
      parameters:
        - $ref: "#/components/parameters/start"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Entries"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/log/proof:
    get:
      operationId: proof
      tags: [registry]
      summary: Proves that the log extends an earlier one, and that it holds an entry.
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/size"
        - $ref: "#/components/parameters/index"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Proof"}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/signed/{action}:
    post:
      operationId: signed
      tags: [registry]
      summary: Carries out a publisher's signed request.
      parameters:
        - $ref: "#/components/parameters/action"
        - $ref: "#/components/parameters/since"
      requestBody:
        required: true
        description: >-
          One line of JSON with "statement" and its Sigstore "bundle", each in base64. For publish, the
          skill's archive follows that line.
        content: {application/octet-stream: {}}
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Receipt"}}}
        default: {$ref: "#/components/responses/Error"}
  /.well-known/agent-skills/index.json:
    get:
      operationId: index
      tags: [registry]
      summary: Lists the skills whose name only one namespace has used, for other installers.
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Index"}}}
        default: {$ref: "#/components/responses/Error"}
  /{namespace}/.well-known/agent-skills/index.json:
    get:
      operationId: namespaceIndex
      tags: [registry]
      summary: Lists a namespace's skills, for other installers.
      parameters:
        - $ref: "#/components/parameters/namespace"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Index"}}}
        default: {$ref: "#/components/responses/Error"}
  /skills/{namespace}/.well-known/agent-skills/index.json:
    get:
      operationId: namespacePageIndex
      tags: [registry]
      summary: Gives the same under the namespace's page.
      parameters:
        - $ref: "#/components/parameters/namespace"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Index"}}}
        default: {$ref: "#/components/responses/Error"}
  /skills/{namespace}/{name}/.well-known/agent-skills/index.json:
    get:
      operationId: skillIndex
      tags: [registry]
      summary: Lists one skill, for other installers.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
      responses:
        "200":
          description: The answer.
          content: {application/json: {schema: {$ref: "#/components/schemas/Index"}}}
        default: {$ref: "#/components/responses/Error"}
  /badges/{namespace}/{name}.svg:
    get:
      operationId: badge
      tags: [registry]
      summary: Draws a skill's newest version and verdict.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
      responses:
        "200": {description: The answer., content: {image/svg+xml: {}}}
        default: {$ref: "#/components/responses/Error"}
  /:
    get:
      operationId: searchPage
      tags: [pages]
      summary: Search.
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/limit"
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /skills/{namespace}:
    get:
      operationId: namespacePage
      tags: [pages]
      summary: A namespace's skills.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/page"
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /skills/{namespace}/{name}:
    get:
      operationId: skillPage
      tags: [pages]
      summary: A skill's newest version.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
        - $ref: "#/components/parameters/from"
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /skills/{namespace}/{name}/{version}:
    get:
      operationId: versionPage
      tags: [pages]
      summary: One version.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
        - $ref: "#/components/parameters/version"
        - $ref: "#/components/parameters/from"
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /skills/{namespace}/{name}/{version}/file:
    get:
      operationId: filePage
      tags: [pages]
      summary: One file, with its findings.
      parameters:
        - $ref: "#/components/parameters/namespace"
        - $ref: "#/components/parameters/name"
        - $ref: "#/components/parameters/version"
        - $ref: "#/components/parameters/path"
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /log:
    get:
      operationId: logPage
      tags: [pages]
      summary: The log, newest first.
      parameters:
        - $ref: "#/components/parameters/before"
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /check:
    get:
      operationId: checkPage
      tags: [pages]
      summary: The form that takes a SKILL.md.
      responses:
        "200": {description: The answer., content: {text/html: {}}}
    post:
      operationId: checkedPage
      tags: [pages]
      summary: The audit of a pasted SKILL.md.
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, properties: {skill: {type: string}}}
      responses:
        "200": {description: The answer., content: {text/html: {}}}
  /login:
    post:
      operationId: login
      tags: [pages]
      summary: Keeps a read token in a cookie.
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, properties: {token: {type: string}, next: {type: string}}}
      responses:
        "303": {description: Sets the cookie and leads on.}
  /logout:
    post:
      operationId: logout
      tags: [pages]
      summary: Drops that cookie.
      responses:
        "303": {description: Sets the cookie and leads on.}
  /static/site.css:
    get:
      operationId: style
      tags: [pages]
      summary: The style sheet.
      responses:
        "200": {description: The answer., content: {text/css: {}}}
  /static/site.js:
    get:
      operationId: script
      tags: [pages]
      summary: The script.
      responses:
        "200": {description: The answer., content: {text/javascript: {}}}
  /static/icon.svg:
    get:
      operationId: icon
      tags: [pages]
      summary: The icon.
      responses:
        "200": {description: The answer., content: {image/svg+xml: {}}}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "A read token, which a private registry wants."}
  parameters:
    namespace: {name: namespace, in: path, required: true, schema: {type: string}}
    name: {name: name, in: path, required: true, schema: {type: string}}
    version: {name: version, in: path, required: true, schema: {type: string}}
    digest: {name: digest, in: path, required: true, schema: {type: string}}
    action:
      name: action
      in: path
      required: true
      schema: {type: string, enum: [publish, yank, unyank, revoke, whoami]}
    ref:
      name: ref
      in: query
      required: true
      description: "[NAMESPACE/]NAME[@VERSION][@DIGEST], or a digest."
      schema: {type: string}
    q: {name: q, in: query, description: Up to 20 words., schema: {type: string, maxLength: 200}}
    page: {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
    since: {name: since, in: query, description: The size of the last checkpoint seen., schema: {type: integer}}
    size: {name: size, in: query, description: The size to prove up to., schema: {type: integer}}
    index: {name: index, in: query, description: The entry to prove., schema: {type: integer}}
    start: {name: start, in: query, description: The log index to start from., schema: {type: integer}}
    before: {name: before, in: query, description: The log index to stop before., schema: {type: integer}}
    from: {name: from, in: query, description: The version to compare with., schema: {type: string}}
    path: {name: path, in: query, required: true, schema: {type: string}}
  responses:
    Error:
      description: >-
        400 a truncated body, 401 no read token, 403 a signer who may not, 404 no such thing, 408 a slow
        body, 409 a version or name that is taken or ambiguous, 410 withdrawn, 413 too large, 415 an encoded
        body, 422 bad input, a refused URL or a BLOCKED skill (with its scan in "report"), 429 too many
        requests (with Retry-After), 502 a listing that cannot be fetched, 503 busy.
      content:
        application/json:
          schema:
            type: object
            required: [detail]
            properties: {detail: {type: string}, hint: {type: string}}
  schemas:
    Mode: {type: string, enum: [safe_static, liveness], default: safe_static}
    Verdict:
      type: string
      enum: [PASS_BASIC_AUDIT, PASS_WITH_WARNINGS, REQUIRES_HUMAN_REVIEW, FAILS_BASIC_AUDIT]
    Severity: {type: string, enum: [info, low, medium, high, critical]}
    Covers: {type: string, enum: [skill_md, whole_skill, part_of_skill]}
    Check: {type: string, enum: [pass, warning, fail, not_tested]}
    Density: {type: string, enum: [high, medium, low]}
    Module:
      type: object
      required: [score, findings]
      properties:
        score: {type: [integer, "null"], minimum: 0, maximum: 100}
        findings: {type: array, items: {type: string}}
    Security:
      type: object
      required: [score, findings, risk_level, scan_verdict]
      properties:
        score: {type: integer, minimum: 0, maximum: 100}
        risk_level: {type: string, enum: [none, low, medium, high, critical]}
        scan_verdict: {type: string, enum: [safe, review, blocked]}
        finding_count: {type: integer}
        findings:
          type: array
          description: The worst 100.
          items:
            type: object
            required: [rule_id, severity, category, detail, file, line]
            properties:
              rule_id: {type: string}
              severity: {$ref: "#/components/schemas/Severity"}
              category: {type: string}
              detail: {type: string}
              file: {type: string}
              line: {type: integer}
    ContextCost:
      type: object
      required:
        [tokens_estimate, size_bytes, loaded, density, recommendation, per_model, error_margin_pct, price_source]
      properties:
        tokens_estimate: {type: integer}
        tokenizer: {type: string}
        size_bytes: {type: integer}
        loaded:
          type: object
          properties: {always: {type: integer}, on_use: {type: integer}, on_demand: {type: integer}}
        density: {$ref: "#/components/schemas/Density"}
        recommendation: {type: string}
        per_model:
          type: array
          items:
            type: object
            required: [model, tokens, input_cost_usd, window_pct]
            properties:
              model: {type: string}
              tokens: {type: integer}
              input_cost_usd: {type: number}
              window_pct: {type: number}
              error_margin_pct: {type: integer}
        error_margin_pct: {type: integer}
        price_source: {type: string}
    Audit:
      type: object
      required:
        [audit_id, mode, skill_name, skill_hash, overall_score, verdict, cached, structure, security, liveness,
         scope, metadata, context_cost, issues, limitations, certificate_id, certificate, tested_at]
      additionalProperties: false
      properties:
        audit_id: {type: string}
        mode: {$ref: "#/components/schemas/Mode"}
        skill_name: {type: [string, "null"]}
        skill_hash: {type: string, description: "sha256: of the SKILL.md."}
        skill_digest: {type: [string, "null"], description: The digest of a whole skill.}
        covers: {$ref: "#/components/schemas/Covers"}
        overall_score: {type: integer, minimum: 0, maximum: 100}
        verdict: {$ref: "#/components/schemas/Verdict"}
        cached: {type: boolean}
        structure: {$ref: "#/components/schemas/Module"}
        security: {$ref: "#/components/schemas/Security"}
        liveness: {$ref: "#/components/schemas/Module"}
        scope: {$ref: "#/components/schemas/Module"}
        metadata: {$ref: "#/components/schemas/Module"}
        context_cost: {$ref: "#/components/schemas/ContextCost"}
        issues:
          type: array
          items:
            type: object
            required: [severity, msg, module]
            properties:
              severity: {$ref: "#/components/schemas/Severity"}
              msg: {type: string}
              module: {type: string}
        limitations: {type: array, items: {type: string}}
        certificate_id: {type: string}
        certificate: {$ref: "#/components/schemas/Certificate"}
        tested_at: {type: string, format: date-time}
    Certificate:
      type: object
      required:
        [certificate_id, schema_version, service_version, ruleset_version, ruleset_hash, skill_name, skill_hash,
         verdict, score, mode, checks, limitations, tested_at, valid_until, public_key_id, signature]
      additionalProperties: false
      properties:
        certificate_id: {type: string}
        schema_version: {type: string}
        service_version: {type: string}
        ruleset_version: {type: string}
        ruleset_hash: {type: string}
        skill_name: {type: [string, "null"]}
        skill_hash: {type: string}
        skill_digest: {type: [string, "null"]}
        covers: {$ref: "#/components/schemas/Covers"}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer}
        mode: {$ref: "#/components/schemas/Mode"}
        checks:
          type: object
          required: [structure, liveness, security, scope, metadata]
          additionalProperties: {$ref: "#/components/schemas/Check"}
        limitations: {type: array, items: {type: string}}
        tested_at: {type: string, format: date-time}
        valid_until: {type: string, format: date-time}
        public_key_id: {type: string}
        signature:
          type: string
          description: "ed25519: and base64, over the other fields as JSON with sorted keys and no spaces."
    Verification:
      type: object
      required: [valid, signature_valid, expired, certificate_id, verdict, score, valid_until, error]
      additionalProperties: false
      properties:
        valid: {type: boolean}
        signature_valid: {type: boolean}
        expired: {type: [boolean, "null"]}
        certificate_id: {type: [string, "null"]}
        verdict: {type: [string, "null"]}
        score: {type: [integer, "null"]}
        skill_hash: {type: [string, "null"]}
        skill_digest: {type: [string, "null"]}
        covers: {type: [string, "null"]}
        valid_until: {type: [string, "null"]}
        error: {type: [string, "null"]}
    Keys:
      type: object
      required: [keys]
      properties:
        keys:
          type: array
          items:
            type: object
            required: [key_id, algorithm, public_key, status, created_at]
            properties:
              key_id: {type: string}
              algorithm: {const: ed25519}
              public_key: {type: string, description: The 32 raw bytes in base64.}
              status: {type: string, enum: [active, retired]}
              created_at: {type: string, format: date-time}
    Discovery:
      type: object
      required: [registry, mode, total_in_registry, returned, audited, results]
      additionalProperties: false
      properties:
        registry: {type: string}
        mode: {$ref: "#/components/schemas/Mode"}
        total_in_registry: {type: integer}
        matched: {type: integer, description: The entries that match q.}
        considered: {type: integer, description: Those of them that were examined and ranked.}
        returned: {type: integer}
        audited: {type: integer}
        results:
          type: array
          items:
            type: object
            required:
              [name, author, description, source_url, audited, verdict, score, critical_findings, skill_hash,
               certificate_id, context_cost, reason, rank, rank_reason]
            additionalProperties: false
            properties:
              name: {type: [string, "null"]}
              author: {type: [string, "null"]}
              description: {type: [string, "null"]}
              tags: {type: [string, "null"]}
              source_url: {type: [string, "null"]}
              metadata_withheld: {type: boolean}
              audited: {type: boolean}
              verdict: {type: [string, "null"]}
              score: {type: [integer, "null"]}
              critical_findings: {type: integer}
              security_rule_ids: {type: array, items: {type: string}}
              skill_hash: {type: [string, "null"]}
              skill_digest: {type: [string, "null"]}
              certificate_id: {type: [string, "null"]}
              context_cost:
                type: [object, "null"]
                properties:
                  tokens_estimate: {type: integer}
                  density: {$ref: "#/components/schemas/Density"}
                  cheapest_input_usd: {type: number}
              reason: {type: [string, "null"], description: Why it could not be audited.}
              rank: {type: integer}
              rank_reason: {type: string}
    Registry:
      type: object
      required: [schema, key, private, time]
      properties:
        schema: {const: 1}
        key: {type: string, description: "The log's key, as a C2SP verifier key."}
        private: {type: boolean}
        time: {type: integer, description: Seconds since 1970.}
    Release:
      type: object
      required: [namespace, name, version, digest, signer, description, verdict, status, reason, published_at, log_index]
      properties:
        namespace: {type: string}
        name: {type: string}
        version: {type: string}
        digest: {type: string}
        signer: {type: string}
        description: {type: string, description: "Empty in lists of versions, and in a search unless it is safe."}
        verdict: {type: string, enum: [safe, review, blocked]}
        status: {type: string, enum: [active, yanked, blocked, revoked]}
        reason: {type: string, description: Why it was yanked or revoked.}
        published_at: {type: string, format: date-time}
        log_index: {type: integer}
    Versions:
      type: object
      required: [versions]
      properties: {versions: {type: array, items: {$ref: "#/components/schemas/Release"}}}
    SearchPage:
      type: object
      required: [total, page, pages, results]
      properties:
        total: {type: integer}
        page: {type: integer}
        pages: {type: integer}
        results:
          type: array
          items:
            $ref: "#/components/schemas/Release"
            required: [score, tokens, rank_reason]
            properties: {score: {type: integer}, tokens: {type: integer}, rank_reason: {type: string}}
    Hashes: {type: array, description: An RFC 6962 proof in base64., items: {type: string}}
    Log:
      type: object
      required: [key, checkpoint, consistency]
      properties:
        key: {type: string}
        checkpoint: {type: string}
        consistency: {$ref: "#/components/schemas/Hashes"}
    Inclusion:
      type: object
      required: [index, entry, proof]
      properties:
        index: {type: integer}
        entry: {type: string, description: The JSON text whose bytes are the leaf.}
        proof: {$ref: "#/components/schemas/Hashes"}
    Proof:
      type: object
      required: [log]
      properties:
        log: {$ref: "#/components/schemas/Log"}
        inclusion: {$ref: "#/components/schemas/Inclusion"}
    Resolution:
      $ref: "#/components/schemas/Proof"
      required: [release, inclusion]
      properties: {release: {$ref: "#/components/schemas/Release"}}
    Receipt:
      oneOf:
        - $ref: "#/components/schemas/Resolution"
          required: [changed, warnings]
          properties: {changed: {type: boolean}, warnings: {type: array, items: {type: string}}}
        - type: object
          description: The answer to whoami.
          required: [signer, namespaces, may_accept_blocked]
          properties:
            signer: {type: string}
            namespaces: {type: array, items: {type: string}}
            may_accept_blocked: {type: boolean}
    Withdrawals:
      type: object
      required: [entries, more, log]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/Inclusion"}}
        more: {type: boolean}
        log: {$ref: "#/components/schemas/Log"}
    Entries:
      type: object
      required: [start, entries]
      properties: {start: {type: integer}, entries: {type: array, items: {type: string}}}
    Index:
      type: object
      required: [$schema, skills]
      properties:
        $schema: {type: string}
        skills:
          type: array
          items:
            type: object
            required: [name, type, description, url, digest]
            properties:
              name: {type: string}
              type: {const: archive}
              description: {type: string}
              url: {type: string}
              digest: {type: string, description: "sha256: of the served bytes."}
