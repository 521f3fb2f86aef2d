package dev.skillmoat.fetch;

import java.io.IOException;
import java.util.function.LongConsumer;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okio.BufferedSink;

/** A request body that reports its progress. */
final class Upload extends RequestBody {
  private static final int STEP = 64 << 10;

  private final MediaType type;
  private final byte[] bytes;
  private final LongConsumer progress;

  Upload(String type, byte[] bytes, LongConsumer progress) {
    this.type = MediaType.get(type);
    this.bytes = bytes;
    this.progress = progress;
  }

  @Override
  public MediaType contentType() {
    return type;
  }

  @Override
  public long contentLength() {
    return bytes.length;
  }

  @Override
  public void writeTo(BufferedSink sink) throws IOException {
    for (int sent = 0; sent < bytes.length; ) {
      int step = Math.min(STEP, bytes.length - sent);
      sink.write(bytes, sent, step);
      sent += step;
      progress.accept(sent);
    }
  }
}
