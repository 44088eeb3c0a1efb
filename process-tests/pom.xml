<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>process-tests</artifactId>
  <name>CIGA process tests</name>
  <description>Tests that run a game or a mind in a JVM of its own.</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-physical</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-cognitive</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For its town and its raw client. -->
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>system-tests</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>leak-check</artifactId>
    </dependency>
  </dependencies>
</project>
