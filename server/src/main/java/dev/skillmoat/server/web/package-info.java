/**
 * The web pages, rendered on the server from the templates in {@code src/main/jte}.
 *
 * <p>A skill's text is only ever shown as text. Templates escape it, invisible characters are
 * spelled out, Markdown is not rendered, and the content security policy admits nothing but this
 * server's own style, script and images. Every page works without the script.
 *
 * <p>Classes here are public only where a template reads them.
 */
@NullMarked
package dev.skillmoat.server.web;

import org.jspecify.annotations.NullMarked;
