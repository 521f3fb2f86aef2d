/**
 * What a skill costs an agent: tokens, dollars, and share of the context window.
 *
 * <p>Counts are OpenAI's o200k_base, the public tokenizer of its current models. For other models
 * they are estimates from the size in bytes, and say so.
 */
@NullMarked
package dev.skillmoat.audit.cost;

import org.jspecify.annotations.NullMarked;
