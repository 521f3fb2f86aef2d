package dev.skillmoat.server.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.time.Duration;

/** One route's allowance for each address, in bounded memory. */
final class RateLimit {
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final int MAX_ADDRESSES = 50_000;

  private final int perMinute;
  private final LoadingCache<String, Bucket> buckets;

  RateLimit(int perMinute) {
    this.perMinute = perMinute;
    buckets =
        Caffeine.newBuilder()
            .maximumSize(MAX_ADDRESSES)
            .expireAfterAccess(MINUTE)
            .build(_ ->
                Bucket.builder()
                    .addLimit(
                        limit -> limit.capacity(perMinute).refillIntervally(perMinute, MINUTE))
                    .build());
  }

  void admit(InetAddress caller, Context call) {
    ConsumptionProbe probe = buckets.get(Callers.network(caller)).tryConsumeAndReturnRemaining(1);
    if (!probe.isConsumed()) {
      long seconds = Math.ceilDiv(probe.getNanosToWaitForRefill(), 1_000_000_000L);
      call.header("Retry-After", Long.toString(seconds));
      throw new HttpFailure(
          429,
          "more than " + perMinute + " requests a minute; try again in " + seconds + " s",
          "a server of your own lifts this with --no-rate-limit");
    }
  }
}
