<?xml version="1.0" encoding="UTF-8"?>
<!-- A pom that only fetches PIT, for bin/mutate. Later versions need another plugin to remember a run. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.ciga</groupId>
  <artifactId>mutate</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.pitest</groupId>
      <artifactId>pitest-command-line</artifactId>
      <version>1.22.0</version>
    </dependency>
    <dependency>
      <groupId>org.pitest</groupId>
      <artifactId>pitest-junit5-plugin</artifactId>
      <version>1.2.3</version>
    </dependency>
    <!-- Of the same release as the root pom's JUnit. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <version>1.14.5</version>
    </dependency>
  </dependencies>
</project>
