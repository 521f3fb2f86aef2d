/**
 * The one way out of a sandbox that may reach only some hosts.
 *
 * <p>The proxy runs in Skillmoat's process and speaks HTTP: {@code CONNECT}, and plain requests for
 * {@code http://} URLs. It judges the name that was asked for before it resolves anything, so a
 * refused name leaks nothing through DNS. It does not look inside a tunnel. On Linux the sandbox
 * has a network of its own, where the relay listens on loopback and passes connections to the
 * proxy's Unix socket.
 */
@NullMarked
package dev.skillmoat.sandbox.proxy;

import org.jspecify.annotations.NullMarked;
