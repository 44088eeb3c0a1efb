<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ciga-fuzzing</artifactId>
  <name>CIGA fuzzing</name>
  <description>Runs Jazzer on the parsers that CIGA has of its own.</description>

  <properties>
    <unpublished>true</unpublished>
    <runnable.name>fuzzing</runnable.name>
    <runnable.mainClass>org.ciga.fuzzing.FuzzingCommand</runnable.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-physical</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
