<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.skillmoat</groupId>
    <artifactId>skillmoat</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>skillmoat-install</artifactId>
  <description>Sources, cache, lock file and updates.</description>

  <dependencies>
    <dependency>
      <groupId>dev.skillmoat</groupId>
      <artifactId>skillmoat-gate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.skillmoat</groupId>
      <artifactId>skillmoat-audit</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.skillmoat</groupId>
      <artifactId>skillmoat-base</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.skillmoat</groupId>
      <artifactId>skillmoat-fetch</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
