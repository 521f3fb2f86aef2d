/**
 * The only way out to the network: {@code Http.from(environment).send(Request.typed(url))}.
 *
 * <p>A URL that the user typed may lead anywhere. One that a stranger chose must be HTTPS and must
 * lead to public addresses only, unless its host is allowed by name. A name is resolved once, and
 * the addresses that were checked are the ones connected to, while TLS checks the name. A redirect
 * to another origin is a stranger's choice, and no credential or request body goes to another
 * origin. Every request has a cap on its size, and one on its time that covers look-ups and
 * redirects.
 *
 * <p>A proxy is given the name and not the address, since proxies allow and deny by name. It looks
 * the name up again, and only TLS then holds the request to it.
 */
@NullMarked
package dev.skillmoat.fetch;

import org.jspecify.annotations.NullMarked;
