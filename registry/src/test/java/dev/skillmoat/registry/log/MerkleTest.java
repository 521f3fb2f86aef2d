package dev.skillmoat.registry.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.registry.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MerkleTest {
  @Test
  void everyPublicVectorGivesItsExpectedAnswer() throws IOException {
    try (Stream<Path> files = Files.walk(Needs.vectors("merkle"))) {
      List<Path> vectors = files.filter(file -> file.toString().endsWith(".json")).toList();
      assertThat(vectors).hasSize(196);
      for (Path file : vectors) {
        Node json = Json.read(file);
        List<byte[]> proof = json.get("proof").asList().stream().map(MerkleTest::bytes).toList();
        boolean holds =
            json.get("treeSize").isPresent()
                ? Merkle.includes(
                    unsigned(json.get("treeSize")),
                    bytes(json.get("root")),
                    unsigned(json.get("leafIdx")),
                    bytes(json.get("leafHash")),
                    proof)
                : Merkle.extendsTree(
                    unsigned(json.get("size1")),
                    bytes(json.get("root1")),
                    unsigned(json.get("size2")),
                    bytes(json.get("root2")),
                    proof);
        assertThat(holds).as(file.toString()).isEqualTo(!json.get("wantErr").asBoolean());
      }
    }
  }

  @Test
  void theTreeGivesTheVectorsRootAndProofs() {
    var tree = new MerkleTree();
    for (String leaf :
        List.of(
            "",
            "00",
            "10",
            "2021",
            "3031",
            "40414243",
            "5051525354555657",
            "606162636465666768696a6b6c6d6e6f")) {
      tree.append(Merkle.leafHash(HexFormat.of().parseHex(leaf)));
    }
    Node vector = Json.read(Needs.vectors("merkle/consistency/1/happy-path.json"));
    assertThat(tree.root(8)).isEqualTo(bytes(vector.get("root2")));
    assertThat(Api.encode(tree.consistencyProof(1, 8)))
        .isEqualTo(vector.get("proof").items().stream().map(Node::text).toList());
  }

  @Test
  void everyProofOfSmallTreesHoldsAndNoneWithAHashChanged() {
    MerkleTree tree = tree(40, -1);
    for (int n = 1; n <= 40; n++) {
      for (int m = 1; m <= n; m++) {
        int size = n;
        int old = m;
        holdsOnlyIntact(
            tree.inclusionProof(old - 1, size),
            proof ->
                Merkle.includes(size, tree.root(size), old - 1, tree.leafHash(old - 1), proof));
        holdsOnlyIntact(
            tree.consistencyProof(old, size),
            proof -> Merkle.extendsTree(old, tree.root(old), size, tree.root(size), proof));
      }
    }
  }

  @Test
  void aForkExtendsOnlyWhatCameBeforeIt() {
    MerkleTree honest = tree(20, -1);
    MerkleTree fork = tree(30, 11);
    for (int seen = 1; seen <= 20; seen++) {
      assertThat(
              Merkle.extendsTree(
                  seen, honest.root(seen), 30, fork.root(30), fork.consistencyProof(seen, 30)))
          .isEqualTo(seen <= 11);
    }
  }

  @Test
  void proofsOfALargeTreeHaveAHashALevel() {
    MerkleTree tree = tree(100_000, -1);
    new Random(1)
        .ints(200, 1, 100_000)
        .forEach(index -> {
          List<byte[]> proof = tree.inclusionProof(index, 100_000);
          assertThat(proof).hasSizeLessThanOrEqualTo(17);
          assertThat(
                  Merkle.includes(
                      100_000,
                      tree.root(100_000),
                      index,
                      Merkle.leafHash(("entry " + index).getBytes(UTF_8)),
                      proof))
              .isTrue();
          assertThat(tree.consistencyProof(index, 100_000)).hasSizeLessThanOrEqualTo(18);
        });
  }

  private static void holdsOnlyIntact(List<byte[]> proof, Predicate<List<byte[]>> holds) {
    assertThat(holds.test(proof)).isTrue();
    for (byte[] hash : proof) {
      hash[7] ^= 1;
      assertThat(holds.test(proof)).isFalse();
      hash[7] ^= 1;
    }
  }

  private static MerkleTree tree(int size, int altered) {
    var tree = new MerkleTree();
    IntStream.range(0, size)
        .forEach(i ->
            tree.append(
                Merkle.leafHash(((i == altered ? "other " : "entry ") + i).getBytes(UTF_8))));
    return tree;
  }

  private static long unsigned(Node number) {
    return Long.parseUnsignedLong(number.text());
  }

  private static byte[] bytes(Node base64) {
    return Base64.getDecoder().decode(base64.text());
  }
}
