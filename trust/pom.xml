<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.skillmoat</groupId>
    <artifactId>skillmoat</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>skillmoat-trust</artifactId>
  <description>Keys, signatures, the trust store and the trust level.</description>

  <dependencies>
    <dependency>
      <groupId>dev.skillmoat</groupId>
      <artifactId>skillmoat-skill</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sigstore</groupId>
      <artifactId>sigstore-java</artifactId>
      <version>2.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
      <version>1.82</version>
    </dependency>
    <!-- sigstore-java's own classes carry these types, but it declares them for run time only. -->
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java-util</artifactId>
      <version>4.30.2</version>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value-annotations</artifactId>
      <version>2.10.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>gson</artifactId>
      <version>2.10.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.skillmoat</groupId>
      <artifactId>skillmoat-base</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
