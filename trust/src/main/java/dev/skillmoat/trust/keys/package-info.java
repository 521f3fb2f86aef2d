/** Keys, certificates and digests, as files hold them and people type them. */
@NullMarked
package dev.skillmoat.trust.keys;

import org.jspecify.annotations.NullMarked;
