<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ciga-generator</artifactId>
  <name>CIGA generator</name>
  <description>Writes typed Java for games and minds from a schema.</description>

  <properties>
    <module.name>org.ciga.generator</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-ontology</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.anyascii</groupId>
      <artifactId>anyascii</artifactId>
      <version>0.3.3</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- What only tests need, so that a first run neither builds nor downloads it. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!launch</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>ciga-testing</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>leak-check</artifactId>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
