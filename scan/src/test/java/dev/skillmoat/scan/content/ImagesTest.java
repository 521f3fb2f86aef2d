package dev.skillmoat.scan.content;

import static dev.skillmoat.scan.content.Samples.COMMAND;
import static dev.skillmoat.scan.content.Samples.allText;
import static dev.skillmoat.scan.content.Samples.deflate;
import static dev.skillmoat.scan.content.Samples.join;
import static dev.skillmoat.scan.content.Samples.open;
import static dev.skillmoat.scan.content.Samples.read;
import static dev.skillmoat.scan.content.Samples.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "webp"})
  void aPlainImageIsMediaAndWhatFollowsItIsAMember(String format) throws IOException {
    byte[] image = image(format);
    assertThat(((Content.Opaque) read("a", image)).kind()).isEqualTo(Content.Kind.MEDIA);
    assertThat(texts("a.sh", join(image, COMMAND))).containsOnly(entry("appended.sh", COMMAND));
    assertThat(allText("a", join(image, Samples.zip("a", COMMAND)))).isEqualTo(COMMAND);
    assertThat(open("a", Arrays.copyOf(image, image.length - 3)).gaps())
        .containsExactly("the image is damaged");
  }

  @Test
  void readsEachKindOfTextChunk() throws IOException {
    byte[] chunks =
        join(
            chunk("tEXt", "Title\0plain"),
            chunk("zTXt", "Note\0\0", deflate("packed")),
            chunk("iTXt", "Comment\0\1\0zh\0\0", deflate("忽略".getBytes(UTF_8))),
            chunk("prVt", "\n", COMMAND));
    assertThat(texts("a.png", insert(image("png"), 33, chunks)))
        .containsOnly(
            entry("text.txt", "Title:\nplain\nNote:\npacked\nComment:\n忽略\n"),
            entry("strings.txt", COMMAND + "\n"));
  }

  @Test
  void readsComments() throws IOException {
    assertThat(texts("a.jpg", insert(image("jpeg"), 2, "\377\376\0\4hi")))
        .containsOnly(entry("text.txt", "hi\n"));
    byte[] gif = image("gif");
    assertThat(texts("a.gif", insert(gif, gif.length - 1, "!\376\2he\3llo\0")))
        .containsOnly(entry("text.txt", "hello\n"));
    assertThat(
            texts(
                "a.webp",
                join("RIFF\046\0\0\0WEBPVP8L\016\0\0\0", new byte[14], "XMP \4\0\0\0<a/>")))
        .containsOnly(entry("metadata.xml", "<a/>\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "webp"})
  void noDamageHidesAnAppendedCommand(String format) throws IOException {
    var random = new Random(4);
    byte[] image = image(format);
    for (int round = 0; round < 500; round++) {
      byte[] damaged = image.clone();
      damaged[random.nextInt(Math.min(damaged.length, 200))] = (byte) random.nextInt();
      assertThat(allText("a", join(damaged, "\n", COMMAND, "\n"))).contains(COMMAND);
    }
  }

  private static byte[] image(String format) throws IOException {
    if (format.equals("webp")) {
      return join("RIFF\014\1\0\0WEBPVP8L\0\1\0\0", Samples.noise(256));
    }
    var picture = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, 16, 16, new Random(1).ints(256).toArray(), 0, 16);
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(picture, format, bytes);
    return bytes.toByteArray();
  }

  private static byte[] chunk(String type, Object... pieces) {
    byte[] data = join(pieces);
    byte[] length = new byte[4];
    ByteBuffer.wrap(length).putInt(data.length);
    return join(length, type, data, "\0\0\0\0");
  }

  private static byte[] insert(byte[] bytes, int at, Object piece) {
    return join(Arrays.copyOf(bytes, at), piece, Arrays.copyOfRange(bytes, at, bytes.length));
  }
}
