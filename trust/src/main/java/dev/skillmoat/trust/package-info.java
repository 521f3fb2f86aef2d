/**
 * Says who published a skill and that no byte of it has changed, with no network.
 *
 * <pre>{@code
 * Verification result = Verifier.open(dirs).verify(Skill.read(folder), folder);
 * }</pre>
 *
 * <p>The first of these that fits decides: revoked; not read whole; a broken signature, or files
 * unlike those signed; a trusted publisher; a pinned digest; other bytes pinned for this folder;
 * otherwise untrusted. A skill is then no more trusted than its weakest dependency.
 *
 * <p>A signature is checked once, and remembered by the hashes of all that the check read. Trust
 * and revocation are decided afresh each time. So a skill that was seen before loads no
 * cryptography but SHA-256, and no YAML unless it has dependencies or its publisher is limited to
 * names.
 */
@NullMarked
package dev.skillmoat.trust;

import org.jspecify.annotations.NullMarked;
